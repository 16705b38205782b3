// The few keys that a child needs are always in the same place; the rest are behind "More".

import { openGate } from "./adults.js";
import { byId, copyOf, fill, keepInStep, setAction } from "./dom.js";

const NEAR = ["repeat", "hint", "choose"];
const PICTURES = {
  about: "🔎",
  cards: "🃏",
  choose: "🎲",
  faster: "🐇",
  help: "🛟",
  hint: "💡",
  louder: "🔊",
  "other-game": "🧸",
  pause: "⏸️",
  quieter: "🔉",
  repeat: "🔁",
  restart: "🆕",
  rules: "📖",
  score: "🏆",
  slower: "🐢",
  stop: "🛑",
  turn: "👉",
  undo: "↩️",
};

// Between two questions the keys stay, out of use, so that the focus has somewhere to rest.
let commands = [];

export function drawCommands({ game, question, labels, microphone, skippable, adults, over }, actions) {
  const dialog = byId("more");
  commands = over ? [] : (question?.commands ?? commands);
  const command = ({ key, label, picture }) => ({
    key,
    label,
    picture: picture || PICTURES[key] || "⭐",
    action:
      question?.offered.includes(key) &&
      actions.answering({ do: "choose", choice: key }, () => dialog.close()),
  });
  const own = (key, picture, action) => ({ key, picture, label: labels[key], action });
  const near = NEAR.flatMap((key) => commands.filter((given) => given.key === key));
  const gate = adults ? [own("adults", "🔒", openGate)] : [];
  const inGame = [
    ...(microphone ? [own("talk", "🎤", actions.talk)] : []),
    ...near.map(command),
    own("more", "🧰", actions.more),
    own("skip", "⏩", skippable && actions.skip),
  ];

  if (over) dialog.close();
  drawKeys(byId("near"), game && !over ? inGame : gate);
  drawKeys(byId("far"), [
    own("back", "🦊", () => dialog.close()),
    ...commands.filter((given) => !near.includes(given)).map(command),
    ...gate,
  ]);
}

function drawKeys(parent, keys) {
  keepInStep(parent, keys, {
    name: ({ key }) => key,
    create: () => copyOf("key").firstElementChild,
    update(button, { key, label, picture, action }) {
      button.dataset.key = key;
      fill(button, { label, picture });
      setAction(button, action);
    },
  });
}
