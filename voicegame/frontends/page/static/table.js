// The cards. One that stands for an option is its button; other options get cards of their own.

import { drawCard, isGap } from "./cards.js";
import { byId, copyOf, fill, keepInStep, make, setClasses, setText, worded } from "./dom.js";
import { drawFace, seatHue } from "./host.js";

const HUES = [45, 100, 200, 150, 255, 25, 340, 175];
const SMALLEST_GRID = 8;
const MOST_REPLIES = 3;
// For each shape that a row can take, how many times wider than tall. The styles get its columns.
const SHAPES = { "--square": 1, "--narrow": 1.3, "--wide": 2.5 };

const hueAt = (place) => HUES[place % HUES.length];

// When the hand does not fit, one row of it is open at a time: each holder's own choice.
const opened = new Map();
let lastHint = null;
let lastChoices = "";

export function drawTable(frame, actions) {
  const { scene, question, moment, labels } = frame;
  const options = question?.options ?? [];
  const offered = new Set(options.map((option) => option.key));
  const hints = moment?.deed === "hint" ? moment.tiles : [];
  // Whoever is asked for a card is shown its place in their hand, so as to answer.
  const asked = moment?.deed === "asks" && scene.rows.some(({ holder }) => holder === moment.other) && moment.tiles[0];
  const alive = (tile) => ({
    ...tile,
    asked: tile.label === asked?.label,
    action: offered.has(tile.key) && actions.answering({ do: "choose", choice: tile.key }),
    hinted: hints.some(({ key, label }) => (key ? key === tile.key : label === tile.label)),
    note: tile.empty && !isGap(tile) && tile.key ? labels.missing : "",
  });
  // A player's row has their colour, and any other that of its name, on the board as in a hand.
  const titles = [...new Set(scene.rows.map((row) => row.title))];
  const rows = scene.rows.map((row) => ({
    ...row,
    hue: row.owner !== null && !row.complete ? seatHue(row.owner) : hueAt(titles.indexOf(row.title)),
    tiles: row.tiles.map(alive),
  }));
  const within = (area) => rows.filter((row) => row.area === area);
  const hand = withOneOpen(within("hand"), moment, options[0]?.key);
  byId("board").hidden = !within("board").length;
  drawRows(byId("board").querySelector(".rows"), asTabs(within("board"), hand, actions), frame);
  drawRows(byId("centre"), within("centre").filter((row) => row.tiles.length), frame);
  drawHand(hand, frame);

  const lying = new Set(rows.flatMap((row) => row.tiles.map((tile) => tile.key)));
  const loose = [...options.filter(({ key }) => !lying.has(key)).map(alive), ...ownChoices(frame, actions)];
  // A few replies go beside the last event, so that the cards on the table need not make room.
  const inPlay = hand.length || rows.some((row) => row.tiles.some((tile) => tile.key));
  const aside = inPlay && loose.length <= MOST_REPLIES && !question?.freeText;
  drawRows(byId("replies"), inGroups(aside ? loose : []), frame);
  drawRows(byId("choices"), inGroups(aside ? [] : loose), frame);
  drawTyping(frame, actions);
  setClasses(byId("table"), {
    bare: !inPlay && !within("centre").length,
    "one-choice": byId("table").querySelectorAll(".ready").length === 1,
    "only-board": rows.length && !byId("play").querySelector(".row, form:not([hidden])"),
  });
}

/** The row that a new hint or request points to, else the one that its holder chose, else that of the first choice. */
function withOneOpen(hand, moment, firstKey) {
  if (!hand.length) return hand;
  const having = (test) => hand.find((row) => row.tiles.some(test));
  const holding = (row) => row.tiles.some((tile) => !tile.empty);
  const meant = having((tile) => tile.hinted || tile.asked);
  const pointed = moment?.id !== lastHint && meant;
  if (pointed) lastHint = moment.id;
  const chosen = hand.find((row) => row.title === opened.get(row.holder) && (holding(row) || row === meant));
  const open = pointed || chosen || having((tile) => tile.key === firstKey) || hand.find(holding) || hand[0];
  if (pointed || firstKey) opened.set(open.holder, open.title);
  return hand.map((row) => ({ ...row, open: row === open, idle: !holding(row) }));
}

