// What a tablet adds to the page: the choice of earphones, and what it says when the game is lost.

import { Earphones } from "./earphones.js";
import { addDialog, addKey, icon, loadStyles, make, setOpen, setText } from "./parts.js";

const FAILURES_BEFORE_ADVICE = 3;
const SECRET_MS = 20000;

export async function start(send) {
  await loadStyles();
  const labels = await (await fetch("words")).json();
  let frame = null;
  let hasChosen = false;

  const earphones = new Earphones(report);
  const choice = (name, wanted) =>
    make("button", { className: "tablets-choice", onclick: () => choose(wanted) }, icon(name), make("span"));
  const [hello, question] = [make("h2"), make("p")];
  const choices = { earphones: choice("earphones", true), "no-earphones": choice("no-earphones", false) };
  const greeting = addDialog("tablets-greeting", hello, question, make("div", {}, ...Object.values(choices)));
  const key = addKey(() => setOpen(greeting, true));
  key.hidden = true;
  greeting.oncancel = () => choose(earphones.wanted);

  const [searching, advice] = [make("h2"), make("p")];
  const trouble = addDialog("tablets-lost", searching, icon("lost"), advice);
  advice.setAttribute("aria-live", "polite");

  // The captions are not read out while the game speaks, and it does not speak these.
  const secrets = make("div", { id: "tablets-secrets" });
  secrets.setAttribute("aria-live", "polite");
  document.body.append(secrets);

  function choose(wanted) {
    hasChosen = true;
    setOpen(greeting, false);
    earphones.want(wanted);
  }

  function report() {
    const state = earphones.work ? "earphones" : "no-earphones";
    key.replaceChildren(icon(state));
    key.setAttribute("aria-label", labels[state]);
    if (hasChosen || !frame || !frame.tablets.device.hasSecrets) {
      send({ do: "earphones", choice: earphones.work ? "on" : "off" });
    }
  }

  function draw(next, isFirst) {
    frame = next;
    Object.assign(labels, frame.tablets.labels);
    const { name, hasSecrets } = frame.tablets.device;
    setText(hello, labels.hello.replace("NAME", () => name));
    setText(question, labels["which-way"]);
    for (const [label, button] of Object.entries(choices)) setText(button.lastChild, labels[label]);
    key.hidden = !hasSecrets;
    if (!hasChosen) setOpen(greeting, hasSecrets);
    if (isFirst) report();
  }

  function tell(secret) {
    const line = secrets.appendChild(make("p", { textContent: secret }));
    setTimeout(() => line.remove(), SECRET_MS);
  }

  let isFresh = true;
  return {
    take(message) {
      if (message.sound) earphones.whisper(message.sound);
      if (message.hush) earphones.hush();
      if (message.secret && frame && frame.voiced) tell(message.secret);
      if (message.scene) {
        draw(message, isFresh);
        isFresh = false;
      }
    },
    found() {
      isFresh = true;
      setOpen(trouble, false);
    },
    lost(failures) {
      earphones.hush();
      setText(searching, labels.lost);
      setText(advice, failures < FAILURES_BEFORE_ADVICE ? "" : labels.blocked);
      // The page keeps itself hidden until its first frame.
      document.body.hidden = false;
      setOpen(trouble, true);
    },
    end() {
      key.hidden = true;
      setOpen(greeting, false);
    },
  };
}
