// The game sends whole frames; this draws them, and sends back what the player does.

import { drawBulletin, listenToAdults } from "./adults.js";
import { drawCaptions, showNewestCaption } from "./captions.js";
import { celebrate } from "./celebration.js";
import { drawCommands } from "./commands.js";
import { byId, setText } from "./dom.js";
import { bringIntoView, fitCards } from "./fit.js";
import { drawMood, drawPlayers } from "./host.js";
import { announceButtons, holdFocus, listenToKeys } from "./keyboard.js";
import { drawStory } from "./story.js";
import { drawTable } from "./table.js";
import { counts, isSeen, listenToTaps, lookAgain, watch } from "./taps.js";

const BUSY_EVERY_MS = 5000;

const socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
const ownScripts = window.trustedTypes?.createPolicy("own", { createScriptURL: (url) => url });
let shown = null;
let lastBusy = -Infinity;

function send(request) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

const actions = {
  /** What a button does, if it answers the question on show. */
  answering(request, then) {
    const action = (event) => {
      if (!counts(event)) return;
      send({ question: shown.question?.id, ...request });
      then?.();
    };
    return Object.assign(action, { early: !isSeen() });
  },
  /** Any key ends a pause. */
  resume() {
    const paused = shown?.question?.options.some(({ key }) => key === "resume");
    if (paused && isSeen()) send({ question: shown.question.id, do: "choose", choice: "resume" });
    return paused;
  },
  talk: () => send({ do: "talk" }),
  skip: () => send({ do: "hush" }),
  more() {
    lookAfresh();
    byId("more").showModal();
  },
  redraw: () => drawButtons(shown),
};

function drawButtons(frame) {
  holdFocus(() => {
    drawTable(frame, actions);
    drawCommands(frame, actions);
    fitCards(frame);
  });
  if (frame.question?.due) announceButtons();
  document.body.dataset.question = (frame.question?.due && isSeen() && frame.question.id) || "";
}

function lookAfresh() {
  lookAgain();
  drawButtons(shown);
}

function draw(frame) {
  const before = shown;
  shown = frame;
  watch(frame);
  if (frame.language !== before?.language) translate(frame);
  const title = frame.scene.title || frame.labels.name;
  setText(byId("title"), title);
  setText(byId("emblem"), frame.scene.picture);
  if (document.title !== title) document.title = title;
  document.body.hidden = false;
  document.body.classList.toggle("alarm", frame.scene.alarm);
  drawBulletin(frame);
  drawPlayers(frame);
  drawStory(frame);
  drawMood(frame);
  drawButtons(frame);
  // After the focus has settled, since a move of the focus cuts a screen reader short.
  drawCaptions(frame);
  bringIntoView(frame, before);
  celebrate(frame, before);
}

function translate({ language, labels }) {
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll("[data-text]")) {
    setText(part, labels[part.dataset.text]);
  }
  for (const part of document.querySelectorAll("[data-name]")) {
    part.ariaLabel = labels[part.dataset.name];
  }
  const worker = `ended.js?${new URLSearchParams({ lang: language, text: labels.closed })}`;
  // A private window may allow none, and then only a reload after the end is the worse for it.
  navigator.serviceWorker?.register(ownScripts?.createScriptURL(worker) ?? worker).catch(() => {});
}

/** The last scene stays, with nothing left to press. */
function closingFrame(last) {
  const text = last.labels.closed;
  const captions = [...last.captions, { id: "closed", text, read: text, language: null }];
  const nothing = { question: null, download: null, startable: false, adults: false, voiced: false };
  return { ...last, ...nothing, captions, over: true };
}

function layOut() {
  if (!shown) return;
  holdFocus(() => fitCards(shown, { afresh: true }));
  bringIntoView(shown);
  showNewestCaption();
}

function stayBusy({ timeStamp }) {
  if (timeStamp - lastBusy < BUSY_EVERY_MS) return;
  lastBusy = timeStamp;
  send({ do: "busy" });
}

socket.onmessage = ({ data }) => draw(JSON.parse(data));
socket.onclose = () => shown && draw(closingFrame(shown));
listenToKeys(actions);
listenToTaps(actions.redraw);
listenToAdults(layOut);
for (const dialog of document.querySelectorAll("dialog")) dialog.onclose = lookAfresh;
addEventListener("keydown", stayBusy);
addEventListener("pointerdown", stayBusy);
addEventListener("resize", layOut);
document.fonts.addEventListener("loadingdone", layOut);
// A page brought back by the Back button has lost its socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
