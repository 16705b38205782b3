// The fox shows whether the game is talking or listening.

import { byId, setText } from "./dom.js";
import { drawPicture, sign } from "./pictures.js";

const SIGNS = { heard: "🗣️", listening: "👂", speaking: "💬", waiting: "👉", watching: "👀", over: "👋" };

function moodOf({ over, heard, listening, speaking, question }) {
  if (over) return "over";
  if (heard) return "heard";
  if (listening) return "listening";
  if (speaking) return "speaking";
  return question.due ? "waiting" : "watching";
}

export function drawFox(frame) {
  const mood = moodOf(frame);
  const [picture, words] = byId("mood").children;
  document.body.dataset.mood = mood;
  drawPicture(picture, sign(SIGNS[mood]));
  setText(words, frame.labels[mood]);
}
