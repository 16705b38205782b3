// For each deed: where its cards come from and go to, the sign on them, and how everyone takes it.

const DEEDS = {
  asks: { from: "by", to: "other", sign: "question", moods: { by: "keen", other: "wow" } },
  gives: { from: "by", to: "other", flies: true, moods: { by: "sad", other: "glad" } },
  refuses: { from: "by", to: "other", sign: "no", still: true, moods: { by: "keen", other: "sad" } },
  draws: { from: "place", to: "by", flies: true, moods: { by: "wow" } },
  plays: { from: "by", flies: true, moods: { cards: "glad" } },
  wins: { to: "by", sign: "⭐", flies: true, moods: { by: "glad", cards: "glad" } },
  builds: { from: "by", sign: "⭐", still: true, moods: { by: "glad", cards: "glad" } },
  loses: { to: "by", sign: "😮", moods: { by: "sad", cards: "keen" } },
  passes: { from: "by", sign: "✋", still: true },
  calls: { from: "by", sign: "📣", still: true, moods: { by: "glad" } },
  ties: { sign: "tie", moods: { cards: "wow" } },
  right: { from: "by", sign: "yes", still: true, moods: { by: "glad", cards: "glad" } },
  wrong: { from: "by", sign: "no", still: true, moods: { by: "sad", cards: "sad" } },
  hint: { sign: "💡", moods: { cards: "keen" } },
  shows: { moods: { cards: "glad" } },
  hides: { from: "by", sign: "🙈", still: true },
  undoes: { sign: "undo" },
  wonders: { sign: "question" },
  rests: {},
};

export const deedOf = ({ deed }) => ({ moods: {}, ...DEEDS[deed] });

export function moodOf(moment, seat) {
  const { moods } = deedOf(moment);
  return (moment.by === seat && moods.by) || (moment.other === seat && moods.other) || "";
}
