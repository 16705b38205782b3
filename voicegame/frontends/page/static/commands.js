// The few keys that a child always needs stay in one place. A few more are behind "More", and
// all the others are folded away there.

import { askForAnAdult } from "./adults.js";
import { byId, copyOf, fill, keepInStep, setAction, setAria } from "./dom.js";
import { looksOf } from "./looks.js";
import { drawPicture, sign } from "./pictures.js";

const NEAR = ["repeat", "hint"];
const FAR = ["choose", "undo", "help", "pause", "other-game", "stop"];

// Between two questions the keys stay, out of use, so that the focus has somewhere to rest.
let commands = [];

export function drawCommands(frame, actions) {
  const { game, question, labels, microphone, skippable, adults, over } = frame;
  const dialog = byId("more");
  commands = over ? [] : question.commands || commands;
  const command = (given) => ({
    ...given,
    action:
      question.offered.includes(given.key) &&
      actions.answering({ do: "choose", choice: given.key }, () => dialog.close()),
  });
  const among = (keys) => keys.flatMap((key) => commands.filter((given) => given.key === key)).map(command);
  const own = (key, picture, action) => ({ ...sign(picture), key, label: labels[key], action });
  const look = (name, picture) => ({ ...own(`show-${name}`, picture, () => actions.switchLook(name)), on: looksOf(frame)[name] });
  const gate = adults ? [own("adults", "🔒", () => askForAnAdult(() => location.assign("adults/")))] : [];
  const inGame = [
    ...(microphone ? [own("talk", "🎤", actions.talk)] : []),
    ...among(NEAR),
    own("more", "more", actions.more),
    own("skip", "skip", skippable && actions.skip),
  ];

  if (over) dialog.close();
  drawKeys(byId("near"), game && !over ? inGame : gate);
  drawKeys(byId("far"), [own("back", "play", () => dialog.close()), ...among(FAR)]);
  drawKeys(byId("rest"), [
    ...commands.filter(({ key }) => ![...NEAR, ...FAR].includes(key)).map(command),
    look("captions", "captions"),
    look("contrast", "contrast"),
    ...gate,
  ]);
}

function drawKeys(parent, keys) {
  keepInStep(parent, keys, {
    name: ({ key }) => key,
    create: () => copyOf("key").firstElementChild,
    update(button, key) {
      button.dataset.key = key.key;
      fill(button, { label: key.label });
      drawPicture(button.firstElementChild, key);
      setAria(button, "pressed", "on" in key ? key.on : null);
      setAction(button, key.action);
    },
  });
}
