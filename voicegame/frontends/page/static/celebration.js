// A hop for a card won, confetti for a win. Both are over in under five seconds.

import { byId } from "./dom.js";

const PIECES = 70;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const hasWinner = (frame) => frame?.scene.players.some((player) => player.winner);

export function celebrate(frame, before) {
  document.body.classList.toggle("glad", hasWinner(frame) || frame.chimes.includes("win"));
  if (calm.matches) return;
  if (frame.chimes.includes("win") || (hasWinner(frame) && !hasWinner(before))) throwConfetti();
  if (frame.chimes.includes("card")) {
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
