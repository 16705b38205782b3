"""A second opinion on a letter or a number said alone, from the encoder's frames.

The decoder has read far more of them than it has heard, and mixes them up: it writes G for the
French J, and "dix" for "deux". The encoder tells them apart: scripts/fit_lone_words.py finds how.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.language.grammar import Grammar, Intent, Term
from voicegame.language.letters import letter_terms
from voicegame.language.locale import Locale
from voicegame.language.matching.phrasebook import distinct_slots
from voicegame.recognition.whisper.encoder import Encoded
from voicegame.recognition.whisper.features import HOP, Floats
from voicegame.recognition.whisper.search import Reading
from voicegame.recognition.whisper.vocabulary import Vocabulary

NUMBERS = 24
"""As many as memory has places. The others are long enough for the decoder."""

_FRAME = 2 * HOP
_LONGEST_NAME = 5
_LOUD = 0.25
_LEAST_SIZE = 20
"""A frame with a smaller norm is a sink, and holds no sound."""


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


def lone_words(locale: Locale, vocabulary: Vocabulary) -> list[LoneWords]:
    kinds = {"letters": letter_terms(locale), "numbers": locale.terms("number")[:NUMBERS]}
    return [
        LoneWords(locale.file(f"{name}.npy"), terms, vocabulary) for name, terms in kinds.items()
    ]


class LoneWords:
    """Its file has a column for each word, and a row for each feature, then the bias."""

    def __init__(self, file: Path, terms: Sequence[Term], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._weights = np.load(file).astype(np.float32)
        self._places = {term.forms: place for place, term in enumerate(terms)}
        self._names = {name.lower() for term in terms for name in (*term.forms, *term.spellings)}

    def odds(
        self, grammar: Grammar, sound: Samples, encoded: Encoded, readings: Sequence[Reading]
    ) -> dict[Intent, float]:
        """The log-probability of each of the words, given that one of them was said."""
        bare = max(filter(self._is_bare, readings), key=lambda r: r.fit.merit, default=None)
        if bare is None:
            return {}
        ((slot, value),) = bare.intent.slots
        terms = (term for s in distinct_slots(grammar) if s.name == slot for term in s.terms)
        places = {t.value: self._places[t.forms] for t in terms if t.forms in self._places}
        if value not in places:
            return {}
        scores = features(sound, encoded) @ self._weights[:, list(places.values())]
        intents = (Intent(bare.intent.name, ((slot, each),)) for each in places)
        return dict(zip(intents, (scores - np.logaddexp.reduce(scores)).tolist(), strict=True))

    def _is_bare(self, reading: Reading) -> bool:
        is_short = len(reading.intent.slots) == 1 and len(reading.tokens) <= _LONGEST_NAME
        return is_short and self._vocabulary.decode(reading.tokens).lower() in self._names
