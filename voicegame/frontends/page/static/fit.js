// Cards are as large as they can be with the whole turn in view.

import { byId } from "./dom.js";

// In rem, so that they follow the reader's own text size.
const SMALLEST = 3;
const LARGEST = 13;
const PRECISION = 0.125;
// Cards that changed size at every move would be hard to follow.
const WORTH_GROWING = 1.2;

let size = LARGEST;

function apply(rem) {
  byId("table").style.setProperty("--card", `${rem}rem`);
}

const height = (id) => byId(id).getBoundingClientRect().height;

const tableScrolls = () => height("cloth") > height("table") + 0.1;

const overflows = () => tableScrolls() || document.body.offsetHeight > innerHeight + 1;

function largestThatFits() {
  let [low, high] = [SMALLEST, LARGEST + PRECISION];
  while (high - low > PRECISION) {
    const middle = (low + high) / 2;
    apply(middle);
    if (overflows()) high = middle;
    else low = middle;
  }
  return low;
}

/** Twelve cards look better as six and six than as nine and three. */
function evenOut(lists) {
  const columns = lists.map(({ children }) => {
    const lines = new Set([...children].map((item) => item.offsetTop)).size;
    return lines > 1 ? Math.ceil(children.length / lines) : null;
  });
  lists.forEach((list, place) => list.style.setProperty("--columns", columns[place]));
}

export function fitCards({ afresh, mayGrow }) {
  const lists = [...byId("play").querySelectorAll("ul")];
  const scrolled = [scrollY, byId("table").scrollTop];
  for (const list of lists) list.style.removeProperty("--columns");
  const best = largestThatFits();
  if (afresh || best < size || (mayGrow && best > size * WORTH_GROWING)) size = best;
  apply(size);
  evenOut(lists);
  scrollTo(0, scrolled[0]);
  byId("table").scrollTop = scrolled[1];
  // What scrolls must be within reach of the keyboard.
  if (tableScrolls()) byId("table").tabIndex = 0;
  else if (document.activeElement !== byId("table")) byId("table").removeAttribute("tabindex");
}

/** On a small screen, a question must not wait below the edge with nothing to press in sight. */
export function bringChoicesIntoView() {
  const table = byId("table");
  const { top, bottom } = table.getBoundingClientRect();
  const boxes = [...table.querySelectorAll(".ready")].map((card) => card.getBoundingClientRect());
  if (boxes.length && !boxes.some((box) => box.top >= top && box.bottom <= bottom)) {
    table.scrollTop += boxes[0].bottom - bottom + boxes[0].height / 4;
  }
}
