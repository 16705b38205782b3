"""The words that the exercises draw on, and the letters that are easily confused."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from voicegame.language.characters import characters
from voicegame.language.deck import Deck
from voicegame.language.letters import alphabet, letters_of
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

_LONGEST_SPELLING = 6


@dataclass(frozen=True)
class Word:
    """A word or a name, with the letters that spell it."""

    words: Words
    letters: str
    picture: str = ""
    by_ear: bool = True
    """False if it may have silent letters, so that its spelling has to be taught."""


class Material:
    """A deck's words join the built-in ones, and replace those that are spelt."""

    def __init__(self, locale: Locale, deck: Deck | None = None) -> None:
        self.locale = locale
        self.alphabet = "".join(alphabet(locale))
        self._table = locale.table("practice")
        self.vowels: str = self._table["vowels"]
        self._clear_start = re.compile("|".join(self._table["clear_starts"]))
        cards = deck.cards if deck else ()
        own = [self.word(locale.inflect("bare", card.name), card.picture) for card in cards]
        self.own_words = frozenset(own)
        cast = [
            Word(each.words, letters_of(locale, each.name), each.picture)
            for each in characters(locale).values()
            if " " not in each.name
        ]
        own_first_words = self._clear(own)
        own_short_words = [
            word
            for word in own
            if 2 <= len(word.letters) <= _LONGEST_SPELLING and word.words.written.isalpha()
        ]
        self.own_letters = "".join(
            [word.letters[0] for word in own_first_words]
            + [word.letters for word in own_short_words]
        )
        listed = self._listed(self._table["first_words"])
        self._first_words = own_first_words + listed + self._clear(cast)
        self.short_words = own_short_words or self._listed(self._table["short_words"])

    def word(self, text: str, picture: str = "", spoken: str = "") -> Word:
        """A word from outside the locale, such as a child's name."""
        letters = letters_of(self.locale, text)
        return Word(Words(text, spoken or text), letters, picture, by_ear=False)

    def first_words(self, letter: str) -> list[Word]:
        """The words in which the ear can tell that this letter comes first."""
        return [word for word in self._first_words if word.letters[0] == letter]

    def same_sound(self, letter: str) -> str:
        """The other letters that could start a word with this one's sound."""
        return str(self._table["same_sound"].get(letter, ""))

    def sound_alikes(self, letter: str) -> set[str]:
        return _grouped_with(letter, self._table["sound_alike"])

    def alikes(self, letter: str) -> set[str]:
        """The letters that look or sound like this one."""
        return self.sound_alikes(letter) | _grouped_with(letter, self._table["look_alike"])

    def _listed(self, pictures: Mapping[str, str]) -> list[Word]:
        return [
            Word(Words.plain(text), letters_of(self.locale, text), picture)
            for text, picture in pictures.items()
        ]

    def _clear(self, words: Iterable[Word]) -> list[Word]:
        return [word for word in words if self._clear_start.match(word.words.written.lower())]


def _grouped_with(letter: str, groups: Iterable[str]) -> set[str]:
    return {other for group in groups if letter in group for other in group} - {letter}
