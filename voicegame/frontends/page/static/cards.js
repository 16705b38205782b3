// One card, wherever it lies.

import { copyOf, fill, make, setAction, setClasses } from "./dom.js";
import { drawPicture, drawWords, sign } from "./pictures.js";

const LONGEST_SIGN = 3;

const broken = new Set();
const ruler = document.createElement("canvas").getContext("2d");

export const isGap = (tile) => tile.empty && !tile.picture && !tile.image && !tile.key;

/** Of its longest word, in ems. */
function widthOf(text) {
  ruler.font = "700 100px Andika, sans-serif";
  const words = text.split(/(?:\s|-)+/).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return Math.max(...words.map((word) => ruler.measureText(word).width), 50) / 100;
}

/** Draw a tile as the one child of an element. A tile with a key is a button. */
export function drawCard(item, tile) {
  const { label, corner = "", note = "", faceDown, empty, marked, hinted, asked, spotlit, action } = tile;
  const image = broken.has(tile.image) ? "" : tile.image;
  const bare = !tile.picture && !image && !faceDown && !isGap(tile);
  // A letter or a number with no picture is its own picture.
  const picture = bare && label.length <= LONGEST_SIGN ? label : tile.picture;
  const card = cardIn(item, Boolean(tile.key));
  const lettered = picture && !(tile.art || []).length;
  fill(card, { unseen: note });
  drawWords(card.querySelector(".label"), label);
  drawPicture(card.firstElementChild, corner === "★" ? sign("⭐") : { picture: corner });
  const mood = tile.mood || (hinted && "keen") || ((marked || spotlit) && "glad") || "";
  const drawn = drawPicture(card.querySelector(".picture"), { picture, art: tile.art, image }, mood);
  if (image) drawn.firstElementChild.onerror = () => broken.add(image) && drawCard(item, tile);
  setClasses(card, {
    down: faceDown,
    ghost: empty && !isGap(tile) && !action,
    gap: isGap(tile),
    lettered,
    drawn: !lettered && !(bare && !picture),
    word: bare && !picture,
    wordless: faceDown || (tile.unwritten && !bare) || picture === label || isGap(tile),
    ready: action,
    marked,
    hinted,
    asked,
    spotlit,
  });
  item.classList.toggle("whole", Boolean(asked));
  card.dataset.key = tile.key || "";
  if (lettered) card.style.setProperty("--letters", widthOf(picture));
  card.style.setProperty("--longest", widthOf(label));
  if (card.matches("button")) setAction(card, action);
  return item;
}

/** A card that has just been played stays a button for as long as it has the focus. */
function cardIn(item, pressable) {
  const card = item.firstElementChild;
  if (card && (pressable === card.matches("button") || card === document.activeElement)) return card;
  item.replaceChildren(make(pressable ? "button" : "div", "card", copyOf("face")));
  return item.firstElementChild;
}
