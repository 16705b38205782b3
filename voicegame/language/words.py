"""Words as the ear knows them: the sounds of a language, and its list of words in syllables."""

from __future__ import annotations

import csv
import re
from dataclasses import dataclass
from functools import cache, cached_property

import msgspec

from voicegame.language.letters import letters_of
from voicegame.language.locale import Locale
from voicegame.language.pronunciation import phonemes
from voicegame.language.spoken_text import Words

STRESS = "ˈ"
_VOWELS = "aeiouyæøœɐɑɔəɚɛɜɪʊʌ"


def is_vowel(phone: str) -> bool:
    return any(symbol in _VOWELS for symbol in phone)


def said_alone(written: str, phones: tuple[str, ...]) -> Words:
    """A piece of a word, stressed as it is when nothing else is said."""
    return phonemes(written, "".join(map(_stressed, phones)))


def _stressed(phone: str) -> str:
    """The mark goes just before the vowel, as espeak writes it and so as Piper learnt it: wˈa."""
    return re.sub(f"(?=[{_VOWELS}])", STRESS, phone.replace(STRESS, ""), count=1)


@dataclass(frozen=True)
class Sound:
    """One row of [sounds] in practice.toml, which explains the fields."""

    ipa: str
    written: str
    word: str
    also: tuple[str, ...] = ()
    letters: str = ""
    inside: bool = False

    @property
    def words(self) -> Words:
        return said_alone(self.written, tuple(self.ipa.split()))

    @property
    def is_held(self) -> bool:
        return self.ipa.endswith("ː")

    @cached_property
    def sequence(self) -> tuple[str, ...]:
        """Most are one phoneme, but X is two."""
        return tuple(phone.strip(f"{STRESS}ː") for phone in self.ipa.split())

    @property
    def phones(self) -> set[str]:
        return {*self.sequence, *self.also}

    def is_heard_in(self, word: Word) -> bool:
        """At its start, unless the sound is one that is looked for anywhere."""
        ways = (self.sequence, *((phone,) for phone in self.also))
        starts = range(len(word.phones) if self.inside else 1)
        return any(word.phones[start : start + len(way)] == way for way in ways for start in starts)


@dataclass(frozen=True)
class Syllable:
    written: str
    phones: tuple[str, ...]
    stressed: bool = False

    @property
    def words(self) -> Words:
        return said_alone(self.written, self.phones)


@dataclass(frozen=True)
class Word:
    """A word or a name. Only those of the word list have syllables."""

    words: Words
    letters: str
    picture: str = ""
    syllables: tuple[Syllable, ...] = ()

    @property
    def text(self) -> str:
        return self.words.written

    @cached_property
    def phones(self) -> tuple[str, ...]:
        return tuple(phone for syllable in self.syllables for phone in syllable.phones)

    @cached_property
    def rhyme(self) -> tuple[str, ...]:
        """From the last vowel on. It is empty if the stress falls earlier, as in "rabbit"."""
        if any(syllable.stressed for syllable in self.syllables[:-1]):
            return ()
        phones = self.syllables[-1].phones
        return phones[next(place for place, phone in enumerate(phones) if is_vowel(phone)) :]


@cache
def sounds(locale: Locale) -> dict[str, Sound]:
    """By the letters that usually write them, in the order in which they are taught."""
    return msgspec.convert(locale.table("practice")["sounds"], dict[str, Sound])


@cache
def word_list(locale: Locale) -> dict[str, Word]:
    """Where a region has its own word for a thing, that takes the usual one's place."""
    with locale.file("words.csv").open(encoding="utf-8", newline="") as file:
        rows = (row | locale.overlay.practice.get(row["word"], {}) for row in csv.DictReader(file))
        return {row["word"]: _word(locale, row) for row in rows}


@cache
def known_words(locale: Locale) -> dict[str, Word]:
    """The word list, with the words that the region has replaced."""
    return word_list(locale.in_country("")) | word_list(locale)


def _word(locale: Locale, row: dict[str, str]) -> Word:
    syllables = tuple(
        Syllable(written, tuple(said.replace(STRESS, "").split()), STRESS in said)
        for written, said in zip(row["syllables"].split("-"), row["sounds"].split("-"), strict=True)
    )
    return Word(
        Words.plain(row["word"]), letters_of(locale, row["word"]), row["picture"], syllables
    )
