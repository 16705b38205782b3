// Cards that belong together, under a heading.

import { drawCard, isGap } from "./cards.js";
import { copyOf, fill, keepInStep, make, setAction, setAria, setClasses } from "./dom.js";
import { address, drawFace, drawPicture } from "./pictures.js";

const HUES = [45, 200, 110, 265, 15, 330, 170, 230];
const SMALLEST_GRID = 8;

export const hueAt = (place) => HUES[place % HUES.length];

export function drawRows(parent, rows, frame) {
  keepInStep(parent, rows, {
    name: (row) => row.title.replace(/\d+/g, ""),
    create: () => copyOf("row").firstElementChild,
    update: (element, row) => drawRow(element, row, frame),
  });
}

function drawRow(element, row, { scene, labels }) {
  const { title, hue = hueAt(0), owner, land, complete = false, tiles, opener, open, planet } = row;
  const [heading, list, tab] = element.children;
  fill(heading, { title, whose: complete && owner != null ? ` (${scene.players[owner].name})` : "" });
  drawPicture(heading.querySelector(".emblem"), row);
  drawFace(heading.querySelector(".face"), scene.players, owner, complete ? "glad" : "");
  heading.hidden = !title;
  // Fifteen times "empty place" would tell a listener nothing.
  setAria(list, "hidden", (tiles.every(isGap) && !list.contains(document.activeElement)) || null);
  setClasses(element, {
    complete,
    planet,
    open,
    land,
    duel: owner != null && tiles.length === 2 && tiles[0].faceDown && !tiles[1].faceDown,
    pictured: row.picture || row.image || owner != null,
    grid: tiles.length >= SMALLEST_GRID && tiles.some((tile) => tile.faceDown || isGap(tile)) && !land,
  });
  tab.hidden = opener === undefined;
  setAction(tab, opener);
  setAria(tab, "label", `${title}, ${labels.open}`);
  element.style.setProperty("--hue", hue);
  element.style.setProperty("--count", tiles.length);
  element.style.setProperty("--square", Math.ceil(Math.sqrt(tiles.length)));
  element.style.setProperty("--land", land ? `url(${address(land)})` : "");
  keepInStep(list, tiles, {
    // A place on the table stays, whichever card lies in it. Only loose choices come and go.
    name: (tile) => tile.name || ("group" in tile ? tile.key : "place"),
    create: () => make("li", ""),
    update: (item, tile, place) => drawCard(item, tile).style.setProperty("--place", place),
  });
}
