// The cards. One that stands for an option is its button; other options get cards of their own.

import { byId, copyOf, fill, keepInStep, setAction, setClasses } from "./dom.js";

const HUES = [38, 190, 340, 100, 265, 15, 160, 215];
const LETTERS = /^[\p{L}\p{N}\p{M}\s_?…\u2800-\u28ff]+$/u;
const LONGEST_SIGN = 3;
const SMALLEST_GRID = 8;
// For each shape that a row can take, how many times wider than tall. The styles get its columns.
const SHAPES = { "--square": 1, "--narrow": 1.3, "--wide": 2.5 };

const hueAt = (place) => HUES[place % HUES.length];

const isGap = (tile) => tile.empty && !tile.picture;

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
  const won = frame.scene.players.some((player) => player.winner);
  // Once the game is won, what has been emptied leaves its room to the board.
  const worthShowing = (row) => (won ? !row.tiles.every(isGap) : row.tiles.length || row.area === "board");
  const within = (area) => rows.filter((row) => row.area === area && worthShowing(row));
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
    "one-choice": byId("table").querySelectorAll(".ready").length === 1,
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
      // Fifteen times "empty place" would tell a listener nothing.
      list.ariaHidden = tiles.every(isGap) || null;
      setClasses(element, {
        complete,
        planet: complete || (tiles.length && tiles.every(isGap)),
        grid: tiles.length >= SMALLEST_GRID,
      });
      element.style.setProperty("--hue", hue);
      for (const [shape, ratio] of Object.entries(SHAPES)) {
        element.style.setProperty(shape, Math.ceil(Math.sqrt(tiles.length * ratio)));
      }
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
    gap: isGap(tile),
    sign: LETTERS.test(picture),
    wordless: faceDown || picture === label || isGap(tile),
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
