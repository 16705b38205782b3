// The game sends whole frames; this draws them, and sends back what the player does.

import "./stand-ins.js";
import { drawBulletin, listenToAdults } from "./adults.js";
import { drawCaptions, showNewestCaption } from "./captions.js";
import { drawCommands } from "./commands.js";
import { byId, setAria, setText } from "./dom.js";
import { bringIntoView, fitCards, scrollFurther } from "./fit.js";
import { drawFox } from "./fox.js";
import { announceButtons, holdFocus, listenToKeys } from "./keyboard.js";
import { drawLooks, switchLook } from "./looks.js";
import { actOut } from "./motion.js";
import { allLoaded, drawPicture } from "./pictures.js";
import { drawSeats } from "./seats.js";
import { drawTable } from "./table.js";
import { connect } from "./tablets/connection.js";
import { counts, FINGER_DOWN, isSeen, listenToTaps, lookAgain, watch } from "./taps.js";

const BUSY_EVERY_MS = 5000;
// What a frame may lack. With these in its place, no script has to ask whether a part is there.
const NO_QUESTION = { id: null, due: false, player: null, shows: null, options: [], commands: null, offered: [] };
const NO_MOMENT = { id: null, deed: null, tiles: [], by: null, other: null };
const NO_FRAME = { scene: { players: [] }, question: NO_QUESTION, moment: NO_MOMENT };

const send = connect(draw, close);
const ownScripts = window.trustedTypes && trustedTypes.createPolicy("own", { createScriptURL: (url) => url });
let shown = NO_FRAME;
let lastBusy = -Infinity;

const actions = {
  /** What a button does, if it answers the question on show. */
  answering(request, then = () => {}) {
    const action = (event) => {
      if (!counts(event)) return;
      send(shown.question === NO_QUESTION ? request : { question: shown.question.id, ...request });
      then();
    };
    return Object.assign(action, { early: !isSeen() });
  },
  /** Any key ends a pause. */
  resume() {
    const paused = shown.question.options.some(({ key }) => key === "resume");
    if (paused && isSeen()) send({ question: shown.question.id, do: "choose", choice: "resume" });
    return paused;
  },
  talk: () => send({ do: "talk" }),
  skip: () => send({ do: "hush" }),
  more() {
    lookAfresh();
    byId("more").querySelector("details").open = false;
    byId("more").showModal();
  },
  switchLook(look) {
    switchLook(look, shown);
    draw(shown);
  },
  lookAfresh,
  redraw: () => drawButtons(shown),
};

function drawButtons(frame) {
  holdFocus(() => {
    drawTable(frame, actions);
    drawCommands(frame, actions);
    fitCards(frame);
  });
  if (frame.question.due) announceButtons();
  document.body.dataset.question = (frame.question.due && isSeen() && frame.question.id) || "";
}

function lookAfresh() {
  if (shown === NO_FRAME) return;
  lookAgain();
  drawButtons(shown);
}

function draw(sent) {
  if (document.documentElement.matches(".too-old")) return;
  const before = shown;
  const frame = (shown = { ...sent, question: sent.question || NO_QUESTION, moment: sent.moment || NO_MOMENT });
  watch(frame);
  if (frame.language !== before.language) translate(frame);
  const title = frame.scene.title || frame.labels.name;
  setText(byId("title"), title);
  drawPicture(byId("emblem"), frame.scene);
  if (document.title !== title) document.title = title;
  document.body.hidden = false;
  document.body.classList.toggle("seated", frame.scene.players.length > 0);
  drawLooks(frame);
  drawBulletin(frame);
  drawSeats(frame);
  drawFox(frame);
  drawButtons(frame);
  // After the focus has settled, since a move of the focus cuts a screen reader short.
  drawCaptions(frame);
  bringIntoView(frame, before);
  actOut(frame, before);
}

function translate({ language, labels }) {
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll("[data-text]")) {
    setText(part, labels[part.dataset.text]);
  }
  for (const part of document.querySelectorAll("[data-name]")) {
    setAria(part, "label", labels[part.dataset.name]);
  }
  const worker = `ended.js?${new URLSearchParams({ lang: language, text: labels.closed })}`;
  // A tablet or a private window may allow none, and then only a reload after the end is the worse for it.
  if (navigator.serviceWorker) navigator.serviceWorker.register(ownScripts ? ownScripts.createScriptURL(worker) : worker).catch(() => {});
}

/** The last scene stays, with nothing left to press. It is done once its pictures have come. */
function close() {
  if (shown === NO_FRAME || shown.closed) return null;
  const text = shown.labels.closed;
  const captions = [...shown.captions, { id: "closed", text, read: text, language: null }];
  const nothing = { question: null, download: null, startable: false, adults: false, voiced: false };
  draw({ ...shown, ...nothing, captions, over: true, closed: true });
  return allLoaded();
}

function layOut() {
  if (shown === NO_FRAME) return;
  holdFocus(() => {
    drawTable(shown, actions);
    fitCards(shown, { afresh: true });
  });
  bringIntoView(shown);
  showNewestCaption();
}

function stayBusy({ timeStamp }) {
  if (timeStamp - lastBusy < BUSY_EVERY_MS) return;
  lastBusy = timeStamp;
  send({ do: "busy" });
}

listenToKeys(actions);
listenToTaps(actions.redraw);
listenToAdults(layOut);
byId("further").onclick = scrollFurther;
// A dialog's closing does not bubble, but it can be caught on its way down.
addEventListener("close", lookAfresh, true);
addEventListener("keydown", stayBusy);
addEventListener(FINGER_DOWN, stayBusy);
addEventListener("resize", layOut);
document.fonts.addEventListener("loadingdone", layOut);
// A page brought back by the Back button has lost its socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
