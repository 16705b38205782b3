"""How many of a child's remarks get a fitting reply, and how many cause a move."""

from __future__ import annotations

import random
import tomllib
from pathlib import Path
from typing import NamedTuple

from voicegame.language.grammar import Decision, Guess

_SPLIT_SEED = 14


class Labelled(NamedTuple):
    """A remark, the kind of reply that fits it, and what that reply must be about, if anything."""

    text: str
    kind: str
    topic: str

    def fits(self, guess: Guess) -> bool:
        """Some remarks are also commands, which are accepted as they stand."""
        intent = guess.best if guess.decision is Decision.ACCEPT else guess.remark
        if intent is None or intent.name != self.kind:
            return False
        return not self.topic or self.topic in dict(intent.slots).values()


def labelled(language: str, *, held_out: bool) -> list[Labelled]:
    """The third that is kept aside, or the two thirds that phrases may be tuned on."""
    remarks = _shuffled(f"remarks-{language}.toml")
    third = len(remarks) // 3
    return remarks[:third] if held_out else remarks[third:]


def unseen(language: str) -> list[Labelled]:
    """The fairer test: their writer had seen neither the cues nor the other remarks."""
    return _shuffled(f"remarks-unseen-{language}.toml")


def _shuffled(name: str) -> list[Labelled]:
    path = Path(__file__).with_name(name)
    remarks = [
        Labelled(text, *label.partition(" ")[::2])
        for label, texts in tomllib.loads(path.read_text("utf-8")).items()
        for text in texts
    ]
    random.Random(_SPLIT_SEED).shuffle(remarks)
    return remarks
