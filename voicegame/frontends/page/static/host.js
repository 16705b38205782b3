// Who is at the table, and the fox: what it says, and whether it is listening.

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

/** The captions are the one live region. It is off while the game's own voice says them. */
export function drawCaptions({ captions, voiced }) {
  const log = byId("captions");
  const newest = log.lastElementChild;
  log.ariaLive = voiced ? "off" : "polite";
  keepInStep(log, captions, {
    name: (caption) => caption.id,
    create: () => document.createElement("p"),
    update(paragraph, { text, language, notice }) {
      if (language) paragraph.lang = language;
      setText(paragraph, text);
      setClasses(paragraph, { notice });
    },
  });
  if (log.lastElementChild !== newest) {
    showNewestCaption();
    for (const chatter of byId("fox").querySelector(".mouth").getAnimations()) {
      chatter.currentTime = 0;
    }
  }
}

export function showNewestCaption() {
  const log = byId("captions");
  log.scrollTop = log.lastElementChild?.offsetTop ?? 0;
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
