"""Scoring engines on the same few utterances. The sound stays in memory."""

from __future__ import annotations

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.recognition.recogniser import Recogniser

_SLOW_SECONDS = 2.0


class Collector:
    """A recogniser that only keeps what it is fed, so that every engine can be fed the same."""

    name = "collector"

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        self._blocks: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def guess(self) -> Guess:
        """Unsure, so that the listener waits through a short pause but not a long one."""
        return Guess(Decision.CONFIRM, (Intent(self.name),))

    def transcribe(self, samples: Samples, language: str) -> str:
        return ""

    def unknown(self, grammar: Grammar) -> list[str]:
        return []

    @property
    def sound(self) -> Samples:
        return np.concatenate(self._blocks)


@dataclass(frozen=True)
class Try:
    """The card that a child was asked to say, and the sound that they made."""

    card: str
    sound: Samples


@dataclass(frozen=True)
class Score:
    """How one engine did."""

    engine: str
    at_once: int
    after_asking: int
    wrong: int
    """Wrong cards that the game would have played."""
    seconds: float
    """The median time that it took to decide."""

    @property
    def points(self) -> int:
        """To a child, a long wait is as bad as being asked to confirm."""
        prompt = self.at_once if self.seconds < _SLOW_SECONDS else 0
        return prompt + self.at_once + self.after_asking - 2 * self.wrong


def score(recogniser: Recogniser, grammar: Grammar, tries: Sequence[Try]) -> Score:
    outcomes, seconds = [], []
    for attempt in tries:
        recogniser.start(grammar)
        recogniser.feed(attempt.sound)
        # In play, feeding happens while the child speaks. Only the guess keeps them waiting.
        began = time.perf_counter()
        guess = recogniser.guess()
        seconds.append(time.perf_counter() - began)
        if guess.decision is not Decision.REJECT:
            outcomes.append((guess.decision, guess.best.get("card") == attempt.card))
    return Score(
        recogniser.name,
        at_once=outcomes.count((Decision.ACCEPT, True)),
        after_asking=outcomes.count((Decision.CONFIRM, True)),
        wrong=outcomes.count((Decision.ACCEPT, False)),
        seconds=float(np.median(seconds)),
    )


def best(scores: Sequence[Score]) -> Score | None:
    """The earlier engine wins a tie. None if no engine did well enough to be preferred."""
    winner = max(scores, key=lambda score: score.points)
    return winner if winner.points > 0 else None
