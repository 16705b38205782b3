// Who is at the table, and the fox: whether it is talking or listening.

import { byId, copyOf, fill, keepInStep, setClasses, setText } from "./dom.js";

const MOOD_PICTURES = { heard: "🗣️", listening: "👂", speaking: "💬", waiting: "👉", watching: "👀", over: "👋" };
const SEAT_HUES = [205, 330, 130, 30, 270, 175, 60];

/** A player's picture, in a ring of their own colour. It is the same wherever they appear. */
export function drawFace(element, players, seat) {
  const player = players[seat];
  setText(element, player ? player.picture || [...player.name][0] : "");
  element.style.setProperty("--seat", seatHue(seat));
  return element;
}

export const seatHue = (seat) => SEAT_HUES[seat % SEAT_HUES.length];

export function drawPlayers({ scene, labels }) {
  byId("players").hidden = !scene.players.length;
  keepInStep(byId("players"), scene.players, {
    name: (player) => player.name,
    create: () => copyOf("player").firstElementChild,
    update(item, { name, status, active, winner, cards, points }, seat) {
      const note = (winner && labels.winner) || (active && labels.active) || "";
      fill(item, { name, status, note, held: `${cards ?? ""}`, points: `${points ?? ""}` });
      drawFace(item.querySelector(".face"), scene.players, seat);
      setClasses(item.querySelector(".status"), { unseen: (cards ?? points) !== null });
      setClasses(item, { active, winner });
    },
  });
}

function moodOf({ over, heard, listening, speaking, question }) {
  if (over) return "over";
  if (heard) return "heard";
  if (listening) return "listening";
  if (speaking) return "speaking";
  return question?.due ? "waiting" : "watching";
}

export function drawMood(frame) {
  const mood = moodOf(frame);
  const [picture, words] = byId("mood").children;
  document.body.dataset.mood = mood;
  setText(picture, MOOD_PICTURES[mood]);
  setText(words, frame.labels[mood]);
}
