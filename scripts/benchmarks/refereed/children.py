"""What the children of both games share."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voicegame.language.grammar import Intent

NAMES = ("Sam", "Emma", "Lucas", "Nina", "Victor", "Alice")
UNDO = Intent("undo")

Belief = Mapping[str, Any]
"""The referee's saved state. The children read in it only what the referee has said aloud."""


@dataclass(frozen=True)
class Said:
    """One of the referee's lines."""

    message: str
    values: Mapping[str, str]

    def seat(self, name: str = "player") -> int:
        return NAMES.index(self.values[name])


def agreeing(truth: bool) -> Intent:
    return Intent("yes" if truth else "no")


def naming(seat: int | None) -> Intent:
    """With nobody to name, the question must have come of a mishearing."""
    return UNDO if seat is None else Intent.of("who", player=str(seat))


class Children(ABC):
    """They answer each question by the cards that they really hold."""

    def __init__(self, seed: int, slip_rate: float) -> None:
        self.chance = random.Random(seed)
        self.slip_rate = slip_rate
        self.slips = 0

    def slip(self, weight: float = 1) -> bool:
        has_slipped = self.chance.random() < self.slip_rate * weight
        self.slips += has_slipped
        return has_slipped

    @abstractmethod
    def reply(self, lines: list[Said], belief: Belief) -> Intent | None:
        """The answer to the last of the lines. None is silence."""

    @abstractmethod
    def is_true(self, line: Said) -> bool | None:
        """Whether a line is true of the hidden cards, or None if it says nothing of them."""

    @abstractmethod
    def is_in_step(self, belief: Belief) -> bool:
        """As a turn begins: whether the referee is right about it and all that is face up."""

    @abstractmethod
    def has_result(self, winners: list[int]) -> bool:
        """Whether the real game is over too, with the same result."""
