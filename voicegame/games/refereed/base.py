"""What the rules of every refereed game share."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic

from voicegame.games.base import Event, Level, Move, Seat, State


@dataclass(frozen=True)
class Overruled(Event):
    """The children have kept to something that the referee doubted."""


class Refereed(ABC, Generic[State, Move]):
    """The state is all that the table has heard, so it is every player's view too."""

    @abstractmethod
    def legal_moves(self, state: State) -> list[Move]:
        """What may be said next, if nothing has gone wrong."""

    def view(self, state: State, seat: Seat) -> State:
        return state

    def choose(self, view: State, level: Level, chance: random.Random) -> Move:
        """Only for rehearsing a save: no computer friend can hold a printed card."""
        return chance.choice(self.legal_moves(view))
