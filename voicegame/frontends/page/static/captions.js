// The captions, which are a live region even when they are not on show.
//
// Chromium tells a screen reader of new text nodes in any order. So lines that arrive together
// form a passage, whose text is given to the reader as one node, and to the eye line by line.

import { byId, copyOf, keepInStep, make, replay, setAria, setClasses, setText } from "./dom.js";
import { drawWords } from "./pictures.js";

let passages = [];

function intoPassages(captions) {
  const known = new Set(passages.flatMap(({ lines }) => lines.map((line) => line.id)));
  const fresh = [];
  for (const line of captions.filter(({ id }) => !known.has(id))) {
    const { id, language } = line;
    if (!fresh.length || fresh.at(-1).language !== language) fresh.push({ id, language, lines: [] });
    fresh.at(-1).lines.push(line);
  }
  const current = new Set(captions.map((line) => line.id));
  return [...passages, ...fresh]
    .map((passage) => ({ ...passage, lines: passage.lines.filter(({ id }) => current.has(id)) }))
    .filter(({ lines }) => lines.length);
}

function drawPassage(element, { language, lines }, latest) {
  const [read, seen] = element.children;
  if (language) element.lang = language;
  setText(read, lines.map((line) => line.read).join(" "));
  keepInStep(seen, lines, {
    name: (line) => line.id,
    create: () => make("p", ""),
    update(paragraph, { id, text }) {
      drawWords(paragraph, text);
      setClasses(paragraph, { latest: id === latest.id });
    },
  });
}

/** The region is off while the game's own voice speaks, so that nothing is heard twice. */
export function drawCaptions({ captions, voiced }) {
  const log = byId("captions");
  const newest = log.lastElementChild;
  const latest = captions.at(-1);
  setAria(log, "live", voiced ? "off" : "polite");
  passages = intoPassages(captions);
  keepInStep(log, passages, {
    name: (passage) => passage.id,
    create: () => copyOf("passage").firstElementChild,
    update: (element, passage) => drawPassage(element, passage, latest),
  });
  if (log.lastElementChild === newest) return;
  showNewestCaption();
  replay(byId("fox").querySelector(".mouth"));
}

export function showNewestCaption() {
  const log = byId("captions");
  // The question comes last, so it is the end that must be in view.
  log.scrollTop = log.scrollHeight;
}
