"""Tells speech from other sound, one short frame at a time."""

from __future__ import annotations

from collections import deque
from typing import Protocol

import numpy as np

from voicegame.audio import silero
from voicegame.audio.samples import FRAME, SAMPLE_RATE, Samples, frames_in

_ROOM_FRAMES = frames_in(1.5)


class Detector(Protocol):
    def chance_of_speech(self, frame: Samples) -> float:
        """From 0 to 1, for the next FRAME samples."""

    def reset(self) -> None:
        """Forget the sound so far."""


def open_detector() -> Detector:
    """The best detector that this computer can run."""
    return SileroDetector() if silero.runs_here() else PitchDetector()


class SileroDetector:
    """A small neural network. It rests while the room is as quiet as it has lately been."""

    _ABOVE_ROOM = 1.3
    _NOBODY = 0.1

    def __init__(self) -> None:
        self._model = silero.load()
        self._levels: deque[float] = deque(maxlen=_ROOM_FRAMES)
        self._chance = 0.0

    def chance_of_speech(self, frame: Samples) -> float:
        self._levels.append(level := float(np.linalg.norm(frame)))
        is_still = len(self._levels) == _ROOM_FRAMES and level <= self._ABOVE_ROOM * min(
            self._levels
        )
        if not is_still or self._chance > self._NOBODY:
            self._chance = float(self._model.process_samples(frame.tolist()))
        return self._chance

    def reset(self) -> None:
        self._model.reset()
        self._levels.clear()


class PitchDetector:
    """Takes for speech what is louder than the room and has the pitch of a voice."""

    _QUIETEST = 0.001
    _ABOVE_ROOM = 2.5
    _PERIODS = slice(SAMPLE_RATE // 600, SAMPLE_RATE // 70)
    _VOICED = 0.4
    _CONSONANT = 0.25
    """Enough to keep an utterance going, and too little to start one."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_ROOM_FRAMES)
        self._window = np.hanning(FRAME)
        hertz = np.fft.rfftfreq(2 * FRAME, 1 / SAMPLE_RATE)
        self._band = (hertz > 150) & (hertz < 4000)

    def chance_of_speech(self, frame: Samples) -> float:
        spectrum = np.abs(np.fft.rfft(frame * self._window, 2 * FRAME)) * self._band
        level = float(np.linalg.norm(spectrum)) / FRAME
        self._levels.append(level)
        if level < max(self._QUIETEST, self._ABOVE_ROOM * min(self._levels)):
            return 0.0
        likeness = np.fft.irfft(spectrum**2)
        voiced = likeness[self._PERIODS].max() > self._VOICED * likeness[0]
        return 1.0 if voiced else self._CONSONANT

    def reset(self) -> None:
        self._levels.clear()
