"""Tells the child from a television, whose talk never stops and is quieter."""

from __future__ import annotations

from collections import deque
from statistics import median_high, median_low

from voicegame.audio.samples import frames_in

_STRETCH = frames_in(0.6)
_STRETCHES = 8
_TALK_BEGINS, _TALK_GOES_ON = 7, 4
"""How many of the last stretches must hold talk."""
_ABOVE_ROOM = 2.0
_BELOW_CHILD = 0.45

Room = tuple[tuple[float, ...], float]


class NearVoice:
    """Levels are those of frames. In a quiet room, any voice is near."""

    def __init__(self) -> None:
        self._peaks: deque[float] = deque([0.0] * _STRETCHES, maxlen=_STRETCHES)
        self._peak, self._frames = 0.0, 0
        self.above_room = 0.0
        """A level that the talk in the room seldom reaches, or 0 if there is none."""
        self._children: deque[float] = deque(maxlen=5)

    @property
    def least_level(self) -> float:
        """What a frame must reach to be the child's. It never shuts out a voice that is known."""
        if not self._children:
            return self.above_room
        return min(self.above_room, _BELOW_CHILD * median_high(self._children))

    def note(self, level: float, cover: float = 0.0) -> None:
        """A frame's level if it is speech, or else 0. Under the game's echo, talk may go on."""
        if not level and 0 < self.above_room < 2 * _ABOVE_ROOM * cover:
            return
        self._peak, self._frames = max(self._peak, level), self._frames + 1
        if self._frames == _STRETCH:
            self._add([self._peak])
            self._peak, self._frames = 0.0, 0

    def take_for_room(self, peak: float) -> None:
        self._add([peak] * _STRETCHES)

    def take_for_child(self, peak: float) -> None:
        self._children.append(peak)

    def remember(self) -> Room:
        return tuple(self._peaks), self.above_room

    def restore(self, room: Room) -> None:
        """What has been noted since was meant for the game, however long it went on."""
        peaks, self.above_room = room
        self._peaks += peaks
        self._peak, self._frames = 0.0, 0

    def _add(self, peaks: list[float]) -> None:
        self._peaks += peaks
        talk = list(filter(None, self._peaks))
        is_constant = len(talk) >= (_TALK_GOES_ON if self.above_room else _TALK_BEGINS)
        self.above_room = _ABOVE_ROOM * median_low(talk) if is_constant else 0.0
