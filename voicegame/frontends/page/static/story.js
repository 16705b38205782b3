// What has just happened, as one picture: who, which cards, which way, and how it went.
// The picture is whole when it stands still; motion only acts it out.

import { drawCard } from "./cards.js";
import { byId, make, worded } from "./dom.js";
import { drawFace } from "./host.js";

// For each deed: where the cards come from, where they go, and the sign that is put on them.
const DEEDS = {
  asks: { from: "by", to: "other", sign: "?" },
  gives: { from: "by", to: "other" },
  refuses: { from: "by", to: "other", sign: "✕", still: true },
  draws: { from: "place", to: "by" },
  plays: { from: "by" },
  wins: { to: "by", sign: "⭐" },
  builds: { from: "by", sign: "⭐" },
  loses: { to: "by", sign: "😮" },
  passes: { from: "by", sign: "✋", still: true },
  calls: { from: "by", sign: "📣", still: true },
  ties: { sign: "=" },
  right: { from: "by", sign: "✓", still: true },
  wrong: { from: "by", sign: "✕", still: true },
  hint: { sign: "💡" },
  shows: {},
  undoes: { sign: "↩️" },
  hides: { from: "by", sign: "🙈", still: true },
};
const MOST_CARDS = 4;

let drawn = null;

export function drawStory({ game, moment, scene, labels }) {
  const winners = [...scene.players.keys()].filter((seat) => scene.players[seat].winner);
  const subject = [game, moment?.id, winners].join();
  byId("story").hidden = byId("story-title").hidden = !scene.players.length;
  if (subject === drawn) return;
  drawn = subject;
  const picture = moment ? ofMoment(moment, scene.players, labels) : ofWinners(winners, scene.players, labels);
  byId("moment").replaceChildren(...(moment || winners.length ? [picture] : []));
}

function ofMoment(moment, players, labels) {
  const { deed, tiles, by, other, place } = moment;
  const { from, to, sign, still } = DEEDS[deed];
  const end = (who) => {
    if (who === "place") return make("span", "place picture", place);
    return moment[who] == null ? null : face(players, moment[who]);
  };
  const [source, target] = [end(from), end(to)];
  const arrow = (beside) => beside && make("i", still ? "arrow blocked" : "arrow");
  const parts = [source, arrow(source), cards(moment, sign), arrow(target), target];
  const picture = described(deed, labels, {
    BY: players[by]?.name,
    OTHER: players[other]?.name,
    CARDS: tiles.map((tile) => tile.label).join(", "),
  });
  // Two players keep their sides whichever way a card goes, as they do at the top of the page.
  picture.classList.toggle("leftward", other !== null && by > other);
  picture.classList.toggle("moving", Boolean(source || target) && !still);
  picture.append(...parts.filter(Boolean));
  return picture;
}

function cards({ deed, tiles, place }, sign) {
  const all = deed === "builds" || tiles.length <= MOST_CARDS;
  const marked = new Set(tiles.filter((tile) => tile.marked));
  const kept = new Set([...new Set([...marked, ...tiles])].slice(0, MOST_CARDS));
  const shown = tiles.filter((tile) => all || kept.has(tile));
  const list = make("ul", "", ...shown.map((tile) => drawCard(make("li", ""), { ...tile, key: "" })));
  const group = make("div", deed === "builds" ? "cards landscape" : "cards", list);
  if (deed === "builds") group.dataset.setting = place;
  group.style.setProperty("--count", shown.length);
  if (sign) group.append(make("b", "sign picture", sign));
  return group;
}

function ofWinners(seats, players, labels) {
  const picture = described("crowned", labels, { BY: seats.map((seat) => players[seat].name).join(", ") });
  picture.append(...seats.map((seat) => face(players, seat)), make("span", "place picture", "🏆"));
  return picture;
}

const face = (players, seat) => drawFace(make("span", "face picture"), players, seat);

function described(deed, labels, values) {
  const picture = make("div", `picture-of ${deed}`);
  picture.role = "img";
  picture.ariaLabel = worded(labels[`deed-${deed}`], values);
  return picture;
}
