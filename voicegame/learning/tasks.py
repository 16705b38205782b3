"""A task is one question, made up, as data. An activity makes the tasks of one exercise."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import Locale, Value
from voicegame.language.spoken_text import Words
from voicegame.language.words import Word
from voicegame.learning.material import Material
from voicegame.learning.skills import SKILL_OF, STEPS
from voicegame.storage.progress import Exercise

FOILS = 2
_WORDS_TRIED = 3
_ALSO_LISTENED_FOR = 12
_LETTERS_IN_A_BREATH = 4


class Cue(NamedTuple):
    """Something that a task puts on the table."""

    label: str
    picture: str


@dataclass(frozen=True)
class Choice:
    """An answer that is a word or a number."""

    label: Words
    picture: str
    forms: tuple[str, ...]
    """How it is said. The first also identifies it."""

    @classmethod
    def of(cls, word: Word, also: Iterable[str] = ()) -> Choice:
        return cls(word.words, word.picture or "💬", tuple(dict.fromkeys((word.text, *also))))


@dataclass(frozen=True)
class Task:
    """It is answered with `letters` or with the `right` choice. With neither, it is not scored.

    The messages are "letters-ask-", "letters-answer-" and "letters-teach-", and a wording.
    """

    exercise: Exercise
    unit: str
    """The letter, sound, syllable or rhyme that it is about."""
    wording: str
    values: Mapping[str, Value]
    step: str = ""
    level: int = 0
    """The level that the child should have reached."""
    word: Word | None = None
    cues: tuple[Cue, ...] = ()
    unwritten: tuple[str, ...] = ()
    """The values that would give the answer away if they were read."""
    teach: str = ""
    """The wording of what is said first, when the child meets the item."""
    told: bool = False
    """The question gives the answer, for the child to say it back."""
    printed: str = ""
    """For those who read the terminal, after the question. It is never spoken."""
    letters: str = ""
    named: str = ""
    """Letters that the question names, which are therefore not offered as wrong answers."""
    also_right: str = ""
    right: Choice | None = None
    choices: tuple[Choice, ...] = ()
    near_misses: tuple[Choice, ...] = ()
    """Listened for as well, when the choices are not said, lest they pass for the right one."""
    halfway: tuple[str, ...] = ()
    """What a child says on the way, such as the question's own word. It is not yet an answer."""
    probe: bool = False

    @property
    def item(self) -> str:
        return self.step if SKILL_OF[self.exercise] in STEPS else self.unit

    @property
    def question(self) -> tuple[str, str]:
        """The same for two tasks that a child would take for the same question."""
        kind = self.exercise if self.named else self.wording
        return kind, self.word.text if self.word else self.letters or self.unit

    def gives_away(self, place: int) -> bool:
        """Whether the question names the letter at one place of the answer."""
        ends = (0, len(self.letters) - 1)
        return self.told or (self.exercise is Exercise.RECITE and place in ends)

    @property
    def cost(self) -> int:
        """Its length, counted in plain questions."""
        return 1 + len(self.letters) // _LETTERS_IN_A_BREATH


@dataclass(frozen=True)
class Kit:
    """What an activity needs to make up a task for one child."""

    material: Material
    name: Word
    chance: random.Random
    allowed: str
    """The letters that may be asked for."""
    level: Callable[[str], int]
    """How well the child knows a letter by ear."""

    @property
    def locale(self) -> Locale:
        return self.material.locale

    def some(self, words: Sequence[Word]) -> list[Word]:
        """A few of these words, and all those that are the deck's own."""
        own = [word for word in words if word.text in self.material.own]
        return own + self.chance.sample(words, min(len(words), _WORDS_TRIED))

    def others(self, word: Word, fits: Callable[[Word], bool], most: int = FOILS) -> list[Word]:
        """Words from the list that can be told from this one and each other, by ear or by eye."""
        seen: set[object] = {word.picture, word.text.lower(), self.material.blurred(word.phones)}

        def is_fresh(other: Word) -> bool:
            marks = {other.picture, other.text.lower(), self.material.blurred(other.phones)}
            fresh = seen.isdisjoint(marks)
            seen.update(marks)
            return fresh

        listed = self.chance.sample(self.material.listed, len(self.material.listed))
        return list(islice(filter(is_fresh, filter(fits, listed)), most))

    def offering(
        self, right: Word, foils: Iterable[Word], also: Iterable[str] = (), /, **values: Value
    ) -> dict[str, Any]:
        """The fields of a task whose answer is one of a few words, or `also` one of some others."""
        answer = Choice.of(right, also)
        words = [right, *foils]
        self.chance.shuffle(words)
        listed = self.locale.join((word.words for word in words), "list-or")
        return {
            "right": answer,
            "choices": tuple(answer if word is right else Choice.of(word) for word in words),
            "values": {"answer": right.words, "choices": listed, **values},
        }

    def near_misses(self, right: Word) -> tuple[Choice, ...]:
        """Words that a child may say for having caught only the start or the end of this one."""

        def is_near(other: Word) -> bool:
            return other.phones[:2] == right.phones[:2] or other.phones[-2:] == right.phones[-2:]

        return tuple(map(Choice.of, self.others(right, is_near, _ALSO_LISTENED_FOR)))

    def numbers(self, count: int) -> tuple[Choice, ...]:
        return tuple(
            Choice(Words.plain(term.value), f"{term.value}\ufe0f\u20e3", term.forms)
            for term in self.locale.terms("number")[:count]
        )

    def heard(self, word: Word) -> Cue:
        """A word's picture, without its spelling."""
        return Cue(self.locale.text("letters-tile-word"), word.picture or "💬")

    def listen(self) -> Cue:
        return Cue(self.locale.text("letters-tile-listen"), "👂")


def about(locale: Locale, letter: str) -> dict[str, Value]:
    return {"letter": letter_name(locale, letter), "cue": alphabet(locale)[letter].word}


def letter_cues(letters: str) -> tuple[Cue, ...]:
    return tuple(Cue(letter, letter) for letter in letters)


class Activity(ABC):
    """One exercise. Its title is the message "letters-title-" and the exercise's name."""

    exercise: Exercise

    @abstractmethod
    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        """Some tasks on one item of the exercise's skill, at any level. There may be none."""

    def probes(self, kit: Kit) -> Iterable[Task]:
        """The questions that find what a newcomer already knows, each harder than the last."""
        return ()


def in_parts(parts: Iterable[Words]) -> Words:
    """Pieces of a word, with a pause after each."""
    written, spoken = zip(*((part.written, part.spoken) for part in parts), strict=True)
    return Words("-".join(written), ", ".join(spoken))
