// The few keys that a child needs are always in the same place; the rest are behind "More".

import { byId, copyOf, fill, keepInStep, setAction } from "./dom.js";

const NEAR = ["repeat", "hint", "choose"];
const PICTURES = {
  cards: "🃏",
  choose: "🎲",
  faster: "🐇",
  help: "🛟",
  hint: "💡",
  pause: "⏸️",
  repeat: "🔁",
  rules: "📖",
  score: "🏆",
  slower: "🐢",
  stop: "🛑",
  turn: "👉",
  undo: "↩️",
};

// Between two questions the keys stay, out of use, so that the focus has somewhere to rest.
let commands = [];

export function drawCommands({ question, labels, microphone, over }, actions) {
  const dialog = byId("more");
  commands = question?.commands ?? commands;
  const command = ({ key, label, picture }) => ({
    key,
    label,
    picture: picture || PICTURES[key] || "⭐",
    action:
      question &&
      (() => {
        dialog.close();
        actions.answer({ do: "choose", choice: key });
      }),
  });
  const own = (key, picture, action) => ({ key, picture, label: labels[key], action });
  const near = NEAR.flatMap((key) => commands.filter((given) => given.key === key));

  byId("keys").hidden = over;
  if (over) dialog.close();
  drawKeys(byId("near"), [
    ...(microphone ? [own("talk", "🎤", actions.talk)] : []),
    ...near.map(command),
    own("skip", "⏩", actions.skip),
    own("more", "🧰", () => dialog.showModal()),
  ]);
  drawKeys(byId("far"), [
    own("back", "🦊", () => dialog.close()),
    ...commands.filter((given) => !near.includes(given)).map(command),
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
