// What is meant for the adult: warnings, downloads, and the way to their own page.

import { byId, keepInStep, make, setAria, setText } from "./dom.js";
import { small } from "./fit.js";

// The question is written out in words, which keeps out a child who cannot read.
const SUM = "56";

let wrongSum = "";
let newest = null;
let afterTheSum = null;

export function drawBulletin({ notices, download, labels, question }) {
  const [list, fold] = [byId("bulletin").firstElementChild, byId("fold-notices")];
  // On a small screen, a warning would take the place of the child's question.
  if (notices.length && notices.at(-1) !== newest) unfold(question.id === null || !small.matches);
  newest = notices.at(-1);
  fold.hidden = !notices.length;
  keepInStep(list, notices, {
    name: (text) => text,
    create: () => make("li", ""),
    update: setText,
  });
  const [words, bar] = byId("download").children;
  byId("download").hidden = !download;
  setText(words, download ? download.text : "");
  if (!download || download.percent === null) bar.removeAttribute("value");
  else bar.value = download.percent;
  wrongSum = labels["not-the-sum"];
}

function unfold(open) {
  const list = byId("bulletin").firstElementChild;
  setAria(byId("fold-notices"), "expanded", open);
  list.className = open ? "open" : "unseen";
  // What may scroll must be within reach of the keyboard.
  list.tabIndex = open ? 0 : -1;
}

/** Do something once the sum has been answered. */
export function askForAnAdult(then) {
  afterTheSum = then;
  byId("more").close();
  byId("sum").form.reset();
  byId("sum").setCustomValidity("");
  byId("gate").showModal();
}

export function listenToAdults(layOut) {
  const [sum, fold] = [byId("sum"), byId("fold-notices")];
  fold.onclick = () => {
    unfold(fold.getAttribute("aria-expanded") !== "true");
    layOut();
  };
  sum.oninput = () => sum.setCustomValidity("");
  sum.form.querySelector("[type=button]").onclick = () => byId("gate").close();
  sum.form.onsubmit = (event) => {
    event.preventDefault();
    if (sum.value.trim() === SUM) {
      byId("gate").close();
      afterTheSum();
    } else {
      sum.setCustomValidity(wrongSum);
      sum.reportValidity();
    }
  };
}
