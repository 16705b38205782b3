"""A task is one question, made up, as data. An activity makes the tasks of one exercise."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import islice
from typing import Any, NamedTuple

from voicegame.language.braille import cells
from voicegame.language.grammar import Term
from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import Locale, Value
from voicegame.language.spoken_text import Words
from voicegame.language.words import Word
from voicegame.learning.material import Material
from voicegame.learning.passages import Written
from voicegame.learning.reach import Reach, Text
from voicegame.learning.sheets import places
from voicegame.learning.skills import item_of
from voicegame.storage.profiles import Medium
from voicegame.storage.progress import Exercise

FOILS = 2
_WORDS_TRIED = 3
_OWN_WORDS_TRIED = 20
_ALSO_LISTENED_FOR = 12
_LETTERS_IN_A_BREATH = 4
_LONGEST_RUN_ON = 5


class Cue(NamedTuple):
    """Something that a task puts on the table."""

    label: str
    picture: str


class Secret(Enum):
    """What a child may ask the game about, unless the reply would give the answer away."""

    SOUNDS = auto()
    RHYME = auto()
    """The rhymes of the task's word."""
    IT = auto()
    """What "it" is, as in "what is it?"."""
    ALPHABET = auto()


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
class Block:
    """One spelling that a word can be built with."""

    letters: str
    """In capitals, without their marks."""
    label: Words
    sounds: tuple[str, ...]
    """How its sound may be written."""


