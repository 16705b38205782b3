// Cards are as large as they can be with the whole turn in view, and never too small to press.

import { byId, isShown } from "./dom.js";

// In rem, so that they follow the reader's own text size.
const SMALLEST = 4;
const SMALLEST_ON_A_PHONE = 2.75;
const SMALLEST_WITH_A_LABEL = 4;
const PRECISION = 0.25;
const NARROWEST_LABEL = 0.7;

export const small = matchMedia("(max-width: 37.49rem), (max-height: 31.99rem)");
const upright = matchMedia("(orientation: portrait)");

let size = Infinity;
let fitted = {};

const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
const all = (selector) => [...byId("table").querySelectorAll(selector)].filter(isShown);

function apply(width) {
  byId("table").style.setProperty("--card", `${width}rem`);
  byId("table").classList.toggle("tiny", width < SMALLEST_WITH_A_LABEL);
}

function overflows() {
  const [cloth, middle] = [byId("cloth"), byId("middle")];
  return cloth.offsetHeight > byId("table").clientHeight + 1 || middle.scrollWidth > middle.clientWidth + 1;
}

/** Each try lays the table out, so the first are at the last size, which is most often still right. */
function largestThatFits(least, most) {
  const widthAt = (step) => least + step * PRECISION;
  const last = Math.round((size - least) / PRECISION);
  let [low, high] = [0, Math.floor((most - least) / PRECISION)];
  const likeliest = [Math.min(last + 1, high), last];
  while (low < high) {
    const step = likeliest.find((each) => each > low && each <= high) || Math.ceil((low + high) / 2);
    apply(widthAt(step));
    if (overflows()) high = step - 1;
    else low = step;
  }
  return widthAt(low);
}

/** Places are learnt by heart, so a grid's columns depend only on the screen and on its count. */
function columnsFor(count, width, height) {
  const worth = (columns) => {
    const lines = Math.ceil(count / columns);
    return Math.min(width / columns, height / lines / 1.2) * (count % columns ? 1 : 1.12);
  };
  return Array.from({ length: count }, (_, place) => place + 1).reduce((best, each) => (worth(each) > worth(best) ? each : best));
}

/** Twelve cards look better as six and six than as nine and three. */
function evenOut(lists) {
  const columns = lists.map(({ children }) => {
    const lines = new Set([...children].map((item) => item.offsetTop)).size;
    return lines > 1 ? Math.ceil(children.length / lines) : "";
  });
  lists.forEach((list, place) => list.style.setProperty("--columns", columns[place]));
}

/** A word is never cut in two. It is narrowed, and if that is not enough its picture stands alone. */
function fitLabels() {
  const labels = all(".card:not(.word):not(.wordless) .label");
  const ratios = labels.map((label) => Math.min(1, (label.parentElement.clientWidth - 2) / label.offsetWidth));
  labels.forEach((label, place) => label.style.setProperty("--narrow", ratios[place] < NARROWEST_LABEL ? 0 : ratios[place]));
}

function measure(element, name) {
  element.style.setProperty(`--${name}-width`, `${element.clientWidth}px`);
  element.style.setProperty(`--${name}-height`, `${element.clientHeight}px`);
}

/** The picture of a moment stands upright wherever that makes it larger. */
function fitStory() {
  const [story, picture] = [byId("moment"), byId("moment").firstChild];
  measure(story, "story");
  if (!picture) return;
  const [width, height] = [story.clientWidth, story.clientHeight];
  const [span, across, down] = ["--span", "--upright-width", "--upright-height"].map((name) => +picture.style.getPropertyValue(name));
  picture.classList.toggle("upright", down > 0 && Math.min(width / across, height / down) > Math.min(width / span, height * 0.72) * 1.15);
}

/** The size is settled again only when the cards need more room, or the table is another one. */
export function fitCards({ scene, notices, download }, { afresh = false } = {}) {
  const table = byId("table");
  const count = (selector) => table.querySelectorAll(selector).length;
  const now = {
    table: [scene.title, ...[".alone", ".finale", ".centred"].map((mode) => table.matches(mode)), byId("ask").hidden].join(),
    contents: [count(".row"), count(".row li"), ...["spread", "choices", "writing"].map((id) => byId(id).textContent)].join(),
    room: [byId("story").hidden, byId("typing").hidden, notices.length, !download, table.clientHeight].join(),
  };
  if (afresh || JSON.stringify(now) !== JSON.stringify(fitted)) {
    resize(afresh || now.table !== fitted.table || !table.matches(".steady") || byId("hand").matches(".sets"));
  }
  fitted = now;
  fitStory();
  fitLabels();
}

