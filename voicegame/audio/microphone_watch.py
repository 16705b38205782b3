"""Notices a microphone that gives sound, but through which no child could be heard."""

from __future__ import annotations

from collections import deque
from enum import StrEnum

import numpy as np

from voicegame.audio.echo import Echo
from voicegame.audio.samples import Samples, frames_in

MUTED_SECONDS = 15.0
"""Only this long without any sound is suspect, since a noise gate gives zeros too."""

_LATELY = frames_in(4)
_SILENCED = frames_in(1.5)
_FULL_SCALE = 0.98
_MOST_CLIPPED = 0.15
_LOUDEST_ROOM = 0.1
_FAINTEST = 1e-6


class Fault(StrEnum):
    MUTED = "muted"
    REPLACED = "replaced"
    """A sound server that loses its microphone gives the speaker's own sound in its place."""
    HOPELESS = "hopeless"
    """It is clipped, or drowned in a steady noise."""


class MicrophoneWatch:
    """It is shown every frame, and judges by those that hold none of the game's own sound."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_LATELY)
        self._clipped: deque[float] = deque(maxlen=_LATELY)
        self._silent = self._unanswered = 0
        self._had_hiss = self._had_no_echo = False

    def fault(
        self, raw: Samples, level: float, echo: Echo, *, in_earshot: bool, awaited: bool
    ) -> Fault | None:
        """The level is the filtered frame's. Awaited: the game is waiting for an answer."""
        self._had_no_echo |= echo is Echo.ABSENT
        if in_earshot:
            return None
        if level < _FAINTEST:
            self._levels.clear()
            self._silent += 1
            self._unanswered += awaited
            hears_itself = self._had_no_echo and echo in (Echo.CANCELLED, Echo.LOUD)
            if self._silent > _SILENCED and (self._had_hiss or hears_itself):
                return Fault.REPLACED
            return Fault.MUTED if self._unanswered > frames_in(MUTED_SECONDS) else None
        self._silent = self._unanswered = 0
        self._levels.append(level)
        self._clipped.append(np.count_nonzero(np.abs(raw) > _FULL_SCALE) / len(raw))
        if len(self._levels) < _LATELY:
            return None
        # A noise gate lets a long speech through, but never a sound as even as this.
        self._had_hiss = self._had_hiss or max(self._levels) < 3 * min(self._levels)
        is_hopeless = min(self._levels) > _LOUDEST_ROOM or min(self._clipped) > _MOST_CLIPPED
        return Fault.HOPELESS if is_hopeless else None
