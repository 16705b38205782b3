"""Spelling text with the words that a model knows. Vosk would silently drop any other."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from voicegame.language.letters import alphabet
from voicegame.language.locale import Locale
from voicegame.language.matching.normalising import split_words, without_accents
from voicegame.language.matching.phonetics import sound_of
from voicegame.recognition.vosk.wordlist import read_words

Phrase = tuple[str, ...]

# No "<eps>" or "#0" can match this: in a grammar, they would kill the process.
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_APOSTROPHES = str.maketrans("’ʼ", "''")
_SYLLABLE_LETTERS = range(2, 5)
_NEIGHBOURS = 150
_MOST_PIECES = 4
_SOUNDS_FOR_ONE_SLIP = 5


class Vocabulary:
    """The words of one model."""

    def __init__(self, model: Any, folder: Path, locale: Locale) -> None:
        self._model = model
        self._folder = folder
        self._locale = locale
        self._by_sound = functools.cache(self._respell)

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) > 0)

    def sound(self, word: str) -> str:
        return sound_of(split_words(word, self._locale), self._locale)

    def spell(self, text: str, by_sound: bool = True) -> Phrase | None:
        """The text in known words, or None if some word of it cannot be spelled."""
        plain = unicodedata.normalize("NFC", text).translate(_APOSTROPHES)
        return _joined(self._word(word, by_sound) for word in _WORD.findall(plain))

    def _word(self, written: str, by_sound: bool) -> Phrase | None:
        if written in alphabet(self._locale):
            return self._letter(written)
        word = written.lower()
        if any(map(str.isdigit, word)):
            words = split_words(word, self._locale)
            is_spelled_out = "".join(words).isalpha()
            return self.spell(" ".join(words), by_sound) if is_spelled_out else None
        for variant in (word, word.replace("œ", "oe"), word.replace("-", "")):
            if self.knows(variant):
                return (variant,)
        if "-" in word:
            return _joined(self._word(part, by_sound) for part in word.split("-"))
        if "'" in word:
            return self._elision(word, by_sound)
        return self._by_sound(word) if by_sound else None

    def _letter(self, capital: str) -> Phrase | None:
        letter = alphabet(self._locale)[capital]
        # What a voice misreads, a model may too: the French word "y" sounds like the letter I.
        if letter.spoken not in letter.names and self.knows(capital.lower()):
            return (capital.lower(),)
        names = (name.lower() for name in (*letter.names, *letter.spellings))
        return next(filter(None, (self.spell(name, by_sound=False) for name in names)), None)

    def _elision(self, word: str, by_sound: bool) -> Phrase | None:
        """Of "l'otarie", the noun is enough."""
        head, _, tail = word.partition("'")
        if len(head) > max(len(tail), 2):
            return self._word(head, by_sound)
        noun = self._word(tail, by_sound)
        return (f"{head}'", *noun) if noun and self.knows(f"{head}'") else noun

    def _respell(self, word: str) -> Phrase | None:
        """Known words that make the same sounds: one if possible, else a few in a row."""
        sound = self.sound(word)
        near = process.extract(word, self._words, scorer=Indel.distance, limit=_NEIGHBOURS)
        words = dict(self._syllables)
        words |= {self.sound(known): known for known, *_ in reversed(near)}
        if sound in words:
            return (words[sound],)
        if self.knows(plain := without_accents(word)):
            return (plain,)
        # The fewest words for each beginning of the sound. A lone consonant is no syllable.
        fewest: dict[int, Phrase] = {0: ()}
        for end in range(2, len(sound) + 1):
            pieces = ((before, sound[start:end]) for start, before in fewest.items())
            ways = [(*b, words[piece]) for b, piece in pieces if len(piece) > 1 and piece in words]
            if ways and len(shortest := min(ways, key=len)) <= _MOST_PIECES:
                fewest[end] = shortest
        if len(sound) in fewest or len(sound) < _SOUNDS_FOR_ONE_SLIP:
            return fewest.get(len(sound)) or None
        slip = process.extractOne(sound, list(words), scorer=Levenshtein.distance, score_cutoff=1)
        return (words[slip[0]],) if slip else None

    @functools.cached_property
    def _words(self) -> list[str]:
        return [word for word in read_words(self._folder) if _WORD.fullmatch(word)]

    @functools.cached_property
    def _syllables(self) -> dict[str, str]:
        """Short words by their sound. Working out every word's would take many seconds."""
        return {self.sound(word): word for word in self._words if len(word) in _SYLLABLE_LETTERS}


def _joined(phrases: Iterable[Phrase | None]) -> Phrase | None:
    words: list[str] = []
    for phrase in phrases:
        if phrase is None:
            return None
        words += phrase
    return tuple(words)
