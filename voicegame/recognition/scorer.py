"""Turns what an engine measured about each meaning into the probability that it was meant."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame.language.grammar import Intent

Table = NDArray[np.float32]


class Candidate(NamedTuple):
    """One thing that an utterance may mean. A feature that is missing counts as 0."""

    intent: Intent
    finished: bool
    features: Mapping[str, float]


class Scorer:
    """A network with one hidden layer, which scripts/fit_hearing.py fits for each engine.

    It scores each candidate, and "not for me" scores 0. A softmax makes probabilities of them.
    """

    def __init__(self, weights: Mapping[str, NDArray[np.generic]]) -> None:
        self.names: list[str] = weights["names"].tolist()
        self._hidden, self._bias, self._output, self._direct, self._offset = (
            weights[name].astype(np.float32)
            for name in ("hidden", "bias", "output", "direct", "offset")
        )

    @classmethod
    def load(cls, path: Path) -> Scorer:
        with np.load(path) as weights:
            return cls(weights)

    def probabilities(self, candidates: Sequence[Candidate]) -> list[float]:
        """What they leave of 1 is the probability that none was meant."""
        rows = rows_of(candidates, self.names)
        scores = np.tanh(rows @ self._hidden + self._bias) @ self._output + rows @ self._direct
        scores += self._offset
        return [float(p) for p in np.exp(scores - np.logaddexp.reduce(scores, initial=0))]


def rows_of(candidates: Sequence[Candidate], names: Sequence[str]) -> Table:
    rows = [[each.features.get(name, 0.0) for name in names] for each in candidates]
    return np.array(rows, np.float32).reshape(len(candidates), len(names))
