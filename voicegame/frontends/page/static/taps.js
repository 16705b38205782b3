// A tap is one move. It counts only if what it answers was already there, long enough to be seen,
// when the finger came down. So the second tap of a double tap answers nothing.

const SEEN_MS = 600;
const REFUSED_MS = 900;

export const FINGER_DOWN = window.PointerEvent ? "pointerdown" : "touchstart";

let subject = null;
let timer = null;
let seen = false;
let whenSeen = () => {};
// Goes up whenever something new comes under the finger.
let showing = 0;
let pressedAt = null;

export const isSeen = () => seen;

export function lookAgain() {
  seen = false;
  showing += 1;
  clearTimeout(timer);
  timer = setTimeout(() => {
    seen = true;
    whenSeen();
  }, SEEN_MS);
}

/** To be told of what can be answered now, before it is drawn. */
export function watch({ game, question, startable }) {
  const now = [game, question.id, question.due, question.revealed, startable].join();
  if (now !== subject) lookAgain();
  subject = now;
}

/** A key, or a screen reader's own click, comes with no finger. */
export const counts = (event) => seen && (!event.detail || [null, showing].includes(pressedAt));

export function listenToTaps(redraw) {
  whenSeen = redraw;
  addEventListener(FINGER_DOWN, () => (pressedAt = seen ? showing : -1), true);
  addEventListener("click", () => (pressedAt = null));
  addEventListener("click", refuse);
}

/** A card of one's own that cannot be played now shows a cross for a moment. */
function refuse({ target }) {
  const card = target.closest("#hand .card:not(.ready):not(.gap)");
  if (!card || !document.body.dataset.question) return;
  card.classList.add("refused");
  setTimeout(() => card.classList.remove("refused"), REFUSED_MS);
}
