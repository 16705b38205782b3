"""An utterance cut into the segments that a grammar knows: fixed words, names and small words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from voicegame.language.grammar import Grammar
from voicegame.language.locale import Locale
from voicegame.language.matching.name_index import NEAR_MISS, Leeway, Span
from voicegame.language.matching.normalising import Sentence, split_words, without_accents
from voicegame.language.matching.phrasebook import Wordings, distinct_slots, phrasebook, slot_index

_MOST_DOUBT_IN_RUN = 0.25
_LONGEST_LOOSE_NAME = 5


class Kind(Enum):
    """What some words do in an utterance. Between equal cuts, the earlier kind is taken."""

    RUN = auto()
    NAME = auto()
    CORRECTION = auto()
    NEGATION = auto()
    OPENER = auto()
    FILLER = auto()
    STRAY = auto()


class Candidate(NamedTuple):
    """A term that a name may stand for."""

    doubt: float
    slot: str
    value: str


@dataclass(frozen=True)
class Segment:
    """The words from `start` up to `end`."""

    kind: Kind
    start: int
    end: int
    doubt: float = 0
    run: str = ""
    candidates: tuple[Candidate, ...] = ()
    weak: bool = False
    """A name that is also a small word, such as the letter A."""

    @property
    def cost(self) -> float:
        """Few, long and sure segments are the likeliest way to cut an utterance."""
        doubt = 1 if self.kind is Kind.STRAY else self.doubt
        return doubt * (self.end - self.start) + 0.01 + self.kind.value / 10_000


@cache
def _small_words(locale: Locale) -> dict[str, Kind]:
    listed = locale.table("understanding")["words"]
    kinds = {
        "articles": Kind.FILLER,
        "fillers": Kind.FILLER,
        "openers": Kind.OPENER,
        "negations": Kind.NEGATION,
        "corrections": Kind.CORRECTION,
    }
    return {
        _without_drawl(without_accents("".join(split_words(text, locale)))): kind
        for name, kind in kinds.items()
        for text in listed[name]
    }


@cache
def _light_words(locale: Locale) -> frozenset[str]:
    return frozenset(locale.table("remarks")["small_words"].split())


def _doubted(candidate: Candidate) -> Candidate:
    """A little word that only sounds like a name, as in "I wanna be Pixel", is not the bee."""
    return candidate._replace(doubt=candidate.doubt and max(candidate.doubt, NEAR_MISS))


def _without_drawl(spelling: str) -> str:
    """A hesitation is as long as its writer likes: "euuuh", "ummm"."""
    return "".join(c for c, before in zip(spelling, " " + spelling, strict=False) if c != before)


class Utterance:
    """Every segment that can be found in some words, overlapping or not."""

    def __init__(self, words: Sentence, grammar: Grammar, locale: Locale) -> None:
        self.words = words
        self.book = phrasebook(grammar, locale)
        self._locale = locale
        self._indexes = [(s.name, slot_index(s, locale)) for s in distinct_slots(grammar)]
        self._small = _small_words(locale)
        self._spellings = [without_accents(word) for word in words]
        self._leeways = [self._leeway(spelling) for spelling in self._spellings]
        self.segments = [list(self._starting_at(start)) for start in range(len(words))]

    def _leeway(self, spelling: str) -> Leeway:
        """A word that the game knows is no slip for another, and "euh" is not the letter E."""
        if _without_drawl(spelling) in self._small:
            return Leeway.SPELLING
        return Leeway.SOUND if spelling in self.book.words else Leeway.SLIPS

    def _starting_at(self, start: int) -> Iterator[Segment]:
        longest = max([3, self.book.runs.most_words, *(x.most_words for _, x in self._indexes)])
        for end in range(start + 1, min(len(self.words), start + longest + 1) + 1):
            span = Span.of(self.words[start:end], self._locale)
            if kind := self._small.get(_without_drawl(span.spelling)):
                yield Segment(kind, start, end)
            elif self._is_false_start(span.spelling, end):
                yield Segment(Kind.FILLER, start, end)
            leeway = max(self._leeways[start:end])
            for run, doubt in self._runs(span, end - start, leeway).items():
                if doubt <= _MOST_DOUBT_IN_RUN:
                    yield Segment(Kind.RUN, start, end, doubt, run)
            if candidates := self._names(span, end - start, leeway):
                if span.spelling in _light_words(self._locale):
                    candidates = tuple(map(_doubted, candidates))
                weak = leeway is Leeway.SPELLING
                yield Segment(Kind.NAME, start, end, candidates=candidates, weak=weak)
        yield Segment(Kind.STRAY, start, start + 1)

    def _runs(self, span: Span, length: int, leeway: Leeway) -> dict[str, float]:
        """A recogniser may cut one word into two that the game knows, as in "de monde"."""
        runs = self.book.runs
        joined = runs.find(span, Leeway.SLIPS) if length > 1 and leeway is Leeway.SOUND else {}
        return {
            run: doubt for run, doubt in joined.items() if len(run.split()) < length
        } | runs.find(span, leeway)

    def _is_false_start(self, spelling: str, end: int) -> bool:
        """Whether what follows starts the same way, as in "je de… euh… je demande"."""
        for place in range(end, len(self.words)):
            if "".join(self._spellings[place:]).startswith(spelling):
                return True
            if self._leeways[place] is not Leeway.SPELLING:
                break
        return False

    def _names(self, span: Span, length: int, leeway: Leeway) -> tuple[Candidate, ...]:
        doubts: dict[tuple[str, str], float] = {}
        for slot, index in self._indexes:
            # A recogniser may split a name that it does not know, but only into so many words.
            too_long = length > min(_LONGEST_LOOSE_NAME, index.most_words + 1)
            allowed = min(leeway, Leeway.SOUND) if too_long else leeway
            for value, doubt in index.find(span, allowed).items():
                doubts[slot, value] = min(doubt, doubts.get((slot, value), doubt))
        return tuple(sorted(Candidate(doubt, *term) for term, doubt in doubts.items()))

    def cut(self, wordings: Wordings, start: int, end: int) -> tuple[Segment, ...]:
        """The likeliest segments from `start` to `end`, supposing that one intent was meant."""
        best: dict[int, tuple[float, tuple[Segment, ...]]] = {start: (0, ())}
        for place in range(start, end):
            cost, before = best[place]
            for found in self.segments[place]:
                segment = _suited(found, wordings, before)
                if segment and (
                    segment.end not in best or cost + segment.cost < best[segment.end][0]
                ):
                    best[segment.end] = (cost + segment.cost, (*before, segment))
        return best[end][1]


def _suited(segment: Segment, wordings: Wordings, before: tuple[Segment, ...]) -> Segment | None:
    """The segment as far as it suits an intent and a place."""
    if segment.kind is Kind.RUN:
        return segment if segment.run in wordings.runs else None
    if segment.kind is Kind.OPENER:
        return None if any(p.kind in (Kind.RUN, Kind.NAME) for p in before) else segment
    if segment.kind is not Kind.NAME:
        return segment
    fitting = tuple(c for c in segment.candidates if c.slot in wordings.slots)
    if not fitting:
        return None
    return Segment(
        Kind.NAME, segment.start, segment.end, fitting[0].doubt, "", fitting, segment.weak
    )
