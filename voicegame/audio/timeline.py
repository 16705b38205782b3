"""The last few seconds of a sound, found by their place on the transport's clock."""

from __future__ import annotations

import math

import numpy as np

from voicegame.audio.filters import REACH, between
from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.audio.transport import Played

_KEPT = 6 * SAMPLE_RATE


class Timeline:
    """Places are counted in samples at SAMPLE_RATE. What was never added is silence."""

    def __init__(self) -> None:
        self._samples = np.zeros(2 * _KEPT, np.float32)
        self._first = -_KEPT
        self.end = -_KEPT
        """Nothing has been added from this place on."""

    def add(self, place: int, sound: Samples) -> None:
        end = place + len(sound)
        if end > self._first + len(self._samples):
            self._samples, self._first = self.read(end - _KEPT, 2 * _KEPT), end - _KEPT
        if place >= self._first:
            self._samples[place - self._first : end - self._first] += sound
            self.end = max(self.end, end)

    def add_played(self, played: Played) -> None:
        """Each block is resampled alone, with its skirts, which add up with its neighbours'."""
        step, start = played.rate / SAMPLE_RATE, played.at * SAMPLE_RATE
        place = math.ceil(start) - REACH
        count = math.floor(start + len(played.sound) / step) + REACH - place
        self.add(place, between(played.sound, (place - start) * step, step, count))

    def read(self, place: int, count: int) -> Samples:
        sound, start = np.zeros(count, np.float32), place - self._first
        kept = self._samples[max(start, 0) : max(start + count, 0)]
        sound[max(-start, 0) :][: len(kept)] = kept
        return sound

    def read_between(self, place: float, count: int) -> Samples:
        start = math.floor(place) - REACH
        return between(self.read(start, count + 2 * REACH + 1), place - start, 1, count)
