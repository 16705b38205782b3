"""The meanings that the segments of an utterance add up to, and the doubt of each."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicegame.language.grammar import Intent
from voicegame.language.matching.phrasebook import Wordings
from voicegame.language.matching.segments import Candidate, Kind, Segment, Utterance

NEEDS_CONFIRMING = 0.16
"""The least doubt of a meaning that leaves a word unexplained, or picks one of two names."""

_HARMLESS_SLIP = 0.15
_MOST_NAMES = 6
_MOST_COMBINATIONS = 64
_OTHER_ORDER = 0.001
_IGNORED_WORDS = 0.025


class Interpretation(NamedTuple):
    """One meaning. Its doubt is 0 for a known wording, and about 1 for talk to the room."""

    doubt: float
    intent: Intent
    finished: bool


def read(utterance: Utterance, start: int, end: int) -> Iterator[Interpretation]:
    """Every meaning of the words from `start` to `end`."""
    found = [segment for segments in utterance.segments[start:end] for segment in segments]
    runs = {segment.run for segment in found}
    slots = {candidate.slot for segment in found for candidate in segment.candidates}
    for name, wordings in utterance.book.intents.items():
        if runs & wordings.runs or slots & wordings.slots:
            yield from _read_as(name, wordings, utterance.cut(wordings, start, end))


def _read_as(intent: str, wordings: Wordings, cut: Sequence[Segment]) -> Iterator[Interpretation]:
    segments = _meant(
        [segment for segment in cut if segment.kind not in (Kind.FILLER, Kind.OPENER)]
    )
    names = [segment for segment in segments if segment.kind is Kind.NAME]
    if len(names) > _MOST_NAMES:
        return
    said = {word for segment in segments for word in segment.run.split()}
    shapes = [shape for shape in wordings.shapes if shape.words <= said]
    doubt = _doubt_of_wording(segments) + (_IGNORED_WORDS if len(segments) < len(cut) else 0)
    choices = itertools.product(*(name.candidates[:4] for name in names))
    for chosen in itertools.islice(choices, _MOST_COMBINATIONS):
        filled, unsure = _fill(segments, chosen)
        if fitting := [shape for shape in shapes if set(shape.slots) <= filled.keys()]:
            # Order only settles which name goes where, when two slots take the same terms.
            in_order = any(shape.slots == tuple(filled) for shape in fitting)
            yield Interpretation(
                doubt + unsure + (0 if in_order else _OTHER_ORDER),
                Intent.of(intent, **{slot: term.value for slot, term in filled.items()}),
                any(shape.finished for shape in fitting),
            )


def _meant(segments: Sequence[Segment]) -> list[Segment]:
    """Without what was refused ("not the cow") or taken back with nothing in its place."""
    kept: list[Segment] = []
    for segment in segments:
        if kept and kept[-1].kind is Kind.NEGATION and segment.kind is Kind.NAME:
            kept.pop()
        else:
            kept.append(segment)
    only_refused = len(kept) < len(segments) and not any(p.kind is Kind.NAME for p in kept)
    taken_back = bool(segments) and segments[-1].kind is Kind.CORRECTION
    return [] if only_refused or taken_back else kept


def _doubt_of_wording(segments: Sequence[Segment]) -> float:
    """The more of a known wording there is, the less a word that is not in it matters."""
    if any(segment.kind is Kind.NEGATION for segment in segments):
        return 1
    runs = [segment for segment in segments if segment.kind is Kind.RUN]
    strays = sum(segment.kind is Kind.STRAY for segment in segments)
    slips = max((run.doubt for run in runs), default=0)
    if any(segment.kind is Kind.NAME for segment in segments):
        # Beside a name, a slip in long fixed words is harmless, but "j'ai vu" is not "je veux".
        strays += sum(run.doubt > _HARMLESS_SLIP for run in runs)
        runs = [run for run in runs if run.doubt <= _HARMLESS_SLIP]
        slips = max((run.doubt for run in runs), default=0) / 3
    if not strays:
        return slips
    # A lone "à" or "for" is no sign that the game was spoken to.
    known = sum(len(run.run.split()) for run in runs if len(run.run) > 4)
    return slips + max(NEEDS_CONFIRMING, strays / (1 + known))


def _fill(
    segments: Sequence[Segment], chosen: Sequence[Candidate]
) -> tuple[dict[str, Candidate], float]:
    """The last term named for each slot, and the doubt that the names leave."""
    names = [segment for segment in segments if segment.kind is Kind.NAME]
    firm = {term.slot for name, term in zip(names, chosen, strict=True) if not name.weak}
    terms = iter(chosen)
    filled: dict[str, Candidate] = {}
    corrected: set[str] = set()
    doubt = 0.0
    for segment in segments:
        if segment.kind is Kind.CORRECTION:
            corrected = set(filled)
        elif segment.kind is Kind.NAME:
            term = next(terms)
            if segment.weak and term.slot in firm and term.slot not in corrected:
                continue
            earlier = filled.get(term.slot)
            if earlier and term.slot in corrected:
                doubt += earlier.doubt / 2
            elif earlier:
                doubt += earlier.doubt if earlier.value == term.value else NEEDS_CONFIRMING
            corrected.discard(term.slot)
            filled[term.slot] = term
    return filled, doubt + sum(term.doubt for term in filled.values())
