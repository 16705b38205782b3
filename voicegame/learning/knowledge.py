"""What a child's answers show about each item of each skill."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache, cached_property
from itertools import islice

from voicegame.language.locale import Locale
from voicegame.learning.course import course_of
from voicegame.learning.skills import SKILL_OF, Skill, item_of, items
from voicegame.storage.progress import MISSES, Attempt, Exercise, Outcome

SETTLED = 2
"""The highest level that one day's answers can reach. A probe that is right reaches it at once."""
KNOWN = 3
STUCK_AFTER = 8
"""An item that was asked this often, and is not settled, will take a while."""

_REST_DAYS = (0, 0, 1, 3, 7, 21)
"""By level, the days before an item is due again. Only an answer that is due raises it."""
_TOP = len(_REST_DAYS) - 1
_LONGEST_REST_DAYS = 400
"""A longer gap is more likely to be a wrong clock than a child's long memory."""
_RECENT = 4
_PACE_FROM, _PACE_OVER, _MISSES_IF_QUICK = 12, 132, 0.1
_RIGHT = Outcome.RIGHT
_NO_MIX_UP = (Exercise.AFTER, Exercise.BEFORE, Exercise.RECITE, Exercise.SPELL, Exercise.SOUNDS)


class Status(StrEnum):
    """How an item is reported to the adult."""

    KNOWN = "known"
    LEARNING = "learning"
    WEAK = "weak"
    NEW = "new"


@dataclass(slots=True)
class Standing:
    """Where a child stands with one item."""

    level: int = 0
    since: date = date.min
    """The day when the level last changed."""
    asked: int = 0
    right: int = 0
    """Only the answers that were heard plainly."""
    missed: int = 0
    unheard: int = 0
    missed_probes: int = 0
    recent: tuple[bool, ...] = ()
    """Whether each of the last few answers that count was right."""
    was_known: bool = False
    """A probe that is right shows that it was known already."""

    def is_due(self, today: date) -> bool:
        # A clock that was once wrong must not put an item off for years.
        return abs((today - self.since).days) >= _REST_DAYS[self.level]

    @property
    def recent_misses(self) -> int:
        return self.recent.count(False)

    @property
    def is_long_known(self) -> bool:
        return self.level == _TOP and not self.recent_misses

    @property
    def is_open(self) -> bool:
        """It is being learnt. A probe that was missed has opened nothing."""
        # A child whom the game seldom hears must not be held at the same four things for ever.
        is_only_unheard = self.asked >= STUCK_AFTER and not self.missed and self.level < SETTLED
        return self.asked > self.missed_probes and not self.was_known and not is_only_unheard

    @property
    def is_unopened(self) -> bool:
        """To ask it is to open it."""
        return not (self.is_open or self.was_known)

    @property
    def status(self) -> Status:
        if not self.asked:
            return Status.NEW
        if self.level >= KNOWN:
            return Status.KNOWN
        return Status.WEAK if self.recent_misses >= 2 else Status.LEARNING

    def count(self, attempt: Attempt) -> None:
        self.asked += 1
        outcome = attempt.outcome
        if outcome is _RIGHT and attempt.agreed:
            # Some children agree to everything, so this takes an item over its first step only.
            self.level = max(self.level, 1)
        elif outcome is _RIGHT:
            self.right += 1
            self.recent = (*self.recent[1 - _RECENT :], True)
            rest = (attempt.day - self.since).days
            if self.level >= SETTLED and rest > _LONGEST_REST_DAYS:
                self.since = attempt.day
            elif max(rest, 0) >= _REST_DAYS[self.level]:
                raised = min(self.level + 1, _TOP)
                self.level, self.since = max(raised, SETTLED * attempt.probe), attempt.day
                self.was_known |= self.level >= KNOWN or attempt.probe
        elif outcome in MISSES:
            self.missed += 1
            self.missed_probes += attempt.probe
            self.recent = (*self.recent[1 - _RECENT :], False)
            self.level, self.since = min(max(self.level - 1, 0), SETTLED), attempt.day
        elif outcome is Outcome.UNHEARD:
            self.unheard += 1


def count(locale: Locale, of_its_skill: Mapping[str, Standing], attempt: Attempt) -> None:
    """A word that is read also reviews its other units, if they are settled already."""
    item = item_of(attempt.exercise, attempt.unit, attempt.step)
    if standing := of_its_skill.get(item):
        standing.count(attempt)
    if attempt.exercise is Exercise.READ and attempt.outcome is _RIGHT:
        word = course_of(locale).words.get(attempt.unit)
        for unit in word.needs - {item} if word else ():
            if of_its_skill[unit].level >= SETTLED:
                of_its_skill[unit].count(attempt)


