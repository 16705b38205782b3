"""The words that the exercises draw on, and what is easily confused."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from voicegame.language.characters import characters
from voicegame.language.deck import Deck
from voicegame.language.letters import alphabet, can_spell, letters_of
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words
from voicegame.language.words import Word, known_words, sounds, word_list


class Material:
    """A language's words, and a deck's own. Those that the word list has get their sounds there."""

    def __init__(self, locale: Locale, deck: Deck | None = None) -> None:
        self.locale = locale
        self.alphabet = "".join(alphabet(locale))
        self.sounds = sounds(locale)
        self._table = table = locale.table("practice")
        self.vowels: str = table["vowels"]
        self._clear_start = re.compile("|".join(table["clear_starts"]))
        self._close = {phone: group[0] for group in table["close_sounds"] for phone in group}
        self.blurred = cache(self._blurred)
        self.all_rhymes = cache(self._all_rhymes)
        self.lone_sounds = {
            phone: sound
            for sound in reversed(self.sounds.values())
            if len(sound.sequence) == 1
            for phone in sound.phones
        }
        """By phoneme, the first sound that is taught for it."""
        cards = deck.cards if deck else ()
        own = (self.word(locale.inflect("bare", c.name), c.image_file or c.picture) for c in cards)
        self.own = {word.text: word for word in own if word.letters}
        listed = {text.lower(): word for text, word in self.own.items() if word.syllables}
        self.listed = list((word_list(locale) | listed).values())
        cast = [
            Word(each.words, letters_of(locale, each.name), each.picture)
            for each in characters(locale).values()
            if " " not in each.name
        ]
        clear = self._clear([*self.own.values(), *cast])
        self._first_words: dict[str, list[Word]] = {}
        for word in clear + self._pictured("first_words"):
            self._first_words.setdefault(word.letters[0], []).append(word)
        self.short_words = self._pictured("short_words")

    def word(self, text: str, picture: str = "", spoken: str = "") -> Word:
        """A name or a deck's word. It has no letters if ours cannot spell it."""
        letters = letters_of(self.locale, text) if can_spell(text) else ""
        word = Word(Words(text, spoken or text), letters, picture)
        if listed := known_words(self.locale).get(text.lower()):
            return replace(word, picture=picture or listed.picture, syllables=listed.syllables)
        return word

    def first_words(self, letter: str) -> list[Word]:
        """The words in which the ear can tell that this letter comes first."""
        return list(self._first_words.get(letter, ()))

    def same_sound(self, letter: str) -> str:
        """The other letters that could start a word with this one's sound."""
        return str(self._table["same_sound"].get(letter, ""))

    def spellings(self, unit: str) -> list[str]:
        """All the ways in which a sound is written, however seldom, in lower case."""
        same = [u for u, s in self.sounds.items() if s.sequence == self.sounds[unit].sequence]
        seldom = self._table["seldom"]
        return [x for u in same for x in (u, *self.sounds[u].letters.lower(), *seldom.get(u, ()))]

    def rhyming(self, word: Word) -> list[Word]:
        """The rhymes that have a picture. A word that only sounds the same is no rhyme."""
        return [
            other
            for other in self.listed
            if word.rhyme
            and other.rhyme == word.rhyme
            and other.picture not in ("", word.picture)
            and other.phones != word.phones
        ]

    def _all_rhymes(self, word: Word) -> tuple[str, ...]:
        """Those of the word list, then the other words of the language, the commonest first."""
        listed = (w.text for w in self.listed if w.rhyme == word.rhyme and w.phones != word.phones)
        others = _other_rhymes(self.locale, "".join(word.rhyme))
        own = word.text.lower()
        return (*listed, *[text for text, same in others if own not in (text, same)])

    def sound_alikes(self, letter: str) -> set[str]:
        return _grouped_with(letter, self._table["sound_alike"])

    def alikes(self, letter: str) -> set[str]:
        """The letters that look or sound like this one."""
        return self.sound_alikes(letter) | _grouped_with(letter, self._table["look_alike"])

    def _blurred(self, phones: Iterable[str]) -> tuple[str, ...]:
        """Sounds without the differences that some accents, or a young ear, do not make."""
        return tuple(self._close.get(phone, phone) for phone in phones)

    def is_fair_to_count(self, word: Word) -> bool:
        return not re.search(self._table["unfair_to_count"], word.text.lower())

    def _pictured(self, name: str) -> list[Word]:
        return [self.word(text, picture) for text, picture in self._table[name].items()]

    def _clear(self, words: Iterable[Word]) -> list[Word]:
        return [word for word in words if self._clear_start.match(word.text.lower())]


@cache
def _other_rhymes(locale: Locale, rhyme: str) -> list[tuple[str, str]]:
    """Each word, with the word of the list that sounds the same, if there is one."""
    lines = locale.file("rhymes.txt").read_text(encoding="utf-8").splitlines()
    words = next((line.split()[1:] for line in lines if line.startswith(f"{rhyme}: ")), [])
    return [word.partition("=")[::2] for word in words]


def _grouped_with(letter: str, groups: Iterable[str]) -> set[str]:
    return {other for group in groups if letter in group for other in group} - {letter}
