// Shortcuts, and the focus. Every shortcut has a button too, as a screen reader keeps keys to itself.

import { byId, isShown } from "./dom.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const PASSING = ["Tab", "Shift", "CapsLock", "Insert", "F5", "F11"];

/** The focus stays put. If what had it is gone, it goes to just before the first choice. */
export function holdFocus(redraw) {
  const held = document.activeElement;
  redraw();
  if (held === document.body) return;
  const gone = !isShown(held);
  const target = gone ? byId("anchor") : held;
  if (target !== document.activeElement && !held.closest("dialog")) {
    target.focus({ preventScroll: true });
  }
}

let knownButtons = "";

/** Orca lists the buttons in use afresh only when an element around the focus gains a child. The body always is one. */
export function announceButtons() {
  const buttons = [...document.querySelectorAll("main button")].filter(isShown);
  const now = buttons.map((each) => [each.dataset.key, each.getAttribute("aria-label"), each.getAttribute("aria-disabled")]).join();
  if (now !== knownButtons) byId("end").replaceWith(byId("end").cloneNode());
  knownButtons = now;
}

export function listenToKeys(actions) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    // A key that is held down must not play one card after another.
    if (event.repeat && key === "Enter") event.preventDefault();
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    if (!PASSING.includes(key) && actions.resume()) return event.preventDefault();
    if (key === "Escape") actions.skip();
    if (target.matches("input, #captions")) return;
    if (key in STEPS) step(event, STEPS[key]);
    if (key === " " && !target.matches("button, summary") && document.querySelector("[data-key=talk]")) {
      event.preventDefault();
      actions.talk();
    }
  });
}

function step(event, way) {
  const choices = [...document.querySelectorAll(".card.ready, .opener:not([aria-disabled])")].filter(isShown);
  if (way < 0) choices.reverse();
  const side = way > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const next = choices.find((card) => event.target.compareDocumentPosition(card) & side) || choices[0];
  if (next) {
    event.preventDefault();
    next.focus();
  }
}
