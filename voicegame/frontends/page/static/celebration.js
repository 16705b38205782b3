// A hop for a card won, confetti for a child's win. Both are over in under five seconds.

import { byId } from "./dom.js";

const PIECES = 70;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const GLAD_DEEDS = ["right", "wins", "builds"];

const childWon = (frame) => frame?.scene.players.some(({ winner, friend }) => winner && !friend);

export function celebrate(frame, before) {
  const { moment, scene } = frame;
  document.body.classList.toggle("glad", childWon(frame));
  if (calm.matches) return;
  if (childWon(frame) && !childWon(before)) throwConfetti();
  if (moment?.id !== before?.moment?.id && GLAD_DEEDS.includes(moment?.deed) && !scene.players[moment.by]?.friend) {
    byId("fox").querySelector(".head").animate({ translate: ["0 0", "0 -9px", "0 0"] }, { duration: 350, iterations: 2 });
  }
}

function throwConfetti() {
  const sky = byId("confetti");
  if (sky.childElementCount) return;
  for (let count = 0; count < PIECES; count++) {
    const piece = document.createElement("i");
    for (const trait of ["--across", "--late", "--spin"]) piece.style.setProperty(trait, Math.random());
    piece.onanimationend = () => piece.remove();
    sky.append(piece);
  }
}