/** A place on the board shows how much of its row the hand holds, and opens that row. */
function asTabs(board, hand, actions) {
  return board.map((row) => {
    const held = hand.length > 1 && hand.find(({ title, idle }) => title === row.title && !idle);
    if (!held) return row;
    const tiles = row.tiles.map((tile, place) => ({ ...tile, marked: !held.tiles[place]?.empty }));
    const opener = () => {
      opened.set(held.holder, held.title);
      actions.redraw();
    };
    return { ...row, tiles, opener, open: held.open };
  });
}

function drawHand(rows, frame) {
  const [hand, { players }] = [byId("hand"), frame.scene];
  const holder = rows[0]?.holder ?? null;
  const changed = hand.dataset.holder !== `${holder}`;
  hand.hidden = !rows.length;
  hand.dataset.holder = holder;
  hand.style.setProperty("--seat", seatHue(holder));
  drawFace(hand.querySelector("h2 .face"), players, holder);
  setText(hand.querySelector("h2 .name"), worded(frame.labels.hand, { BY: players[holder]?.name ?? "" }));
  drawRows(hand.lastElementChild, rows, frame);
  if (changed) for (const entrance of hand.getAnimations()) entrance.currentTime = 0;
}

/** The choices that only the page has. */
function ownChoices({ question, startable, labels }, actions) {
  const choice = (key, picture, group = "") => ({
    key,
    picture,
    group,
    label: labels[key],
    action: actions.answering({ do: key }),
  });
  return [
    question?.concealed && choice("reveal", "🙈", labels["reveal-warning"]),
    question?.revealed && choice("conceal", "🙈"),
    question?.wait && choice("wait", "🤐"),
    startable && choice("play", "▶️"),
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

function drawRows(parent, rows, { scene, labels }) {
  keepInStep(parent, rows, {
    name: (row) => row.title.replace(/\d+/g, ""),
    create: () => copyOf("row").firstElementChild,
    update(element, { title, picture = "", hue = hueAt(0), owner, setting = "", complete, tiles, opener, open, idle }) {
      const [heading, list, tab] = element.children;
      const planet = parent.closest("#board") && (complete || (tiles.length && tiles.every(isGap)));
      fill(heading, { title, emblem: picture, whose: complete && owner != null ? ` (${scene.players[owner].name})` : "" });
      drawFace(heading.querySelector(".face"), scene.players, owner);
      heading.hidden = !title;
      // Fifteen times "empty place" would tell a listener nothing, nor would cards out of their reach.
      list.ariaHidden = ((idle || tiles.every(isGap)) && !list.contains(document.activeElement)) || null;
      setClasses(element, { complete, planet, open, idle, grid: tiles.length >= SMALLEST_GRID });
      setClasses(list, { landscape: planet });
      list.dataset.setting = setting;
      Object.assign(tab, { hidden: !opener, onclick: opener, ariaPressed: Boolean(open) });
      tab.ariaLabel = `${title}, ${labels.open}`;
      element.style.setProperty("--hue", hue);
      element.style.setProperty("--count", tiles.length);
      for (const [shape, ratio] of Object.entries(SHAPES)) {
        element.style.setProperty(shape, Math.ceil(Math.sqrt(tiles.length * ratio)));
      }
      keepInStep(list, tiles, {
        // A place on the table stays, whichever card lies in it. Only loose choices come and go.
        name: (tile) => ("group" in tile ? tile.key : "place"),
        create: () => make("li", ""),
        update(item, tile, place) {
          drawCard(item, tile).style.setProperty("--place", place);
          item.style.setProperty("--own-hue", hueAt(place));
        },
      });
    },
  });
}

function drawTyping({ question }, actions) {
  const form = byId("typing");
  form.hidden = !question?.freeText;
  form.onsubmit = (event) => {
    event.preventDefault();
    actions.answering({ do: "type", text: byId("typed").value }, () => form.reset())(event);
  };
  if (!question?.due) return;
  // A name half typed is not left for the next child, but a reminder does not wipe it.
  const choices = question.options.map(({ key }) => key).join();
  if (choices !== lastChoices) form.reset();
  lastChoices = choices;
}
