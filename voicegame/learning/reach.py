"""How far one child has come in the reading course, and so what they can be given."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from voicegame.language.words import sounds
from voicegame.learning.course import Course, Entry, Sentence
from voicegame.learning.knowledge import SETTLED, Knowledge
from voicegame.learning.skills import Skill

Text = TypeVar("Text", bound=Entry | Sentence)

_TO_START_WITH = 6


@dataclass(frozen=True)
class Reach:
    """A skill waits for the one that it builds on, but only if the lesson teaches that one."""

    course: Course
    knowledge: Knowledge
    order: Sequence[str]
    """The units, as this child is taught them."""
    lesson: Collection[Skill] = ()

    def is_past(self, skill: Skill, item: str) -> bool:
        return skill not in self.lesson or self.knowledge.level(skill, item) >= SETTLED

    @cached_property
    def met(self) -> frozenset[str]:
        """The units that the child has been taught to read."""
        return frozenset(u for u in self.course.units if self.knowledge.has_met(Skill.READ, u))

    @cached_property
    def readable(self) -> frozenset[str]:
        """The units that the child reads without help."""
        return frozenset(u for u in self.met if self.knowledge.level(Skill.READ, u) >= SETTLED)

    @cached_property
    def sounded(self) -> frozenset[str]:
        """The spellings whose sound the child knows, by ear or from reading."""
        taught = sounds(self.course.locale)
        return self.readable | {
            u for u in taught if self.knowledge.level(Skill.SOUNDS, u) >= SETTLED
        }

    def has_the_sounds(self, units: Iterable[str]) -> bool:
        """Whether none of these still waits for the exercise on sounds."""
        waiting = (set(units) & sounds(self.course.locale).keys()) - self.sounded - self.met
        return not waiting or Skill.SOUNDS not in self.lesson

    def within(
        self, texts: Iterable[Text], units: Collection[str], teacher: Skill, done: Collection[str]
    ) -> list[Text]:
        """The texts that need only these units. With nobody to teach more, the next few too."""
        place = {unit: n for n, unit in enumerate(self.order)}
        possible = [text for text in texts if text.needs <= place.keys()]
        ready = [text for text in possible if text.needs.issubset(units)]
        if teacher in self.lesson or sum(t.text not in done for t in ready) >= _TO_START_WITH:
            return ready
        later = (t for t in possible if t.text not in done and not t.needs.issubset(units))
        return (
            ready
            + sorted(later, key=lambda t: max(map(place.__getitem__, t.needs)))[:_TO_START_WITH]
        )

    @property
    def step(self) -> int:
        """The furthest step of which the child reads something. It is 0 before the first."""
        return max((self.course.step_of[unit] for unit in self.readable), default=0)
