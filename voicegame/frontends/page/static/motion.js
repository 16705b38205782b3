// Cards that travel across the table, a hop for a card won, and confetti for a child's win.

import { drawCard } from "./cards.js";
import { deedOf } from "./deeds.js";
import { byId, isShown, make } from "./dom.js";

const PIECES = 60;
const GLAD_DEEDS = ["right", "wins", "builds"];

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

const isChild = (player) => !(player && player.friend);
const childWon = ({ scene }) => scene.players.some((player) => player.winner && isChild(player));

export function actOut(frame, before) {
  const { moment, scene } = frame;
  const pleased = GLAD_DEEDS.includes(moment.deed) && isChild(scene.players[moment.by]);
  document.body.classList.toggle("glad", childWon(frame) || (pleased && !frame.question.due));
  if (reduced.matches || document.body.matches(".contrast")) return;
  if (childWon(frame) && !childWon(before)) throwConfetti();
  if (frame.game !== before.game || moment.id === before.moment.id) return;
  // A card that was for one child's eyes must not outlast its picture.
  for (const card of byId("air").querySelectorAll(".flier")) card.remove();
  if (deedOf(moment).flies && moment.tiles.length) fly(moment);
}

/** A player's cards are in the hand on show, or else at their seat. */
function placeOf(moment, end) {
  const seat = moment[end];
  const table = end === "place" ? ["#pile .card", "#spread .down"] : seat == null ? ["#spread"] : [];
  const selectors = [...table, `#hand[data-holder="${seat}"] > .rows`, `.player[data-seat="${seat}"]`];
  const place = selectors.map((each) => document.querySelector(each)).find((each) => each && isShown(each));
  if (!place) return null;
  const { left, top, width, height } = place.getBoundingClientRect();
  return `${left + width / 2}px, ${top + height / 2}px`;
}

function fly(moment) {
  const { from, to } = deedOf(moment);
  const [start, end] = [placeOf(moment, from), placeOf(moment, to)];
  // Cards that are only turned over stay where they lie.
  if (!start || !end || start === end || (moment.deed === "plays" && byId("hand").hidden)) return;
  sendUp(drawCard(make("div", "flier"), { ...moment.tiles.at(-1), key: "" }), { "--from": start, "--to": end });
}

function throwConfetti() {
  for (let count = 0; count < PIECES; count++) {
    sendUp(make("i", ""), { "--across": Math.random(), "--late": Math.random(), "--spin": Math.random() });
  }
}

function sendUp(element, traits) {
  for (const [name, value] of Object.entries(traits)) element.style.setProperty(name, value);
  element.addEventListener("animationend", () => element.remove());
  byId("air").append(element);
}
