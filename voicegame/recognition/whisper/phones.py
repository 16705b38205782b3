"""A second opinion on any text, from the phones that the encoder hears.

The decoder has read far more than it has heard, so it leans toward likely words: it writes "pig"
for "wig", and "dix" for "deux". Two small layers on the encoder give each phone's odds in every
40 ms instead (CTC), and know no words.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.recognition.whisper.encoder import Encoded
from voicegame.recognition.whisper.features import Floats
from voicegame.recognition.whisper.pronunciation import ANYTHING, Phones

LAYERS = Path(__file__).with_name("phones.npz")

_BLANK, _WORST = 0, -200.0


class PhoneLayers:
    """For one language. One that the layers were not trained on gets what all the others share."""

    def __init__(self, fitted: Mapping[str, NDArray[Any]], code: str, own: Sequence[str]) -> None:
        known = fitted["phones"].tolist()
        kept = [column for column, phone in enumerate(known) if phone in own]
        self._hidden = fitted["hidden"].astype(np.float32)
        self._last = fitted[code if code in fitted else "any"][:, kept].astype(np.float32)
        self._columns = {known[column]: place for place, column in enumerate(kept)}
        self._columns[ANYTHING] = len(kept)

    def hear(self, encoded: Encoded) -> HeardPhones:
        count = encoded.heard // 2 * 2
        frames, inner = encoded.frames[:count], encoded.inner[:count]
        inner = (inner - inner.mean(axis=1, keepdims=True)) / inner.std(axis=1, keepdims=True)
        pairs = (np.hstack([frames, inner]) @ self._hidden).clip(0).reshape(count // 2, -1)
        return HeardPhones(pairs @ self._last[:-1] + self._last[-1], self._columns)


class HeardPhones:
    def __init__(self, logits: Floats, columns: Mapping[str, int]) -> None:
        self._columns = columns
        behind, best = logits - logits.max(axis=1, keepdims=True), logits.argmax(axis=1)
        self._behind = np.pad(behind, ((0, 0), (0, 1)))
        self.count = int(np.count_nonzero((best != _BLANK) & (np.diff(best, prepend=_BLANK) != 0)))
        """Of the likeliest phones."""
        self.doubt = float(np.log(np.exp(behind).sum(axis=1)).sum()) / (self.count + 1)
        """How unsure of each of them the layers are, in nats."""

    def fits(self, texts: Sequence[Phones]) -> list[float]:
        """How far each text's best alignment is behind the likeliest phones, in nats (Viterbi)."""
        own = [[self._columns[p] for p in text if p in self._columns] for text in texts]
        states = np.full((len(own), 2 * max(map(len, own), default=0) + 3), _BLANK)
        for row, columns in zip(states, own, strict=True):
            row[3::2][: len(columns)] = columns
        # Two unreachable states lead each row. A blank is only needed between two of one phone.
        skips = np.where(states[:, 2:] == states[:, :-2], -np.inf, 0).astype(np.float32)
        scores = np.full(states.shape, -np.inf, np.float32)
        scores[:, 2] = 0
        for frame in self._behind:
            best = np.maximum(np.maximum(scores[:, 2:], scores[:, 1:-1]), scores[:, :-2] + skips)
            scores[:, 2:] = best + frame[states[:, 2:]]
        ends = (row[2 * len(each) + 1 :][:2] for row, each in zip(scores, own, strict=True))
        return [float(end.max(initial=_WORST)) for end in ends]
