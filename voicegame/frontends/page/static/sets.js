// Cards that come in sets. The hand holds only the child's own, and one set at a time is laid
// out in the middle, where its missing cards can be asked for. Any other set is one press away.

import { sign } from "./pictures.js";

const FEWEST_TO_FOLD = 13;

// Which set each holder has laid out, and the last hint followed. The tab's history keeps it over a reload.
const { chosen = {}, followed = null } = history.state || {};
let lastHint = followed;

export const isInSets = (hand) => hand.some((row) => row.tiles.some((tile) => tile.empty && tile.key));

/** The hand's groups, and the set that is laid out, if a card of any is wanted now. */
export function foldHand(hand, moment, redraw) {
  const held = (row) => row.tiles.filter((tile) => !tile.empty);
  const groups = hand.map((row) => ({ ...row, set: row, tiles: held(row).map((tile) => ({ ...tile, name: tile.label })) }));
  return withOneOpen(groups.filter((group) => group.tiles.length), moment, redraw);
}

/** Many options under headings, with no hand to choose by, are folded in the same way. */
export function foldOptions(rows, board, { moment, labels }, redraw) {
  if (rows.filter((row) => row.title).length < 2 || rows.flatMap((row) => row.tiles).length < FEWEST_TO_FOLD) return null;
  const groups = rows.map((row) => {
    const emblem = row.title ? board.find(({ title }) => title === row.title) || row.tiles[0] : sign("question");
    const { picture, art, image, land, hue } = emblem;
    const title = row.title || labels["something-else"];
    const set = { title, picture, art, image, land, hue, tiles: row.tiles.map((tile) => ({ ...tile, empty: true })) };
    return { ...set, set, holder: null, tiles: [{ label: title, picture, art, image }] };
  });
  return withOneOpen(groups, moment, redraw);
}

/** The set that a new hint points to, else the one that its holder chose, else that of the first choice. */
function withOneOpen(groups, moment, redraw) {
  const wanted = (group) => group.set.tiles.filter((tile) => tile.empty && tile.action);
  const usable = groups.filter((group) => wanted(group).length);
  const hinted = moment.id !== lastHint && usable.find((group) => group.set.tiles.some((tile) => tile.hinted));
  const rank = (group) => Math.min(...wanted(group).map((tile) => tile.rank));
  const best = [...usable].sort((one, other) => rank(one) - rank(other))[0];
  const open = hinted || usable.find((group) => group.title === chosen[group.holder]) || best;
  if (open) remember(open, hinted ? moment.id : lastHint);
  const opener = (group) => () => {
    remember(group, lastHint);
    redraw();
  };
  return {
    laidOut: open ? [{ ...open.set, complete: false, land: open.land || "land-meadow.svg" }] : [],
    groups: groups.map((group) => ({
      ...group,
      land: "",
      open: group === open,
      opener: usable.includes(group) ? group !== open && opener(group) : undefined,
    })),
  };
}

function remember({ holder, title }, hint) {
  if (chosen[holder] === title && lastHint === hint) return;
  [chosen[holder], lastHint] = [title, hint];
  history.replaceState({ chosen, followed: hint }, "");
}