function resize(anew) {
  const table = byId("table");
  const [width, height] = [table.clientWidth, table.clientHeight];
  const lists = all("#spread .row:not(.grid) ul, #choices .row:not(.grid) ul");
  const scroller = table.querySelector(".scroller");
  const scrolled = anew || !scroller ? 0 : scroller.scrollTop;
  if (scroller) scroller.classList.remove("scroller");
  table.classList.remove("scrolls");
  for (const part of table.querySelectorAll(".around-scroller")) part.classList.remove("around-scroller");
  measure(table, "table");
  table.style.setProperty("--in-hand", byId("hand").querySelectorAll("li").length || 1);
  for (const list of lists) list.style.removeProperty("--columns");
  for (const grid of all("#spread .grid")) {
    const [across, down] = upright.matches ? [width, height * 0.8] : [width * 0.66, height];
    const shared = byId("hand").hidden ? 1 : 2;
    grid.style.setProperty("--columns", columnsFor(grid.children[1].childElementCount, across, down / shared));
  }
  const least = small.matches ? SMALLEST_ON_A_PHONE : SMALLEST;
  // A story's cast may have the whole landscape.
  const share = document.body.matches(".scenic") && !table.querySelector(".ready") ? 0.6 : 0.41;
  const most = Math.min((Math.min(width, height) * share) / rem(), anew ? Infinity : size);
  size = largestThatFits(least, Math.max(least, most));
  apply(size);
  byId("further").hidden = !overflows();
  if (byId("further").hidden) evenOut(lists);
  else scrollTheFullest(scrolled);
}

/** Only the fullest part scrolls, so that the question stays in view. */
function scrollTheFullest(scrolled) {
  const parts = all("#spread, #hand > .rows, #choices");
  const fullest = parts.sort((one, other) => other.offsetHeight - one.offsetHeight)[0];
  byId("further").hidden = !fullest;
  if (!fullest) return;
  byId("table").classList.add("scrolls");
  fullest.classList.add("scroller");
  for (let part = fullest.parentElement; part.id !== "cloth"; part = part.parentElement) part.classList.add("around-scroller");
  fullest.scrollTop = scrolled;
  const [table, { right, bottom }] = [byId("table"), fullest.getBoundingClientRect()];
  const { left, top } = table.getBoundingClientRect();
  Object.assign(byId("further").style, { top: `${bottom - top - table.clientTop}px`, left: `${right - left - table.clientLeft}px` });
}

/** To the next cards, and from the last of them back to the first. */
export function scrollFurther() {
  const part = byId("table").querySelector(".scroller");
  const atEnd = part.scrollTop + part.clientHeight >= part.scrollHeight - 2;
  const { bottom, top } = part.getBoundingClientRect();
  const cut = [...part.querySelectorAll(".card")].map((card) => card.getBoundingClientRect()).find((box) => box.bottom > bottom);
  part.scrollTop = atEnd ? 0 : part.scrollTop + Math.max(cut ? cut.top - top - 2 : part.clientHeight, 24);
}

const choiceKeys = (frame) => frame.question.options.map((option) => option.key).join();

/** Where cards scroll, the focus stays in sight, or else something that can be pressed. */
export function bringIntoView(frame, before) {
  const part = byId("table").querySelector(".scroller");
  if (!part || (before && choiceKeys(frame) === choiceKeys(before) && frame.moment.id === before.moment.id)) return;
  if (before && part.id === "choices") part.scrollTop = 0;
  const { top, bottom } = part.getBoundingClientRect();
  const within = (selector) => [...part.querySelectorAll(selector)];
  const wanted = [".ready:focus", ".ready.hinted", ".ready"].map(within).find((cards) => cards.length) || [];
  const boxes = wanted.map((card) => card.getBoundingClientRect());
  if (boxes.length && !boxes.some((box) => box.top >= top && box.bottom <= bottom)) {
    wanted[0].scrollIntoView({ block: "nearest" });
  }
}
