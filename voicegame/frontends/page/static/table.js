// Decides where everything lies. A card that stands for an option is its button, and the other
// options get cards of their own.

import { isGap } from "./cards.js";
import { byId, replay, setClasses, setText, worded } from "./dom.js";
import { address, drawFace, seatHue, sign } from "./pictures.js";
import { drawRows, hueAt } from "./rows.js";
import { isShelf, nameOf } from "./seats.js";
import { foldHand, foldOptions, isInSets } from "./sets.js";
import { drawPrompt, drawStory } from "./story.js";
import { drawWriting } from "./writing.js";

const MOST_REPLIES = 3;
const ENLARGED = ["gives", "wins", "loses"];

let lastChoices = "";

const isRequest = ({ shows }) => Boolean(shows) && shows.deed === "asks";

export function drawTable(frame, actions) {
  const { scene, question, moment } = frame;
  const { shows } = question;
  const asked = shows || { deed: null, tiles: [] };
  const alive = enliven(frame, actions);
  const { rows, settled } = liveRows(frame, alive);
  const lying = new Set(rows.flatMap((row) => row.tiles.map((tile) => tile.key)));
  const pictured = (option) => ({ ...option, ...asked.tiles.find(({ key }) => key === option.key), label: option.label });
  const options = question.options.filter(({ key }) => !lying.has(key) && key !== settled);
  const loose = [...options.map(pictured).map(alive), ...ownChoices(frame, actions)];

  const finale = scene.players.some(({ winner }) => winner);
  const prompt = asked.deed !== "asks" && options.length === question.options.length ? shows : null;
  // A question that is not about the table has the stage to itself.
  const alone = Boolean(prompt) && !finale;
  const within = (area) => (alone ? [] : rows.filter((row) => row.area === area && row.tiles.length));
  const board = rows.filter((row) => row.area === "board");
  const shown = finale ? winnings(rows) : !scene.players.length && !within("centre").length ? within("board") : [];

  const hand = finale ? [] : within("hand");
  const folded = isInSets(hand) ? foldHand(hand, moment, actions.lookAfresh) : null;
  const sets = folded || (hand.length ? null : foldOptions(inGroups(loose), board, frame, actions.lookAfresh));
  const free = sets && !folded ? [] : loose;
  const spread = finale || shown.length ? shown : [...within("centre"), ...(sets ? sets.laidOut : [])];
  const inPlay = !alone && !finale && rows.some((row) => row.tiles.some((tile) => tile.action || (row.area === "hand" && tile.label)));
  // A few replies go at the side, so that the cards on the table need not make room.
  const aside = inPlay && free.length <= MOST_REPLIES && !question.freeText;

  const planets = finale || shown.length ? [] : board.filter((row) => !isShelf(row)).map((row) => asPlanet(row, hand));
  byId("board").hidden = !planets.length;
  drawRows(byId("board").lastElementChild, planets, frame);
  drawRows(byId("guide"), finale ? [] : within("guide"), frame);
  drawRows(byId("spread"), spread, frame);
  drawRows(byId("pile"), finale ? [] : within("pile"), frame);
  drawHand(sets ? sets.groups : hand, Boolean(sets), frame);
  drawRows(byId("replies"), aside && free.length ? [{ title: "", tiles: free }] : [], frame);
  drawRows(byId("choices"), inGroups(aside ? [] : free), frame);
  drawWriting(alone ? {} : scene);
  drawTyping(frame, actions);
  drawPrompt(prompt, frame);
  // A child would press the copies of the cards that a hint has lit up.
  const isLit = rows.some((row) => row.tiles.some((tile) => tile.hinted && tile.action)) || free.some((tile) => tile.hinted);
  // Nobody is on the stage twice, and the end of a game comes back to its winners.
  const isToldByTheTable = spread.some((row) => row.tiles.some((tile) => tile.spotlit)) || (finale && (question.due || frame.over));
  const latest = moment.deed && !isToldByTheTable && { ...moment, pointing: isLit };
  const told = drawStory(alone ? null : (!prompt && shows) || latest, frame, { winners: finale });

  const hasCentre = spread.length || !byId("writing").hidden;
  // Where cards are learnt by their places, the story keeps its room even while it is empty.
  const steady = !alone && !finale && (hand.length || rows.some((row) => row.tiles.some((tile) => tile.faceDown)));
  const isWatching = !question.due && !finale && !frame.over;
  byId("story").hidden = byId("story-title").hidden = !told && !steady;
  byId("centre").hidden = !hasCentre;
  byId("middle").classList.toggle("vacant", byId("story").hidden && !hasCentre && !within("pile").length);
  byId("ask").hidden = !prompt && !byId("choices").firstChild;
  setClasses(byId("table"), {
    alone,
    finale,
    crowning: finale && !latest,
    steady,
    "no-pile": !within("pile").length,
    centred: hasCentre,
    building: moment.deed === "builds" && isWatching,
    enlarged: ENLARGED.includes(moment.deed) && isWatching && hasCentre,
    "one-choice": question.options.length - Number(Boolean(settled)) === 1,
  });
  const lands = rows.filter((row) => row.land);
  const scenery = !scene.players.length && lands.length === 1 && lands[0].land;
  document.body.style.setProperty("--scenery", scenery ? `url(${address(scenery)})` : "");
  setClasses(document.body, { scenic: scenery, resting: asked.deed === "rests" });
}

