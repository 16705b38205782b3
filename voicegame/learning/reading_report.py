"""A child's place in the reading course, and what they can read at home."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from voicegame.language.braille import cells
from voicegame.language.locale import Locale
from voicegame.learning.reach import Reach
from voicegame.learning.skills import Skill

_LATEST_WORDS, _WORDS_AT_HOME, _WORDS_TO_HIDE = 20, 6, 3


@dataclass(frozen=True)
class ReadingReport:
    """A word counts as read if it was right the last time that it was asked."""

    reach: Reach

    @property
    def step(self) -> int:
        return self.reach.step

    @cached_property
    def words(self) -> list[str]:
        """In the order in which they were first asked."""
        return [word for word, right in self.reach.knowledge.texts(Skill.READ).items() if right]

    @cached_property
    def _sentences(self) -> tuple[int, int]:
        """How many were read, and how many had their question answered."""
        right = {text for text, was in self.reach.knowledge.texts(Skill.SENTENCES).items() if was}
        read = sum(each.text in right for each in self.reach.course.sentences)
        return read, sum(each.text_and_question in right for each in self.reach.course.sentences)

    def place(self, locale: Locale) -> str:
        course = self.reach.course
        units = ", ".join(course.name(unit, locale) for unit in course.steps[self.step - 1])
        return locale.text("course-place", step=self.step, steps=len(course.steps), units=units)

    def lines(self, locale: Locale, most_words: int | None = _LATEST_WORDS) -> Iterator[str]:
        if self.step:
            yield self.place(locale)
        if self.words:
            latest = ", ".join(self.words[-(most_words or 0) :])
            is_all = "yes" if len(self.words) <= (most_words or len(self.words)) else "no"
            yield locale.text("course-words-read", count=len(self.words), words=latest, all=is_all)
        read, understood = self._sentences
        if read or understood:
            yield locale.text("course-sentences-read", read=read, understood=understood)

    @cached_property
    def text(self) -> str:
        """The latest story that the child can read whole, or else a sentence, or a few words."""
        course, known = self.reach.course, self.reach.readable
        for texts in (course.stories, course.sentences):
            if readable := [each.text for each in texts if each.needs <= known]:
                return readable[-1]
        words = [word.text for word in course.words.values() if word.needs <= known]
        return ", ".join(words[-_WORDS_AT_HOME:])

    @property
    def text_in_braille(self) -> str:
        return cells(self.reach.course.locale, self.text)

    def idea(self, locale: Locale, unit: str = "") -> str:
        """A minute with the words of a unit, or with the child's own, if they have read any."""
        with_it = [word.text for word in self.reach.course.words.values() if unit in word.needs]
        words = ", ".join(with_it[:_WORDS_TO_HIDE] or self.words[-_WORDS_TO_HIDE:])
        return words and locale.text("idea-read", words=words)

    def as_json(self) -> dict[str, object]:
        read, understood = self._sentences
        return {
            "step": self.step,
            "steps": len(self.reach.course.steps),
            "words": self.words,
            "sentences": read,
            "understood": understood,
        }
