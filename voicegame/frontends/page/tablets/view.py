"""What one device is shown, and what it may answer."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from voicegame.dialogue.effects import Effect, Line, Private, Question, Seating
from voicegame.dialogue.games.tablets import is_the_wait
from voicegame.dialogue.scene import Moment, Scene
from voicegame.frontends.page.drawing import Drawing, Json
from voicegame.frontends.page.stage import Stage
from voicegame.frontends.signals import Reached, Signal
from voicegame.games.base import Seat
from voicegame.storage.saves import Player

TABLE = "the table"
"""The place of a shared device. Any other place is the key of a child."""


def without_answers(question: Question) -> Question:
    """Built afresh, so that whatever a question may come to hold is left out unless named here."""
    return Question(
        (),
        question.grammar,
        question.player,
        question.wait,
        commands=question.commands,
        id=question.id,
    )


class View:
    """The last filter before the network. Its stage holds nothing that the device may not know."""

    def __init__(self, place: str, stage: Stage, shared: Callable[[Question], Question]) -> None:
        """`shared` gives a question as a screen that everybody sees may show it."""
        self.place = place
        self.stage = stage
        self.has_the_turn = True
        self._shared = shared
        self._players: tuple[Player, ...] = ()
        self._coming: deque[tuple[Effect, Effect | None]] = deque()
        """The effects that the voice has yet to reach, each with what this view made of it."""

    @property
    def seat(self) -> Seat | None:
        keys = [None if player.level else player.key for player in self._players]
        return keys.index(self.place) if self.place in keys else None

    def take(self, event: Effect | Signal) -> None:
        if isinstance(event, Reached):
            # What was already on its way when this view began is none of its business.
            is_next = self._coming and self._coming[0][0] is event.effect
            if is_next and (seen := self._coming.popleft()[1]):
                self.stage.take(Reached(seen))
        elif isinstance(event, Signal):
            self.stage.take(event)
        else:
            self._coming.append((event, seen := self._seen(event)))
            if seen:
                self.stage.take(seen)

    def frame(self, draw: Drawing) -> Json:
        frame = {**self.stage.frame(draw), "seat": self.seat}
        looking_on = {"question": None, "listening": False, "heard": False, "skippable": False}
        return frame if self.has_the_turn else frame | looking_on

    def _seen(self, effect: Effect) -> Effect | None:
        match effect:
            case Seating():
                self._players = effect.players
                return None
            case Line(confidential=True) | Private(effect=Line(confidential=True)):
                return None
            case Private():
                return effect.effect if effect.child == self.place else None
            case Question():
                return self._question(effect)
            case Scene(secret=True) if self.seat is not None:
                return None  # The child's own follows.
            case Scene():
                return replace(effect, rows=tuple(r for r in effect.rows if self._sees(r.only_for)))
            case Line() | Moment():
                return effect if self._sees(effect.only_for) else None
        return effect

    def _sees(self, only_for: Seat | None) -> bool:
        """A child with no tablet is shown their hand on the shared screens, and nowhere else."""
        return self.place == TABLE or only_for in (None, self.seat)

    def _question(self, question: Question) -> Question:
        # A child who has their tablet must not start the game before the others have theirs.
        is_anybodys = (question.player is None and not is_the_wait(question)) or not self._players
        is_own = self.seat is not None and question.player == self.seat
        self.has_the_turn = self.place == TABLE or is_anybodys or is_own
        if not self.has_the_turn:
            return without_answers(question)
        if self.place == TABLE or is_anybodys:
            return self._shared(question)
        return replace(question, secret=False, hand=())
