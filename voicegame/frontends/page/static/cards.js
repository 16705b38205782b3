// One card, wherever it lies.

import { copyOf, fill, make, setAction, setClasses } from "./dom.js";

const LETTERS = /^[\p{L}\p{N}\s_?…★\u0300-\u036f\u2800-\u28ff]+$/u;
const LONGEST_SIGN = 3;

const broken = new Set();

export const isGap = (tile) => tile.empty && !tile.picture && !tile.image && !tile.key;

/** Draw a tile as the one child of an element. A tile with a key is a button. */
export function drawCard(item, tile) {
  const { label, corner = "", note = "", faceDown, empty, marked, hinted, action } = tile;
  const image = broken.has(tile.image) ? "" : tile.image;
  const bare = !tile.picture && !image && !faceDown && !isGap(tile);
  // A letter or a number with no picture is its own picture.
  const picture = bare && label.length <= LONGEST_SIGN ? label : tile.picture;
  const card = cardIn(item, Boolean(tile.key));
  // A long word may be cut after its article.
  fill(card, { label: label.replace(/['’](?=\p{L}{8})/u, "$&\u200b"), picture, corner, unseen: note });
  showImage(card.querySelector("img"), image, () => drawCard(item, tile));
  setClasses(card, {
    down: faceDown,
    ghost: empty && !isGap(tile),
    gap: isGap(tile),
    sign: LETTERS.test(picture),
    word: bare && !picture,
    wordless: faceDown || (tile.unwritten && !bare) || picture === label || isGap(tile),
    ready: action,
    marked: marked || tile.asked,
    hinted,
  });
  card.dataset.key = tile.key ?? "";
  card.style.setProperty("--letters", Math.max(picture.length, 1));
  card.style.setProperty("--longest", Math.max(...label.split(/[ '’-]/).map((word) => word.length)));
  if (card.matches("button")) setAction(card, action);
  return item;
}

function showImage(element, image, failed) {
  element.hidden = !image;
  element.onerror = () => broken.add(image) && failed();
  if (!image) element.removeAttribute("src");
  else if (element.getAttribute("src") !== image) element.src = image;
}

/** A card that has just been played stays a button for as long as it has the focus. */
function cardIn(item, pressable) {
  const card = item.firstElementChild;
  if (card && (pressable === card.matches("button") || card === document.activeElement)) return card;
  item.replaceChildren(make(pressable ? "button" : "div", "card", copyOf("face")));
  return item.firstElementChild;
}
