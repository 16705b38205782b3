// The cards. One that stands for an option is its button; other options get cards of their own.

import { byId, copyOf, fill, keepInStep, setAction, setClasses } from "./dom.js";

const HUES = [38, 190, 340, 100, 265, 15, 160, 215];
const LETTERS = /^[\p{L}\p{N}\p{M}\s_?…\u2800-\u28ff]+$/u;
const LONGEST_SIGN = 3;

const hueAt = (place) => HUES[place % HUES.length];

export function drawTable(frame, actions) {
  const options = frame.question?.options ?? [];
  const offered = new Set(options.map((option) => option.key));
  const choose = (key) => (offered.has(key) ? () => actions.answer({ do: "choose", choice: key }) : null);
  const rows = frame.scene.rows.map((row, _, all) => ({
    ...row,
    // A row has the colour of the first of its name, such as its place on the board.
    hue: hueAt(all.findIndex((other) => other.title === row.title)),
    tiles: row.tiles.map((tile) => ({
      ...tile,
      action: choose(tile.key),
      note: tile.empty && tile.picture ? frame.labels.missing : "",
    })),
  }));
  const within = (area) => rows.filter((row) => row.area === area);
  byId("board").hidden = !within("board").length;
  drawRows(byId("board").querySelector(".rows"), within("board"));
  drawRows(byId("centre"), within("centre"));
  drawRows(byId("hand"), within("hand"));

  const lying = new Set(rows.flatMap((row) => row.tiles.map((tile) => tile.key)));
  const loose = options
    .filter((option) => !lying.has(option.key))
    .map((option) => ({ ...option, action: choose(option.key) }));
  drawRows(byId("choices"), inGroups([...loose, ...ownChoices(frame, actions)]));
  drawTyping(frame, actions);
  setClasses(byId("table"), {
    bare: !rows.length,
    "only-board": rows.length && !byId("play").querySelector(".row, form:not([hidden])"),
  });
}

/** The choices that only the page has. */
function ownChoices({ question, labels }, actions) {
  const choice = (key, picture, group) => ({
    key,
    picture,
    group,
    label: labels[key],
    action: () => actions.answer({ do: key }),
  });
  return [
    question?.concealed && choice("reveal", "🙈", labels["reveal-warning"]),
    question?.wait && choice("wait", "➡️", ""),
  ].filter(Boolean);
}

function inGroups(choices) {
  const rows = [];
  for (const choice of choices) {
    if (rows.at(-1)?.title !== choice.group) rows.push({ title: choice.group, tiles: [] });
    rows.at(-1).tiles.push(choice);
  }
  return rows;
}

function drawRows(parent, rows) {
  keepInStep(parent, rows, {
    name: (row) => row.title.replace(/\d+/g, ""),
    create: () => copyOf("row").firstElementChild,
    update(element, { title, picture = "", hue = hueAt(0), complete, tiles }) {
      const [heading, list] = element.children;
      fill(heading, { title, picture });
      heading.hidden = !title;
      list.hidden = !tiles.length;
      // Fifteen times "empty place" would tell a listener nothing.
      list.ariaHidden = tiles.every((tile) => tile.empty && !tile.picture && !tile.key) || null;
      setClasses(element, { complete });
      element.style.setProperty("--hue", hue);
      element.style.setProperty("--side", Math.ceil(Math.sqrt(tiles.length)));
      keepInStep(list, tiles, {
        name: (tile) => tile.corner || tile.label,
        create: () => document.createElement("li"),
        update: drawTile,
      });
    },
  });
}

function drawTile(item, tile, place) {
  const { label, corner = "", note = "", faceDown, empty, marked, action } = tile;
  // A letter or a number with no picture is its own picture.
  const signOnly = !tile.picture && !faceDown && !empty && label.length <= LONGEST_SIGN;
  const picture = signOnly ? label : tile.picture;
  const card = cardIn(item, Boolean(tile.key));
  fill(card, { label, picture, corner, unseen: note });
  setClasses(card, {
    down: faceDown,
    ghost: empty && picture,
    gap: empty && !picture,
    sign: LETTERS.test(picture),
    wordless: faceDown || picture === label || (empty && !picture),
    ready: action,
    marked,
  });
  item.style.setProperty("--place", place);
  item.style.setProperty("--own-hue", hueAt(place));
  item.style.setProperty("--longest", Math.max(...label.split(/[ -]/).map((word) => word.length)));
  if (card.matches("button")) setAction(card, action);
}

/** A card that has just been played stays a button for as long as it has the focus. */
function cardIn(item, pressable) {
  const card = item.firstElementChild;
  if (card && (pressable === card.matches("button") || card === document.activeElement)) return card;
  const made = document.createElement(pressable ? "button" : "div");
  made.className = "card";
  made.append(copyOf("face"));
  item.replaceChildren(made);
  return made;
}

function drawTyping({ question }, actions) {
  const form = byId("typing");
  form.hidden = !question?.freeText;
  form.onsubmit = (event) => {
    event.preventDefault();
    actions.answer({ do: "type", text: byId("typed").value });
    form.reset();
  };
}
