// Who sits at the table, with their cards and what they have won. A team shares one bench.

import { moodOf } from "./deeds.js";
import { byId, copyOf, fill, keepInStep, make, setClasses, setText } from "./dom.js";
import { drawFace, drawPicture } from "./pictures.js";

const WIDEST_FAN = 7;
const LONGEST_SHELF = 13;
const MOST_AT_EASE = 3;

export const isShelf = (row) => row.area === "board" && row.owner !== null && !row.complete;

export const nameOf = (players, seat) => (players[seat] ? players[seat].name : "");

export function drawSeats(frame) {
  const { players } = frame.scene;
  const benches = new Map();
  players.forEach((player, seat) => {
    const name = player.team === null ? player.name : `team ${player.team}`;
    benches.set(name, [...(benches.get(name) || []), { ...player, seat }]);
  });
  byId("players").hidden = !players.length;
  byId("players").classList.toggle("crowded", players.length > MOST_AT_EASE);
  keepInStep(byId("players"), [...benches], {
    name: ([name]) => name,
    create: () => copyOf("bench").firstElementChild,
    update: (bench, [, sitters]) => drawBench(bench, sitters, frame),
  });
}

function drawBench(bench, sitters, { scene, moment, labels }) {
  keepInStep(bench.firstElementChild, sitters, {
    name: (player) => player.name,
    create: () => copyOf("player").firstElementChild,
    update(item, { name, status, active, winner, seat }) {
      fill(item, { name, status, note: (winner && labels.winner) || (active && labels.active) || "" });
      drawFace(item.querySelector(".face"), scene.players, seat, winner ? "glad" : moodOf(moment, seat));
      setClasses(item, { active, winner });
      item.dataset.seat = seat;
    },
  });
  const [{ cards, points, seat }] = sitters;
  const [held, stars, shelf] = bench.querySelector(".counts").children;
  for (const [part, count] of [[held, cards], [stars, points]]) {
    part.hidden = count === null || (part === held && scene.players.some(({ winner }) => winner));
    setText(part.lastElementChild, count === null ? "" : `${count}`);
  }
  const backs = Array.from({ length: Math.min(cards || 0, WIDEST_FAN) }, (_, place) => place);
  keepInStep(held.firstElementChild, backs, {
    name: () => "back",
    create: () => make("i", ""),
    update: (back, place) => back.style.setProperty("--turn", place - (backs.length - 1) / 2),
  });
  const won = scene.rows.find((row) => isShelf(row) && row.owner === seat);
  shelf.hidden = !won;
  const tiles = won ? won.tiles : [];
  keepInStep(shelf, tiles.slice(-LONGEST_SHELF), {
    name: (tile) => tile.label,
    create: () => make("span", "picture"),
    update: (item, tile) => drawPicture(item, { ...tile, picture: tile.picture || [...tile.label][0] }),
  });
  fill(bench, { won: tiles.length ? `${won.title}: ${tiles.map((tile) => tile.label).join(", ")}` : "" });
  bench.classList.toggle("team", sitters.length > 1);
}
