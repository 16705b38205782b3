// Every picture is one of the game's own files, or a deck's image. None comes from a font.

import { keepInStep, make, setText, unbroken } from "./dom.js";

const EMOJI = /(\p{Emoji_Presentation})/u;
const EMOJI_FILE = /^[\da-f-]+\.svg$/;
const SEAT_HUES = [205, 330, 130, 30, 270, 175, 60];

export const address = (file) => `pictures/${file}`;

/** One of the game's own drawings, by name, or Twemoji's drawing of an emoji. */
export function sign(name) {
  const points = [...name.replace("\ufe0f", "")].map((point) => point.codePointAt(0).toString(16));
  return { picture: name, art: [`${/^[a-z-]+$/.test(name) ? name : points.join("-")}.svg`] };
}

/** Settles once every picture on show has come, those behind things included. */
export function allLoaded() {
  const parts = [...document.querySelectorAll("body, #table, #table *, .face")];
  const styles = parts.flatMap((part) => [null, "::before", "::after"].map((side) => getComputedStyle(part, side).backgroundImage));
  const behind = [...new Set(styles.join().match(/http[^")]+/g))].map((src) => Object.assign(new Image(), { src }));
  return Promise.all([...document.images, ...behind].map((image) => image.decode().catch(() => {})));
}

/** A picture with no file is a letter or a number. The game's own drawings can pull a face. */
export function drawPicture(element, { picture = "", art = [], image = "" } = {}, mood = "") {
  const feeling = (file) => (mood && !EMOJI_FILE.test(file) ? file.replace(/svg$/, `${mood}.svg`) : file);
  const sources = image ? [image] : art.map((file) => address(feeling(file)));
  element.dataset.picture = picture;
  element.style.setProperty("--pictures", Math.ceil(Math.sqrt(sources.length)) || 1);
  if (!sources.length) {
    if (element.firstElementChild) element.replaceChildren();
    setText(element, picture);
    return element;
  }
  if (!element.firstElementChild) element.replaceChildren();
  keepInStep(element, sources, {
    name: () => "picture",
    create: () => Object.assign(make("img", ""), { alt: "", draggable: false }),
    update(img, source) {
      if (img.getAttribute("src") !== source) img.src = source;
    },
  });
  return element;
}

export const pictureOf = (className, picture, mood) => drawPicture(make("span", `${className} picture`), picture, mood);

/** Text may hold an emoji, such as the one that stands for a word that must not be written. */
export function drawWords(element, text) {
  if (element.dataset.words === text) return;
  element.dataset.words = text;
  const parts = text.split(EMOJI).map((part, place) => (place % 2 ? pictureOf("inline", sign(part)) : unbroken(part)));
  element.replaceChildren(...parts);
}

export const seatHue = (seat) => SEAT_HUES[seat % SEAT_HUES.length];

/** A child's picture in a ring of their own colour, or a friend's whole figure. */
export function drawFace(element, players, seat, mood = "") {
  const player = players[seat];
  drawPicture(element, player && { ...player, picture: player.picture || [...player.name][0] }, mood);
  element.classList.toggle("friend", Boolean(player && player.friend));
  element.style.setProperty("--seat", seatHue(seat || 0));
  return element;
}
