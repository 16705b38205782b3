// A word or a sentence to be read.

import { byId, make, setAria, setClasses } from "./dom.js";

const BRAILLE = /[\u2800-\u28ff]/;

let drawn = "";

export function drawWriting({ writing = [], currentWord = null }) {
  const line = byId("writing");
  const subject = JSON.stringify([writing, currentWord]);
  line.hidden = !writing.length;
  if (subject === drawn) return;
  drawn = subject;
  const words = writing.map((pieces, place) => {
    const word = make("span", "written", ...pieces.map(drawPiece));
    setClasses(word, { current: place === currentWord, done: place < currentWord });
    return word;
  });
  line.replaceChildren(...words.flatMap((word) => [word, " "]));
  line.classList.toggle("lone", words.length === 1);
  line.style.setProperty("--letters", Math.max(1, ...words.map((word) => word.textContent.length)));
  // A screen reader would say the answer, but a braille display must have its cells.
  setAria(line, "hidden", BRAILLE.test(line.textContent) ? null : true);
}

function drawPiece({ text, silent, marked }) {
  const piece = make("span", "piece", text);
  setClasses(piece, { silent, taught: marked, long: text.length > 1, sounded: !silent && /\p{L}/u.test(text) });
  return piece;
}
