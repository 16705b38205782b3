// The game sends whole frames; this draws them, and sends back what the player does.

import { drawCaptions, showNewestCaption } from "./captions.js";
import { celebrate } from "./celebration.js";
import { drawCommands } from "./commands.js";
import { byId, setText } from "./dom.js";
import { bringChoicesIntoView, fitCards } from "./fit.js";
import { drawMood, drawPlayers } from "./host.js";
import { holdFocus, listenToKeys } from "./keyboard.js";
import { drawTable } from "./table.js";

const LINGER_MS = 1600;
const BUSY_EVERY_MS = 5000;

const socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
const waiting = [];
let shown = null;
let lingering = null;
let lastBusy = -Infinity;

function send(request) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

const actions = {
  answer: (request) => send({ question: shown.question?.id, ...request }),
  talk() {
    catchUp();
    send({ do: "talk" });
  },
  skip() {
    catchUp();
    send({ do: "hush" });
  },
};

const choiceKeys = (frame) => frame?.question?.options.map((option) => option.key).join();

function draw(frame) {
  const before = shown;
  shown = frame;
  if (frame.language !== before?.language) translate(frame);
  const title = frame.scene.title || frame.labels.name;
  setText(byId("title"), title);
  setText(byId("emblem"), frame.scene.picture);
  if (document.title !== title) document.title = title;
  document.body.hidden = false;
  document.body.dataset.question = frame.question?.id ?? "";
  holdFocus(() => {
    drawPlayers(frame);
    drawTable(frame, actions);
    drawCommands(frame, actions);
  });
  // After the focus has settled, since a move of the focus cuts a screen reader short.
  drawCaptions(frame);
  drawMood(frame);
  fitCards({
    afresh: frame.scene.title !== before?.scene.title,
    mayGrow: Boolean(frame.question) || frame.over,
  });
  if (choiceKeys(frame) !== choiceKeys(before)) bringChoicesIntoView();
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
}

function play() {
  lingering = null;
  while (waiting.length && lingering === null) {
    draw(waiting.shift());
    if (shown.linger) lingering = setTimeout(play, LINGER_MS);
  }
}

function catchUp() {
  clearTimeout(lingering);
  waiting.splice(0, waiting.length - 1);
  play();
}

function receive(frame) {
  waiting.push(frame);
  if (lingering === null) play();
}

/** The last scene stays, with nothing left to press. */
function closingFrame(last) {
  const notice = { id: "closed", text: last.labels.closed, notice: true };
  const captions = last.over ? last.captions : [...last.captions, notice];
  return { ...last, captions, question: null, chimes: [], listening: false, over: true };
}

function layOut() {
  fitCards({ afresh: true });
  showNewestCaption();
}

function stayBusy({ timeStamp }) {
  if (timeStamp - lastBusy < BUSY_EVERY_MS) return;
  lastBusy = timeStamp;
  send({ do: "busy" });
}

socket.onmessage = ({ data }) => receive(JSON.parse(data));
socket.onclose = () => {
  const last = waiting.at(-1) ?? shown;
  if (last) receive(closingFrame(last));
};
listenToKeys(actions);
addEventListener("keydown", stayBusy);
addEventListener("pointerdown", stayBusy);
addEventListener("resize", layOut);
document.fonts.addEventListener("loadingdone", layOut);
// A page brought back by the Back button has lost its socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
