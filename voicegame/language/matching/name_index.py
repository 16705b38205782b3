"""Looking a few words up among names or phrases, by spelling and by sound."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegame.language.locale import Locale
from voicegame.language.matching.normalising import Sentence, without_accents, without_article
from voicegame.language.matching.phonetics import sound_of

# A doubt is the share of a name that had to change. These two cases change next to nothing.
_OTHER_ACCENTS = 0.03
_SAME_SOUND = 0.05
_MOST_DOUBT = 0.34
_MOST_EDITS = 3
_ONSET = 2
NEAR_MISS = 0.16
"""Doubt enough to ask first, as for a rhyme however long: "marotte" is not "carotte"."""


class Leeway(IntEnum):
    """How far words may be from a wording and still stand for it."""

    SPELLING = auto()
    SOUND = auto()
    SLIPS = auto()


class Span(NamedTuple):
    """Neighbouring words in the three shapes that are compared. None of them has spaces."""

    written: str
    spelling: str
    sound: str

    @classmethod
    def of(cls, words: Sentence, locale: Locale) -> Span:
        written = "".join(words)
        return cls(written, without_accents(written), sound_of(words, locale))


class _Index:
    """Keys of one shape. Each leads to values, with the length that a slip is measured against."""

    def __init__(self, of_names: bool) -> None:
        self._of_names = of_names
        self.entries: dict[str, set[tuple[str, int]]] = defaultdict(set)
        self._neighbours: dict[int, list[str]] = {}
        """For a length, the keys that are about as long. Filled once every key is in."""

    def add(self, key: str, value: str, length: int) -> None:
        self.entries[key].add((value, length))

    def same(self, key: str, doubt: float) -> Iterator[tuple[str, float]]:
        return ((value, doubt) for value, _ in self.entries.get(key, ()))

    def near(self, key: str) -> Iterator[tuple[str, float]]:
        edits = min(_MOST_EDITS, (len(key) + 1) // 3)
        if len(key) not in self._neighbours:
            self._neighbours[len(key)] = [
                k for k in self.entries if abs(len(k) - len(key)) <= edits
            ]
        for other, distance, _ in process.extract(
            key, self._neighbours[len(key)], scorer=OSA.distance, score_cutoff=edits, limit=8
        ):
            for value, size in self.entries[other]:
                if distance <= _MOST_DOUBT * size:
                    onset = other[: len(other) - size + _ONSET]
                    rhymes = self._of_names and not key.startswith(onset)
                    yield value, max(NEAR_MISS if rhymes else _SAME_SOUND, distance / size)


class NameIndex:
    """Values, each known by some wordings. With `articles`, those may lose it, or be plural."""

    def __init__(
        self, wordings: Iterable[tuple[str, Sentence]], locale: Locale, *, articles: bool
    ) -> None:
        self._written, self._spellings, self._sounds = (_Index(articles) for _ in range(3))
        self.most_words = 0
        plural = locale.table("understanding")["words"]["plural"]
        for value, words in wordings:
            self.most_words = max(self.most_words, len(words))
            # Slips are measured against the bare name: a right article proves nothing.
            bare = Span.of(without_article(words, locale) if articles else words, locale)
            for span in (Span.of(words, locale), bare):
                self._written.add(span.written, value, len(bare.written))
                self._spellings.add(span.spelling, value, len(bare.spelling))
                self._sounds.add(span.sound, value, len(bare.sound))
                if articles and len(bare.spelling) > _ONSET:
                    self._spellings.add(span.spelling + plural, value, len(bare.spelling))

    def find(self, span: Span, leeway: Leeway) -> dict[str, float]:
        """The doubt of each value that the words could stand for."""
        found = [
            *self._written.same(span.written, 0),
            *self._spellings.same(span.spelling, _OTHER_ACCENTS),
        ]
        if leeway is Leeway.SOUND:
            found += self._sounds.same(span.sound, _SAME_SOUND)
        elif leeway is Leeway.SLIPS:
            found += self._spellings.near(span.spelling)
            found += self._sounds.near(span.sound)
        # The least doubt comes last, and so stays.
        return dict(sorted(found, key=lambda match: (-match[1], match[0])))