/** What was built or won. Where nothing was, the players' piles tell how it went. */
function winnings(rows) {
  const won = rows.filter((row) => row.area === "board").map((row) => ({ ...row, tiles: row.tiles.filter((tile) => !isGap(tile)) }));
  const piles = rows.filter((row) => row.area === "centre" && row.owner !== null).map((row) => ({ ...row, tiles: row.tiles.slice(0, 1) }));
  return (won.length ? won : piles).filter((row) => row.tiles.length);
}

function enliven({ question, moment, labels }, actions) {
  const offered = question.options.map((option) => option.key);
  const hints = moment.deed === "hint" ? moment.tiles : [];
  return (tile) => ({
    ...tile,
    rank: offered.indexOf(tile.key),
    action: offered.includes(tile.key) && actions.answering({ do: "choose", choice: tile.key }),
    hinted: hints.some(({ key, label }) => (key ? key === tile.key : label === tile.label)),
    note: tile.empty && !isGap(tile) && tile.key ? labels.missing : "",
  });
}

/** A child who is asked for a card gives it by pressing it. If they lack it, that reply is `settled`. */
function liveRows({ scene, question, moment }, alive) {
  const { players } = scene;
  const request = isRequest(question) ? question.shows : null;
  const [card] = request ? request.tiles : [];
  const areTogether = (one, other) => one === other || (players[one].team !== null && players[one].team === players[other].team);
  const isTheirs = ({ holder }) => request && holder !== null && areTogether(holder, request.other);
  const giving = (row) => (tile) =>
    isTheirs(row) && !tile.empty && tile.label === card.label ? { ...tile, key: card.key, asked: true } : tile;
  // A player's row has their colour, and any other that of its name, on the board as in a hand.
  const titles = [...new Set(scene.rows.map((row) => row.title))];
  const rows = scene.rows.map((row) => ({
    ...row,
    hue: row.owner !== null && !row.complete ? seatHue(row.owner) : hueAt(titles.indexOf(row.title)),
    tiles: row.tiles.map(giving(row)).map(alive),
  }));
  // Those who are spoken of, and stand in a landscape already, step forward there.
  const onStage = rows.filter((row) => row.area === "centre" && row.land).flatMap((row) => row.tiles);
  const meant = moment.deed === "shows" ? moment.tiles.map(({ label }) => onStage.find((tile) => tile.label === label)) : [];
  if (meant.every(Boolean)) for (const tile of meant) tile.spotlit = true;
  // The top card may be the very same as the one to lay on it.
  const lit = rows.flatMap((row) => row.tiles.filter((tile) => tile.hinted));
  if (lit.some((tile) => tile.key)) for (const tile of lit) tile.hinted = Boolean(tile.key);
  const lacks = rows.some(isTheirs) && !rows.some((row) => row.tiles.some((tile) => tile.asked));
  return { rows, settled: lacks ? card.key : null };
}

/** Until it is built, a planet's lights count the cards of it that the hand holds. */
function asPlanet(row, hand) {
  if (row.complete || !row.tiles.length || !row.tiles.every(isGap)) return { ...row, planet: row.complete };
  const held = hand.filter(({ title }) => title === row.title).flatMap(({ tiles }) => tiles).filter((tile) => !tile.empty).length;
  return { ...row, planet: true, land: "", tiles: row.tiles.map((tile, place) => ({ ...tile, marked: place < held })) };
}

function drawHand(rows, inSets, frame) {
  const [hand, { players }] = [byId("hand"), frame.scene];
  const holder = rows.length ? rows[0].holder : null;
  const changed = hand.dataset.holder !== `${holder}`;
  hand.hidden = !rows.length;
  hand.dataset.holder = holder;
  hand.classList.toggle("sets", inSets);
  hand.style.setProperty("--seat", seatHue(holder || 0));
  hand.firstElementChild.hidden = holder === null;
  drawFace(hand.querySelector("h2 .face"), players, holder);
  setText(hand.querySelector("h2 .name"), worded(frame.labels.hand, { BY: nameOf(players, holder) }));
  drawRows(hand.lastElementChild, rows, frame);
  if (changed) replay(hand);
}

/** The choices that only the page has. */
function ownChoices({ scene, question, startable, labels }, actions) {
  const choice = (key, picture, group = "") => ({ ...picture, key, group, label: labels[key], action: actions.answering({ do: key }) });
  const { art = [] } = scene.players[question.player] || {};
  const theirs = { picture: "cards", art: [...art, "cards.svg"] };
  return [
    question.concealed && choice("reveal", theirs, labels["reveal-warning"]),
    question.revealed && choice("conceal", sign("🙈")),
    // To a request, silence would only be a third reply that does the same.
    question.wait && !isRequest(question) && choice("wait", sign("🤐")),
    startable && choice("play", sign("play")),
  ].filter(Boolean);
}

function inGroups(choices) {
  const rows = [];
  for (const choice of choices) {
    if (!rows.length || rows.at(-1).title !== choice.group) rows.push({ title: choice.group, tiles: [] });
    rows.at(-1).tiles.push(choice);
  }
  return rows;
}

function drawTyping({ question }, actions) {
  const form = byId("typing");
  form.hidden = !question.freeText;
  form.onsubmit = (event) => {
    event.preventDefault();
    actions.answering({ do: "type", text: byId("typed").value }, () => form.reset())(event);
  };
  if (!question.due) return;
  // A name half typed is not left for the next child, but a reminder does not wipe it.
  const choices = question.options.map(({ key }) => key).join();
  if (choices !== lastChoices) form.reset();
  lastChoices = choices;
}