def standings(of: Iterable[str], attempts: Iterable[Attempt]) -> dict[str, Standing]:
    """The standing of each of some letters, from answers of any skill."""
    found = {item: Standing() for item in of}
    for attempt in attempts:
        if standing := found.get(attempt.unit):
            standing.count(attempt)
    return found


class Knowledge:
    """One child's standings in one language, worked out for a skill when it is first needed."""

    def __init__(self, locale: Locale, attempts: Sequence[Attempt]) -> None:
        self._locale = locale
        self._in_order = attempts
        self.attempts: dict[Skill, list[Attempt]] = {skill: [] for skill in Skill}
        of_exercise = {exercise: self.attempts[skill] for exercise, skill in SKILL_OF.items()}
        for attempt in attempts:
            of_exercise[attempt.exercise].append(attempt)
        self._reviews: set[int] = set()
        """The ids of the answers on something that had been known, in the skills worked out."""
        self.standings = cache(self._standings)
        self._passed = cache(self._passed_items)

    def _standings(self, skill: Skill) -> dict[str, Standing]:
        found = {item: Standing() for item in items(self._locale, skill)}
        for attempt in self.attempts[skill]:
            standing = found.get(item_of(attempt.exercise, attempt.unit, attempt.step))
            if standing and standing.was_known:
                self._reviews.add(id(attempt))
            count(self._locale, found, attempt)
        return found

    def _passed_items(self, skill: Skill) -> set[str]:
        """These need no introduction. They are still asked, and are not reported as known."""
        written = (Skill.SIGHT, Skill.BRAILLE) if skill is Skill.EAR else ()
        named = (
            x for s in written for x, each in self.standings(s).items() if each.level >= SETTLED
        )
        return {*self._before_hardest_probe(skill), *named}

    def _before_hardest_probe(self, skill: Skill) -> tuple[str, ...]:
        order = items(self._locale, skill)
        right = {
            item_of(a.exercise, a.unit, a.step)
            for a in self.attempts[skill]
            if a.probe and a.outcome is _RIGHT and not a.agreed
        }
        return order[: max((place for place, item in enumerate(order) if item in right), default=0)]

    @cached_property
    def is_quick(self) -> bool | None:
        """Whether new things are nearly always got right. None if there are too few to tell.

        Reviews are left out, since a slow child gets those right too.
        """
        for skill in Skill:
            self.standings(skill)
        # Missing a probe is not being slow.
        counted = (
            a.outcome is _RIGHT
            for a in reversed(self._in_order)
            if id(a) not in self._reviews
            if (a.outcome is _RIGHT and not a.agreed) or (a.outcome in MISSES and not a.probe)
        )
        last = list(islice(counted, _PACE_OVER))
        if len(last) < _PACE_FROM:
            return None
        # The first few must all be right, since a slow child is often lucky for a while.
        return last.count(False) <= _MISSES_IF_QUICK * (len(last) - _PACE_FROM)

    def texts(self, skill: Skill) -> dict[str, bool]:
        """The words or the sentences that were asked, and whether each was right the last time."""
        answers = (a for a in self.attempts[skill] if a.outcome is _RIGHT or a.outcome in MISSES)
        return {a.unit: a.outcome is _RIGHT for a in answers if not a.agreed}

    def has_met(self, skill: Skill, item: str) -> bool:
        """A probe that was missed taught nothing."""
        standing = self.standings(skill)[item]
        return standing.asked > standing.missed_probes or item in self._passed(skill)

    def level(self, skill: Skill, item: str) -> int:
        """The level to teach at."""
        standing = self.standings(skill)[item]
        passed = not standing.missed and item in self._passed(skill)
        return max(standing.level, SETTLED if passed else 0)


def mix_ups(attempts: Iterable[Attempt], standing: Mapping[str, Standing]) -> dict[str, int]:
    """Pairs such as "BD" that were swapped twice or more, until both letters are known.

    The commonest comes first. Losing one's place in the alphabet or in a word is not a mix-up.
    """
    swaps = Counter(
        "".join(sorted((attempt.unit, attempt.said)))
        for attempt in attempts
        if attempt.outcome is Outcome.WRONG
        and attempt.exercise not in _NO_MIX_UP
        and {attempt.unit, attempt.said} <= standing.keys()
    )
    return {
        pair: times
        for pair, times in swaps.most_common()
        if times >= 2 and any(standing[letter].level < KNOWN for letter in pair)
    }
