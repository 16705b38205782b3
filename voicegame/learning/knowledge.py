"""What a child's answers show about each letter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from voicegame.storage.progress import MISSES, Attempt, Exercise, Outcome

SETTLED = 2
"""The highest level that one day's answers can reach."""
KNOWN = 3

_REST_DAYS = (0, 0, 1, 3, 7, 21)
"""By level, the days before a letter is due again. Only an answer that is due raises it."""
_RECENT = 4
_ABOUT_ORDER = (Exercise.AFTER, Exercise.BEFORE, Exercise.RECITE, Exercise.SPELL)


class Status(StrEnum):
    """How a letter is reported to the adult."""

    KNOWN = "known"
    LEARNING = "learning"
    WEAK = "weak"
    NEW = "new"


@dataclass
class Standing:
    """Where a child stands with one letter."""

    level: int = 0
    since: date = date.min
    """The day when the level last changed."""
    asked: int = 0
    right: int = 0
    missed: int = 0
    unheard: int = 0
    recent: tuple[bool, ...] = ()
    """Whether each of the last few answers that count was right."""

    def is_due(self, today: date) -> bool:
        # A clock that was once wrong must not put a letter off for years.
        return abs((today - self.since).days) >= _REST_DAYS[self.level]

    @property
    def recent_misses(self) -> int:
        return self.recent.count(False)

    @property
    def status(self) -> Status:
        if not self.asked:
            return Status.NEW
        if self.level >= KNOWN:
            return Status.KNOWN
        return Status.WEAK if self.recent_misses >= 2 else Status.LEARNING

    def count(self, attempt: Attempt) -> None:
        self.asked += 1
        if attempt.outcome is Outcome.UNHEARD:
            self.unheard += 1
        elif attempt.outcome is Outcome.RIGHT:
            self.right += 1
            self.recent = (*self.recent, True)[-_RECENT:]
            if self.is_due(attempt.day):
                self.level, self.since = min(self.level + 1, len(_REST_DAYS) - 1), attempt.day
        elif attempt.outcome in MISSES:
            self.missed += 1
            self.recent = (*self.recent, False)[-_RECENT:]
            self.level, self.since = min(max(self.level - 1, 0), SETTLED), attempt.day


def standings(letters: Iterable[str], attempts: Iterable[Attempt]) -> dict[str, Standing]:
    """The standing of each of some letters."""
    found = {letter: Standing() for letter in letters}
    for attempt in attempts:
        if attempt.letter in found:
            found[attempt.letter].count(attempt)
    return found


def mix_ups(attempts: Iterable[Attempt], standing: dict[str, Standing]) -> dict[str, int]:
    """Pairs such as "BD" that were swapped twice or more, until both letters are known.

    The commonest comes first. Losing one's place in the alphabet or in a word is not a mix-up.
    """
    swaps = Counter(
        "".join(sorted((attempt.letter, attempt.said)))
        for attempt in attempts
        if attempt.outcome is Outcome.WRONG
        and attempt.exercise not in _ABOUT_ORDER
        and {attempt.letter, attempt.said} <= standing.keys()
    )
    return {
        pair: times
        for pair, times in swaps.most_common()
        if times >= 2 and any(standing[letter].level < KNOWN for letter in pair)
    }
