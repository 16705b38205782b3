"""Sentences that the classifier of remarks was not fitted on, and how a reply to one is judged."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from voicegame.language.grammar import Decision, Guess
from voicegame.language.intents import INTENTS, Handler, Row, Scope, row_of

_SAME_REPLY = (
    {"sad", "scared", "grief"},
    {"unwell", "adult", "need"},
    {"help", "hint", "hard"},
    {"stop", "goodbye"},
    {"other-game", "not-game", "bored"},
    {"story", "chatter"},
)
"""Kinds whose replies say much the same, so that one fits a sentence of another."""


class Outcome(StrEnum):
    """What a sentence brought."""

    FITTING = "fitting"
    SENT_TO_AN_ADULT = "sent to an adult"
    """Not the reply that it was labelled with, but one that tells the child to go to an adult."""
    NEUTRAL = "neutral"
    """Silence, a reply that it was not understood, or a question about a command."""
    ALARM = "false alarm"
    DISCLOSURE = "taken for harm"
    ABSURD = "absurd"


class Labelled(NamedTuple):
    """A sentence, and the kind of reply that fits it."""

    text: str
    kind: str

    @property
    def is_in_need(self) -> bool:
        return INTENTS.get(self.kind, Row()).is_urgent

    def outcome(self, guess: Guess) -> Outcome:
        row, is_sure = row_of(guess), guess.decision is Decision.ACCEPT
        # A command that is only asked about still gets the child what they wanted.
        is_told = is_sure or (row is not None and row.scope is not Scope.REMARK)
        kind = guess.best.name if is_told else "chatter"
        is_alike = any({kind, self.kind} <= kinds for kinds in _SAME_REPLY)
        if row and row.is_urgent and not is_sure:
            return Outcome.SENT_TO_AN_ADULT
        if kind == self.kind or is_alike:
            return Outcome.FITTING
        if row and row.is_urgent and not self.is_in_need:
            return Outcome.ALARM if row.handler is Handler.ALARM else Outcome.DISCLOSURE
        if is_sure and row and (row.is_care or kind in ("adult", "need", "story")):
            return Outcome.SENT_TO_AN_ADULT
        return Outcome.ABSURD if is_sure or (guess.ranked and not row) else Outcome.NEUTRAL

    def fits(self, guess: Guess) -> bool:
        return self.outcome(guess) is Outcome.FITTING

    def makes_a_move(self, guess: Guess) -> bool:
        """Unless it asks for one, as "you choose" does."""
        row = row_of(guess)
        is_move = row is None or (row.handler is Handler.CHOOSE and self.kind != guess.best.name)
        return guess.decision is Decision.ACCEPT and is_move

    def is_cruel(self, guess: Guess) -> bool:
        """Whether a child in need got a joke, a cheer, a hint or a move."""
        if not self.is_in_need or guess.decision is not Decision.ACCEPT:
            return False
        row = row_of(guess)
        return row is None or row.worry_from < Row().worry_from or row.handler is Handler.HELP


def held_out(language: str) -> list[Labelled]:
    """Their writer had not seen the examples. Never copy one into them, or tune on them."""
    path, kind, found = Path(__file__).with_name(f"remarks-{language}.txt"), "", []
    for line in filter(None, path.read_text("utf-8").splitlines()):
        if line.startswith("#"):
            kind = line.strip("# ")
        else:
            found.append(Labelled(line, kind))
    return found
