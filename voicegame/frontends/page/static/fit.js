// Cards are as large as they can be with the whole turn in view, and never too small to press.

import { byId } from "./dom.js";

// In rem, so that they follow the reader's own text size.
const SMALLEST = 4;
const SMALLEST_ON_A_PHONE = 2.75;
const SMALLEST_WITH_A_WORD = 5;
const LARGEST = 11;
const PRECISION = 0.125;

const phone = matchMedia("(width < 37.5rem), (height < 32rem)");

let size = LARGEST;
let fitted = {};

function apply(rem) {
  byId("table").style.setProperty("--card", `${rem}rem`);
}

const height = (id) => byId(id).getBoundingClientRect().height;

const tableScrolls = () => height("cloth") > height("table") + 0.1;

function largestThatFits(least) {
  let [low, high] = [least, LARGEST + PRECISION];
  while (high - low > PRECISION) {
    const middle = (low + high) / 2;
    apply(middle);
    if (tableScrolls()) high = middle;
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

/** The size is settled again only when the cards need more room, or the table is another one. */
export function fitCards({ scene, notices, download }, { afresh = false } = {}) {
  const table = byId("table");
  const lists = [...byId("play").querySelectorAll("ul")];
  const open = byId("hand").querySelector(".open .title")?.textContent;
  const now = {
    table: [scene.title, table.matches(".bare"), table.matches(".only-board"), !byId("choices").firstChild].join(),
    contents: [...lists.map((list) => list.childElementCount), open, byId("choices").textContent].join(),
    room: [byId("typing").hidden, notices.length, !download].join(),
  };
  if (!afresh && JSON.stringify(now) === JSON.stringify(fitted)) return;
  const anew = afresh || now.table !== fitted.table || !scene.players.length;
  const scrolled = table.scrollTop;
  const worded = byId("play").querySelector(":is(#hand, #choices) .card:not(.wordless)");
  const least = worded ? SMALLEST_WITH_A_WORD : phone.matches ? SMALLEST_ON_A_PHONE : SMALLEST;
  fitted = now;
  for (const list of lists) list.style.removeProperty("--columns");
  table.classList.remove("folded");
  apply(least);
  table.classList.toggle("folded", tableScrolls() && byId("hand").querySelectorAll(".row").length > 1);
  const best = largestThatFits(least);
  size = anew ? best : Math.max(least, Math.min(size, best));
  apply(size);
  evenOut(lists.filter((list) => !list.closest("#hand .row:only-child")));
  table.scrollTop = scrolled;
  // What scrolls must be within reach of the keyboard.
  if (tableScrolls()) table.tabIndex = 0;
  else if (document.activeElement !== table) table.removeAttribute("tabindex");
}

const choiceKeys = (frame) => frame?.question?.options.map((option) => option.key).join();

/** Where the table scrolls, the focus stays in sight, or else something that can be pressed. */
export function bringIntoView(frame, before) {
  const table = byId("table");
  if (before && choiceKeys(frame) === choiceKeys(before) && frame.moment?.id === before.moment?.id) return;
  const { top, bottom } = table.getBoundingClientRect();
  const visible = (selector) => [...table.querySelectorAll(selector)].filter((card) => card.offsetParent);
  const wanted = [".card:focus-visible", ".ready.hinted", ".ready"].map(visible).find((cards) => cards.length) ?? [];
  const boxes = wanted.map((card) => card.getBoundingClientRect());
  if (boxes.length && !boxes.some((box) => box.top >= top && box.bottom <= bottom)) {
    wanted[0].scrollIntoView({ block: "nearest" });
  }
}
