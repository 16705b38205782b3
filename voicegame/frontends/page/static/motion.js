// Cards that travel across the table, a hop for a card won, and confetti for a child's win.

import { drawCard } from "./cards.js";
import { DEEDS } from "./deeds.js";
import { byId, isShown, make } from "./dom.js";

const PIECES = 60;
const FLIGHT_MS = 900;
const GLAD_DEEDS = ["right", "wins", "builds"];

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

const childWon = (frame) => frame?.scene.players.some(({ winner, friend }) => winner && !friend);

export function actOut(frame, before) {
  const { moment, scene } = frame;
  const pleased = GLAD_DEEDS.includes(moment?.deed) && !scene.players[moment.by]?.friend;
  document.body.classList.toggle("glad", Boolean(childWon(frame) || (pleased && !frame.question?.due)));
  if (reduced.matches || document.body.matches(".contrast")) return;
  if (childWon(frame) && !childWon(before)) throwConfetti();
  if (!before || moment?.id === before.moment?.id) return;
  // A card that was for one child's eyes must not outlast its picture.
  for (const card of byId("air").querySelectorAll(".flier")) card.remove();
  if (DEEDS[moment?.deed]?.flies && moment.tiles.length) fly(moment);
  if (pleased) byId("fox").animate({ translate: ["0 0", "0 -8%", "0 0"] }, { duration: 350, iterations: 2 });
}

/** A player's cards are in the hand on show, or else at their seat. */
function placeOf(moment, end) {
  const seat = moment[end];
  const table = end === "place" ? ["#pile .card", "#spread .down"] : seat == null ? ["#spread"] : [];
  const selectors = [...table, `#hand[data-holder="${seat}"] > .rows`, `.player[data-seat="${seat}"]`];
  const box = selectors.map((each) => document.querySelector(each)).find((each) => each && isShown(each))?.getBoundingClientRect();
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

function fly(moment) {
  const { from, to } = DEEDS[moment.deed];
  const [start, end] = [placeOf(moment, from), placeOf(moment, to)];
  // Cards that are only turned over stay where they lie.
  if (!start || !end || start === end || (moment.deed === "plays" && byId("hand").hidden)) return;
  const card = drawCard(make("div", "flier"), { ...moment.tiles.at(-1), key: "" });
  byId("air").append(card);
  const path = { translate: [start, end], scale: [0.5, 1.1, 1.1, 0.6], rotate: ["-15deg", "10deg"], opacity: [1, 1, 1, 1, 1, 0] };
  card.animate(path, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () => card.remove();
}

function throwConfetti() {
  for (let count = 0; count < PIECES; count++) {
    const piece = document.createElement("i");
    for (const trait of ["--across", "--late", "--spin"]) piece.style.setProperty(trait, Math.random());
    piece.onanimationend = () => piece.remove();
    byId("air").append(piece);
  }
}