@dataclass(frozen=True)
class Task:
    """It is answered by reading a `passage`, with `letters`, or with the `right` choice.

    With none of these, it is not scored. The messages are "letters-ask-", "letters-answer-" and
    "letters-teach-", and a wording. After a miss come "letters-model-" and "letters-together-".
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
    notes: tuple[tuple[str, Mapping[str, Value]], ...] = ()
    """More wordings of what is said first, each with its own values."""
    told: bool = False
    """The question gives the answer, for the child to say it back."""
    printed: str = ""
    """For those who read the terminal, after the question. It is never spoken."""
    answer_wording: str = ""
    """If it differs from that of the question."""
    halfway: tuple[str, ...] = ()
    """What a child says on the way, such as the question's own word. It is not yet an answer."""
    secrets: tuple[Secret, ...] = ()
    needs_sight: bool = False
    answer_first: bool = False
    """The answer stands before the cues, on the table and in a sentence."""
    probe: bool = False
    then: Task | None = None
    """A question that always follows this one."""

    # For an answer that is read aloud. The choices are for a child who cannot be heard.
    passage: tuple[Written, ...] = ()

    # For an answer that is one or more letters.
    letters: str = ""
    named: str = ""
    """Letters that the question names, which are therefore not offered as wrong answers."""
    given: tuple[int, ...] = ()
    """The places of the answer whose letters the question names."""
    also_right: str = ""
    same_sound: Mapping[str, str] = field(default_factory=dict)
    """By letter of the answer, others that can make its sound. They are neither right nor wrong."""
    lead_ins: tuple[str, ...] = ()
    """The question's own words, which a sentence may have beside the answer."""
    run_ons: tuple[Term, ...] = ()
    """By letter, the runs of letters that count as saying it."""
    small_letters: bool = False
    """The letters on offer are written in lower case."""
    blocks: tuple[Block, ...] = ()
    """The word is built from these, by name or by sound, and counts as one answer."""
    bank: tuple[Block, ...] = ()
    """The blocks on offer: the word's own and a few others, shuffled."""

    # For an answer that is a word or a number.
    right: Choice | None = None
    choices: tuple[Choice, ...] = ()
    near_misses: tuple[Choice, ...] = ()
    """Listened for as well, when the choices are not said, lest they pass for the right one."""
    other_answers: tuple[str, ...] = ()
    """All the words that are right, on offer or not. Those of the word list come first."""
    invites_a_sound: bool = False
    """The child may well answer with a lone sound, which cannot be judged."""

    @property
    def item(self) -> str:
        return item_of(self.exercise, self.unit, self.step)

    @property
    def question(self) -> tuple[str, str]:
        """The same for two tasks that a child would take for the same question."""
        kind = self.exercise if self.named else self.wording
        return kind, self.word.text if self.word else self.letters or self.unit

    @property
    def is_letter_by_letter(self) -> bool:
        """Whether each letter of the answer is marked by itself."""
        return len(self.letters) > 1 and not self.blocks

    def gives_away(self, place: int) -> bool:
        """Whether the question names the letter at one place of the answer."""
        return self.told or place in self.given

    @property
    def cost(self) -> int:
        """Its length, counted in plain questions."""
        length = len(self.passage or self.letters * (not self.blocks)) // _LETTERS_IN_A_BREATH
        return 1 + length + (self.then.cost if self.then else 0)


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
    reach: Reach
    medium: Medium = Medium.PRINT
    used: set[str] = field(default_factory=set)
    """The words that the session has had so far."""

    @property
    def locale(self) -> Locale:
        return self.material.locale

    def few(self, words: Iterable[Word]) -> list[Word]:
        """These words or, since a deck may have thousands, some that were not used yet."""
        every = list(words)
        if len(every) <= _OWN_WORDS_TRIED:
            return every
        unused = [word for word in every if word.text not in self.used] or every
        return self.chance.sample(unused, min(len(unused), _OWN_WORDS_TRIED))

    def some(self, words: Sequence[Word]) -> list[Word]:
        """A few of these words, after those that are the deck's own."""
        own = self.few(word for word in words if word.text in self.material.own)
        return own + self.chance.sample(words, min(len(words), _WORDS_TRIED))

    def freshest(self, texts: Sequence[Text], done: Mapping[str, bool]) -> list[Text]:
        """A few words or sentences: those that were missed, or else those that are new."""
        unused = [each for each in texts if each.text not in self.used]
        missed = [each for each in texts if done.get(each.text) is False]
        new = [each for each in unused if each.text not in done]
        if self.medium is Medium.SHEETS:
            # In the order of the sheets, so that the child seldom has to change sheet.
            others = (new or unused or list(texts))[:1]
        else:
            pool = new or unused or texts
            others = self.chance.sample(pool, min(len(pool), 1))
        return [*missed[:_WORDS_TRIED], *others]

    def unlike(self, word: Word, fits: Callable[[Word], bool]) -> Iterator[Word]:
        """Every pictured word that fits and can be told from this one, in a random order."""
        listed = self.chance.sample(self.material.listed, len(self.material.listed))
        marks = self._marks(word)
        pictured = (each for each in listed if each.picture)
        return (each for each in pictured if fits(each) and marks.isdisjoint(self._marks(each)))

    def others(self, word: Word, fits: Callable[[Word], bool], most: int = FOILS) -> list[Word]:
        """Some of those words, which can also be told from each other."""
        seen: set[object] = set()

        def is_fresh(other: Word) -> bool:
            fresh = seen.isdisjoint(marks := self._marks(other))
            seen.update(marks)
            return fresh

        return list(islice(filter(is_fresh, self.unlike(word, fits)), most))

    def _marks(self, word: Word) -> set[object]:
        """What tells a word from others, by eye and by ear."""
        return {word.picture, word.text.lower(), self.material.blurred(word.phones)}

    def offering(
        self, right: Word, foils: Iterable[Word], also: Iterable[str] = (), /, **values: Value
    ) -> dict[str, Any]:
        """The fields of a task whose answer is one of a few words, which `also` stand for."""
        words = [right, *foils]
        self.chance.shuffle(words)
        choices = [Choice.of(word, also if word is right else ()) for word in words]
        if not all(word.picture for word in words):
            # The only card without a picture would stand out, so all show their place in the list.
            numbered = zip(choices, self.numbers(len(choices)), strict=True)
            choices = [replace(choice, picture=number.picture) for choice, number in numbered]
        listed = self.locale.join((word.words for word in words), "list-or")
        return {
            "right": choices[words.index(right)],
            "choices": tuple(choices),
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

    def numbered(self, answers: Sequence[Words]) -> tuple[list[Choice], Words]:
        """Answers that are picked by their number, and the list that names them."""
        numbers, words = self.numbers(len(answers)), self.locale.words
        choices = [
            replace(number, label=words("letters-numbered", number=number.label, sound=answer))
            for number, answer in zip(numbers, answers, strict=True)
        ]
        written, spoken = zip(*((c.label.written, c.label.spoken) for c in choices), strict=True)
        return choices, Words(". ".join(written), ". ".join(spoken))

    def showing(self, text: str, /, **values: Value) -> dict[str, Any]:
        """The fields of a task that puts a text under the child's eyes or fingers."""
        values = {"medium": self.medium.value, **values}
        if self.medium is not Medium.SHEETS:
            return {"values": values, "printed": in_medium(self.locale, self.medium, text)}
        place = places(self.reach.course)[text]
        return {"values": values | {"sheet": place.sheet, "line": place.line, "place": place.word}}

    def heard(self, word: Word) -> Cue:
        """A word's picture, without its spelling."""
        return Cue(self.locale.text("letters-tile-word"), word.picture or "💬")

    def listen(self) -> Cue:
        return Cue(self.locale.text("letters-tile-listen"), "👂")


def in_medium(locale: Locale, medium: Medium, text: str) -> str:
    """A screen reader cannot pronounce braille cells, so they do not give a word away."""
    if medium.is_braille:
        return cells(locale, text)
    return text.upper() if medium is Medium.CAPITALS else text


def about(locale: Locale, letter: str) -> dict[str, Value]:
    return {"letter": letter_name(locale, letter), "cue": alphabet(locale)[letter].word}


def letter_cues(letters: str) -> tuple[Cue, ...]:
    return tuple(Cue(letter, letter) for letter in letters)


def beginnings(letters: str) -> tuple[str, ...]:
    """A child does not stop at the answer: they go on with the song, or with the word."""
    return tuple(dict.fromkeys(" ".join(letters[:n]) for n in range(2, _LONGEST_RUN_ON + 1)))


def endings(letters: str) -> tuple[str, ...]:
    """The letters that a question has named, as a child takes them up."""
    return tuple(" ".join(letters[start:]) for start in range(len(letters)))


class Activity(ABC):
    """One exercise. Its title is the message "letters-title-" and the exercise's name."""

    exercise: Exercise
    is_usual = True
    """False for one that needs a screen or braille."""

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


def counting_up(numbers: Sequence[Choice]) -> tuple[Choice, ...]:
    """A child who claps says "one, two, three" for three."""
    names = [number.forms[0] for number in numbers]
    return tuple(
        replace(number, forms=(names[place], ", ".join(names[: place + 1]), *number.forms[1:]))
        if place
        else number
        for place, number in enumerate(numbers)
    )
