"""A second opinion on a letter or a number said alone, from the encoder's frames.

The decoder has read far more of them than it has heard, and mixes them up: it writes G for the
French J, and "dix" for "deux". The encoder tells them apart: scripts/fit_lone_words.py finds how.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from voicegame.audio.samples import SAMPLE_RATE, Samples, resample
from voicegame.language.grammar import Grammar, Intent, Term
from voicegame.language.letters import letter_terms
from voicegame.language.locale import Locale
from voicegame.language.matching.phrasebook import distinct_slots
from voicegame.recognition.whisper.encoder import Encoded, Encoder
from voicegame.recognition.whisper.features import HOP, Floats
from voicegame.recognition.whisper.search import Reading
from voicegame.recognition.whisper.vocabulary import Vocabulary

NUMBERS = 24
"""As many as memory has places. The others are long enough for the decoder."""

_FRAME = 2 * HOP
_LONGEST_NAME = 5
_LONGEST_SECONDS = 0.75
"""A longer sound may be a sentence, which the weights have never met and would take for W."""
_LOUD = 0.25
_LEAST_SIZE = 20
"""A frame with a smaller norm is a sink, and holds no sound."""
_ALONE = 3.0
"""In nats, how far behind the lead a bare name may be for the sound to pass for one."""
_UNFOUND = 7.0
"""The same, for where a term that the search gave up on is taken to be."""
_CLEAR_LEAD = 4.0
_STRETCHES = (0.88, 1.13)
"""Without a clear lead, the sound is also heard so much higher and lower."""


def _loud_part(sound: Samples) -> tuple[int, int]:
    """Its first and last frames."""
    levels = sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)
    first, last = np.flatnonzero(levels >= _LOUD * levels.max())[[0, -1]]
    return first, last


def features(sound: Samples, encoded: Encoded) -> Floats:
    """The mean frame of two layers just before the loud part, at its start, in it and after it."""
    count = min(len(sound) // _FRAME, len(encoded.frames))
    first, last = _loud_part(sound[: count * _FRAME])
    centres = np.array([[first - 3], [first + 2], [(first + last) / 2 + 1], [last + 3]])
    widths = np.array([[3], [2.5], [(last - first) / 3 + 1], [3]])
    windows = np.exp(-0.5 * ((np.arange(count) - centres) / widths) ** 2)
    frames, inner = encoded.frames[:count], encoded.inner[:count]
    windows *= np.linalg.norm(frames, axis=1) > _LEAST_SIZE
    inner = (inner - inner.mean(axis=1, keepdims=True)) / inner.std(axis=1, keepdims=True)
    means = np.vstack([windows @ frames, windows @ inner])
    means /= np.linalg.norm(means, axis=1, keepdims=True) + 1e-9
    return np.append(means, 1).astype(np.float32)


def lone_words(locale: Locale, encoder: Encoder, vocabulary: Vocabulary) -> list[LoneWords]:
    kinds = {"letter": letter_terms(locale), "number": locale.terms("number")[:NUMBERS]}
    return [LoneWords(slot, terms, locale, encoder, vocabulary) for slot, terms in kinds.items()]


class LoneWords:
    """It changes which of a slot's terms leads and by how much, and never whether one was said.

    The locale's SLOTs.npy has a column for each term, and a row for each feature, then the bias.
    """

    def __init__(
        self,
        slot: str,
        terms: Sequence[Term],
        locale: Locale,
        encoder: Encoder,
        vocabulary: Vocabulary,
    ) -> None:
        self._slot, self._encoder, self._vocabulary = slot, encoder, vocabulary
        self._weights = np.load(locale.file(f"{slot}s.npy")).astype(np.float32)
        self._trust: float = locale.table("whisper")[f"trust_in_{slot}s"]
        self._places = {term.forms: place for place, term in enumerate(terms)}
        self._names = {name.lower() for term in terms for name in (*term.forms, *term.spellings)}

    def reweighed(
        self, grammar: Grammar, sound: Samples, encoded: Encoded, readings: Sequence[Reading]
    ) -> Sequence[Reading]:
        bare = max(filter(self._is_bare, readings), key=lambda r: r.fit.merit, default=None)
        if bare is None or _may_be_a_sentence(sound, bare):
            return readings
        ((slot, value),) = bare.intent.slots
        # In the alphabet games a letter stands for a character, whose name may sound like another.
        leeway = _ALONE if slot == self._slot else 0
        terms = (term for s in distinct_slots(grammar) if s.name == slot for term in s.terms)
        places = {
            term.value: self._places[term.forms] for term in terms if term.forms in self._places
        }
        if value not in places or any(r.fit.merit > bare.fit.merit + leeway for r in readings):
            return readings
        ways = {
            each: [reading for reading in readings if reading.intent.get(slot) == each]
            or [
                _shifted(replace(bare, intent=Intent(bare.intent.name, ((slot, each),))), -_UNFOUND)
            ]
            for each in places
        }
        heard = self._scores(sound, encoded, list(places.values()))
        merits = np.array(
            [np.logaddexp.reduce([r.fit.merit for r in own]) for own in ways.values()]
        )
        both = self._trust * merits + (1 - self._trust) * heard
        shifts = (both - both.max()) - (merits - merits.max())
        return [reading for reading in readings if reading.intent.get(slot) not in places] + [
            replace(_shifted(reading, float(shift)), is_lone=slot == self._slot)
            for own, shift in zip(ways.values(), shifts, strict=True)
            for reading in own
        ]

    def _scores(self, sound: Samples, encoded: Encoded, places: list[int]) -> Floats:
        weights = self._weights[:, places]
        scores: Floats = features(sound, encoded) @ weights
        if np.sum(scores > scores.max() - _CLEAR_LEAD) == 1:
            return scores
        for stretch in _STRETCHES:
            other = resample(sound, SAMPLE_RATE, SAMPLE_RATE * stretch)
            scores += features(other, self._encoder.encode(other)) @ weights
        scores /= 1 + len(_STRETCHES)
        return scores

    def _is_bare(self, reading: Reading) -> bool:
        is_short = len(reading.intent.slots) == 1 and len(reading.tokens) <= _LONGEST_NAME
        return is_short and self._vocabulary.decode(reading.tokens).lower() in self._names


def _may_be_a_sentence(sound: Samples, bare: Reading) -> bool:
    """A name that a child draws out is long too, but it fits."""
    first, last = _loud_part(sound)
    return bare.fit.merit < 0 and (last - first) * _FRAME > _LONGEST_SECONDS * SAMPLE_RATE


def _shifted(reading: Reading, nats: float) -> Reading:
    return replace(reading, fit=reading.fit._replace(merit=reading.fit.merit + nats))
