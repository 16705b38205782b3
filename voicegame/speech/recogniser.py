"""The interface that each recognition engine offers."""

from __future__ import annotations

from collections.abc import Collection
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voicegame.language.grammar import Grammar, Guess, Intent

SAMPLE_RATE = 16_000

Samples = NDArray[np.float32]
"""Mono sound between -1 and 1, at SAMPLE_RATE unless a rate comes with it."""


class Recogniser(Protocol):
    """Hears one utterance at a time. The listener, not the engine, decides when it has ended."""

    @property
    def name(self) -> str:
        """The engine's name on the command line."""

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        """Begin an utterance. Likely answers may tip a near tie, and never more than that."""

    def feed(self, samples: Samples) -> None:
        """Add sound to the utterance."""

    def guess(self) -> Guess:
        """Judge all the sound since the start. More may be fed afterwards."""

    def unknown(self, grammar: Grammar) -> list[str]:
        """The names of the terms that this engine has no way to hear."""
