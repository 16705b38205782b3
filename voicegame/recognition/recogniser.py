"""The interface that each recognition engine offers."""

from __future__ import annotations

from collections.abc import Collection
from typing import Protocol

from voicegame.audio.samples import Samples
from voicegame.language.grammar import Grammar, Guess, Intent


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

    def transcribe(self, samples: Samples, language: str) -> str:
        """The words of one short sentence, with no grammar. It is for checking the game's voice."""

    def unknown(self, grammar: Grammar) -> list[str]:
        """The names of the terms that this engine has no way to hear."""
