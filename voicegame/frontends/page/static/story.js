// What has just happened, or is being asked, as one picture: who, which cards, which way, and how
// it went. The picture is whole when it stands still; motion only acts it out.

import { drawCard } from "./cards.js";
import { deedOf, moodOf } from "./deeds.js";
import { byId, make, setAria, setClasses, worded } from "./dom.js";
import { address, drawFace, pictureOf, sign } from "./pictures.js";
import { nameOf } from "./seats.js";

const MOST_CARDS = 4;
const MOST_SHOWN = 8;
const FRAMELESS = ["wonders", "rests", "shows", "builds"];

const drawn = new WeakMap();

/** Tells whether there is anything to see. */
export function drawStory(moment, { game, scene, labels }, { winners }) {
  const seats = winners ? [...scene.players.keys()].filter((seat) => scene.players[seat].winner) : [];
  const picture = () => (moment ? ofMoment(moment, scene.players, labels) : ofWinners(seats, scene.players, labels));
  return show(byId("moment"), (moment || winners) && [game, moment, seats], picture);
}

export function drawPrompt(moment, { scene, labels }) {
  byId("prompt").hidden = !show(byId("prompt"), moment, () => ofMoment(moment, scene.players, labels));
}

function show(frame, subject, picture) {
  const now = JSON.stringify(subject || null);
  if (now !== drawn.get(frame)) frame.replaceChildren(...(subject ? [picture()] : []));
  drawn.set(frame, now);
  return Boolean(subject);
}

function ofMoment(moment, players, labels) {
  const { deed, tiles, by, other, place } = moment;
  const { from, to, still } = deedOf(moment);
  const end = (who) => {
    if (who === "place") return pictureOf("place", place);
    return moment[who] == null ? null : face(players, moment[who], moodOf(moment, moment[who]));
  };
  const [source, target] = [end(from), end(to)];
  const arrow = (beside) => beside && !still && make("i", "arrow");
  const group = cards(moment);
  const parts = [source, arrow(source), group, arrow(target), target].filter(Boolean);
  const picture = described(deed, labels, {
    BY: nameOf(players, by),
    OTHER: nameOf(players, other),
    CARDS: tiles.map((tile) => tile.label).join(", "),
  });
  // Two players keep their sides whichever way a card goes, as they do at the table, where the first sits nearest.
  setClasses(picture, { leftward: other !== null && by > other, upward: other !== null && by < other, frameless: FRAMELESS.includes(deed) });
  const count = group.firstElementChild.childElementCount;
  const arrows = parts.filter((part) => part.matches(".arrow")).length;
  // Its size in cards, lying or upright, from which the styles work out how large it can be.
  const [ofCards, ofTheRest] = [Math.max(count, 1) * 0.95, (parts.length - 1 - arrows) * 0.95 + arrows * 0.4];
  picture.style.setProperty("--span", ofCards + ofTheRest + 0.4);
  if (parts.length > 1 && deed !== "builds") {
    picture.style.setProperty("--upright-width", ofCards + 0.45);
    picture.style.setProperty("--upright-height", ofTheRest + 1.6);
  }
  picture.style.setProperty("--count", count);
  if (moment.land) picture.style.setProperty("--land", `url(${address(moment.land)})`);
  picture.append(...parts);
  return picture;
}

function cards({ deed, tiles, pointing }) {
  const most = { builds: Infinity, shows: MOST_SHOWN, wonders: MOST_SHOWN }[deed] || MOST_CARDS;
  const kept = new Set([...new Set([...tiles.filter((tile) => tile.marked), ...tiles])].slice(0, most));
  const { moods, sign: mark } = deedOf({ deed });
  const items = tiles.filter((tile) => kept.has(tile) && !pointing).map((tile) => drawCard(make("li", ""), { ...tile, key: "", mood: moods.cards }));
  const group = make("div", items.length ? "cards" : "cards none", make("ul", "", ...items));
  if (mark) group.append(pictureOf("sign", sign(mark)));
  return group;
}

function ofWinners(seats, players, labels) {
  const picture = described("crowned", labels, { BY: seats.map((seat) => players[seat].name).join(", ") });
  picture.append(...seats.map((seat) => face(players, seat, "glad")), pictureOf("place", sign("🏆")));
  picture.style.setProperty("--span", seats.length + 1);
  return picture;
}

const face = (players, seat, mood) => drawFace(make("span", "face picture"), players, seat, mood);

function described(deed, labels, values) {
  const picture = make("div", `picture-of ${deed}`);
  picture.setAttribute("role", "img");
  setAria(picture, "label", worded(labels[`deed-${deed}`], values));
  return picture;
}
