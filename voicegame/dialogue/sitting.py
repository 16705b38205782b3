"""How long the children may play, if an adult has said so."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

_MARGIN_SECONDS = 120
_MARGINS_IN_A_SITTING = 5


@dataclass
class Sitting:
    """With no minutes it has no end. It begins when the clock is first read."""

    minutes: int = 0
    clock: Callable[[], float] = float
    """In seconds."""
    is_announced: bool = False
    """The children have been told that the end is near."""
    _began: float | None = None

    def seconds_left(self) -> float:
        now = self.clock()
        if self._began is None:
            self._began = now
        return self._began + 60 * self.minutes - now if self.minutes else math.inf

    @property
    def margin(self) -> float:
        """By how many seconds it may end early or late, so as to end in a good place."""
        return min(_MARGIN_SECONDS, 60 * self.minutes / _MARGINS_IN_A_SITTING)
