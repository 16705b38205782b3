"""The reading course of a language: its spellings in teaching order, its words and its sentences.

A unit is one thing to learn: a grapheme such as "ch", a tricky word such as "*the", or a rule.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from voicegame.language.letters import letters_of
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words
from voicegame.language.words import Syllable, Word, is_vowel, known_words

TRICKY = "*"
LIAISON = "‿"
_WRITTEN = re.compile(rf"([^\W\d]+(?:'[^\W\d]+)?)([^\w{LIAISON}]*)({LIAISON}?)")


@dataclass(frozen=True)
class Grapheme:
    """One way to write a sound. A tricky word is a single grapheme."""

    id: str
    phones: tuple[str, ...]
    unit: str
    """Its own id, or that of the grapheme that it is learnt with."""
    word: str = ""
    """The word that it is taught with."""

    @property
    def letters(self) -> str:
        """A split one, such as that of "cake", keeps its gap: "a_e"."""
        return self.id.strip(f"(){TRICKY}0123456789")

    @property
    def is_vowel(self) -> bool:
        return any(map(is_vowel, self.phones))


def spelt(graphemes: Sequence[Grapheme]) -> list[tuple[str, Grapheme]]:
    """The letters of each grapheme, in the order of writing. A split one comes twice."""
    pieces: list[tuple[str, Grapheme]] = []
    waiting: list[tuple[str, Grapheme]] = []
    for grapheme in graphemes:
        first, _, last = grapheme.letters.partition("_")
        pieces += [(first, grapheme), *waiting]
        waiting = [(last, grapheme)] if last else []
    return pieces + waiting


@dataclass(frozen=True)
class Entry:
    """A word of the course."""

    text: str
    graphemes: tuple[Grapheme, ...]
    needs: frozenset[str]
    """The units that it takes to read it."""
    step: int = 0
    picture: str = ""

    @cached_property
    def phones(self) -> tuple[str, ...]:
        return tuple(phone for grapheme in self.graphemes for phone in grapheme.phones)

    @property
    def is_tricky(self) -> bool:
        return self.graphemes[0].id.startswith(TRICKY)

    def word(self, locale: Locale) -> Word:
        whole = Syllable(self.text, self.phones)
        return Word(Words.plain(self.text), letters_of(locale, self.text), self.picture, (whole,))


@dataclass(frozen=True)
class Token:
    """A word where it stands in a sentence. "L'ami" is one word to a child who reads it."""

    text: str
    entry: Entry
    after: str = ""
    """Its punctuation."""
    liaison: bool = False
    """Its last letter is sounded, on the word that follows."""


@dataclass(frozen=True)
class Sentence:
    """With a question on its meaning. The right answer comes first."""

    tokens: tuple[Token, ...]
    question: str
    answers: tuple[str, ...]
    step: int

    @cached_property
    def text(self) -> str:
        return " ".join(token.text + token.after for token in self.tokens)

    @property
    def text_and_question(self) -> str:
        """The answer to its question is stored under this."""
        return f"{self.text} {self.question}"

    @cached_property
    def needs(self) -> frozenset[str]:
        return frozenset().union(*(token.entry.needs for token in self.tokens))


class Course:
    """The contents of course.toml, and of the lists beside it once they are needed."""

    def __init__(self, locale: Locale) -> None:
        self.locale = locale
        table = locale.table("course")
        self.steps: list[list[str]] = table["steps"]
        self.step_of = {unit: step for step, units in enumerate(self.steps, 1) for unit in units}
        self.units = tuple(self.step_of)
        self.rules: dict[str, str] = table["rules"]
        self.graphemes = {
            id: Grapheme(id, tuple(row["says"].split()), row.get("like", id), row.get("word", ""))
            for id, row in table["graphemes"].items()
        } | {
            TRICKY + word: Grapheme(TRICKY + word, tuple(says.split()), TRICKY + word)
            for word, says in table["tricky"].items()
        }
        self.spellings = tuple(u for u in self.units if u in table["graphemes"])
        """The units that are graphemes. A school's own order is made of these."""

    def _rows(self, name: str) -> list[dict[str, str]]:
        with self.locale.file(f"course-{name}.csv").open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    @cached_property
    def _entries(self) -> list[tuple[Entry, bool]]:
        """Each with whether it is only met in sentences, as names and inflected words are."""
        listed, entries = known_words(self.locale), []
        for unit in (unit for unit in self.units if unit.startswith(TRICKY)):
            tricky = self.entry(unit[1:], [self.graphemes[unit]], self.step_of[unit])
            entries.append((tricky, False))
        for row in self._rows("words"):
            text, graphemes = row["word"], [self.graphemes[g] for g in row["graphemes"].split("-")]
            picture = listed[text].picture if text in listed else ""
            entry = self.entry(text, graphemes, int(row["step"]), row["picture"] or picture)
            entries.append((entry, bool(row["only"])))
        return entries

    @cached_property
    def words(self) -> dict[str, Entry]:
        """Those that are read by themselves, step by step."""
        alone = (entry for entry, in_sentences in self._entries if not in_sentences)
        return {entry.text: entry for entry in sorted(alone, key=lambda entry: entry.step)}

    @cached_property
    def every_word(self) -> dict[str, Entry]:
        """In lower case."""
        return {entry.text.lower(): entry for entry, _ in self._entries}

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [
            Sentence(
                tuple(self._tokens(row["sentence"])),
                row["question"],
                (row["right"], row["wrong"], row["also_wrong"]),
                int(row["step"]),
            )
            for row in self._rows("sentences")
        ]

    @cached_property
    def stories(self) -> list[Sentence]:
        """A few lines each, to read at home. They have no question."""
        rows = self._rows("stories")
        return [Sentence(tuple(self._tokens(r["story"])), "", (), int(r["step"])) for r in rows]

    def _tokens(self, sentence: str) -> Iterator[Token]:
        for text, after, liaison in _WRITTEN.findall(sentence):
            if not (entry := self.every_word.get(text.lower())):
                elided, _, rest = text.lower().partition("'")
                first = self.graphemes[elided]
                whole = self.every_word[rest]
                graphemes = (Grapheme(f"{elided}'", first.phones, first.unit), *whole.graphemes)
                entry = Entry(text.lower(), graphemes, whole.needs | {first.unit}, whole.step)
            yield Token(text, entry, after.rstrip(), bool(liaison))

    def entry(
        self, text: str, graphemes: Sequence[Grapheme], step: int = 0, picture: str = ""
    ) -> Entry:
        shape = _shape(graphemes)
        rules = (rule for rule, pattern in self.rules.items() if re.search(pattern, shape))
        needs = frozenset((*(grapheme.unit for grapheme in graphemes), *rules))
        return Entry(text, tuple(graphemes), needs, step, picture)

    def order(self, taught: Sequence[str] = ()) -> tuple[str, ...]:
        """The units to teach. With a school's spellings, it follows them and stops where they do.

        Tricky words, rules and silent letters then come after as many spellings as they do here.
        """
        sounded = [u for u in self.spellings if self.graphemes[u].phones and not u[-1].isdigit()]
        theirs = [unit for unit in dict.fromkeys(taught) if unit in self.spellings]
        if not theirs:
            return self.units
        order, waiting = list[str](), iter(theirs)
        for unit in self.units:
            if unit in sounded:
                if (following := next(waiting, None)) is None:
                    break
                order.append(following)
            elif unit not in self.spellings or not self.graphemes[unit].phones:
                order.append(unit)
        return tuple(dict.fromkeys((*order, *waiting)))

    def name(self, unit: str, reader: Locale, *, as_typed: bool = False) -> str:
        """A unit as an adult reads it: "ch", "oo (book)". As typed, that one is "oo2 (book)"."""
        if unit in self.rules:
            return reader.text(f"course-rule-{unit}")
        grapheme = self.graphemes[unit]
        if not grapheme.phones:
            return reader.text("course-silent", letters=grapheme.letters, word=grapheme.word)
        if unit.startswith(TRICKY):
            return reader.text("course-tricky", word=grapheme.letters)
        letters = unit if as_typed else grapheme.letters.replace("_", "-")
        return f"{letters} ({grapheme.word})" if unit[-1].isdigit() else letters


def _shape(graphemes: Iterable[Grapheme]) -> str:
    """A word's consonants and vowels, as the rules of course.toml read them."""
    sounded = [grapheme for grapheme in graphemes if grapheme.phones]
    shape = ""
    for grapheme in sounded:
        if grapheme.is_vowel:
            shape += "V"
        elif len(shape) == len(sounded) - 1 and grapheme.letters == "s":
            shape += "S"
        else:
            shape += "L" if grapheme.id in ("l", "r") and shape.endswith("C") else "C"
    return shape


@cache
def course_of(locale: Locale) -> Course:
    return Course(locale)
