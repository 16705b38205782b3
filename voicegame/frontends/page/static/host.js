// Who is at the table, and the fox: whether it is talking or listening.

import { byId, copyOf, fill, keepInStep, setClasses, setText } from "./dom.js";

const MOOD_PICTURES = { listening: "👂", speaking: "💬", waiting: "👉", watching: "👀", over: "👋" };

export function drawPlayers({ scene, labels }) {
  byId("players").hidden = !scene.players.length;
  keepInStep(byId("players"), scene.players, {
    name: (player) => player.name,
    create: () => copyOf("player").firstElementChild,
    update(item, { name, picture, status, active, winner }) {
      const note = (winner && labels.winner) || (active && labels.active) || "";
      fill(item, { name, picture, status, unseen: note });
      setClasses(item, { active, winner });
    },
  });
}

function moodOf({ over, listening, speaking, question }) {
  if (over) return "over";
  if (listening) return "listening";
  if (speaking) return "speaking";
  return question ? "waiting" : "watching";
}

export function drawMood(frame) {
  const mood = moodOf(frame);
  const [picture, words] = byId("mood").children;
  document.body.dataset.mood = mood;
  setText(picture, MOOD_PICTURES[mood]);
  setText(words, frame.labels[mood]);
}
