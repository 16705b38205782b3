// Captions and high contrast: what the game suggests, unless somebody at the page has chosen.

import { byId, setClasses } from "./dom.js";

const COOKIE = "voicegame-captions";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

const moreContrast = matchMedia("(prefers-contrast: more)");
// The page's port changes at every start, and only a cookie is kept from one port to the next.
const chosen = document.cookie.includes(`${COOKIE}=on`) ? { captions: true } : {};

export function looksOf({ scene, voiced }) {
  return { captions: !voiced, contrast: scene.highContrast || moreContrast.matches, ...chosen };
}

export function switchLook(look, frame) {
  chosen[look] = !looksOf(frame)[look];
  document.cookie = `${COOKIE}=${chosen.captions ? "on" : "off"}; path=/; max-age=${YEAR_SECONDS}; samesite=strict`;
}

export function drawLooks(frame) {
  const { captions, contrast } = looksOf(frame);
  // These words are for whoever can read.
  const captioned = captions || frame.scene.alarm || frame.closed || frame.question.freeText;
  setClasses(document.body, { captioned, contrast, alarm: frame.scene.alarm, joined: frame.scene.lettering === "joined" });
  byId("bubble").classList.toggle("unseen", !captioned);
  byId("captions").tabIndex = captioned ? 0 : -1;
}
