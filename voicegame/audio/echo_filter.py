"""SpeexDSP's adaptive filter, kept in step with a speaker whose clock is not the microphone's."""

from __future__ import annotations

import ctypes
import importlib.util
import weakref

import numpy as np

from voicegame.audio.filters import HERTZ, Spectrum, high_pass
from voicegame.audio.samples import FRAME, SAMPLE_RATE, Samples
from voicegame.audio.timeline import Timeline

_BLOCK = 256
_TAIL = 4096
_LEAD = 96
"""Taps before the direct sound, which a measured delay may have missed."""
_SCALE = 16_384
_PULL, _LEARNING = 0.25, 0.008
_MOST_DRIFT = 500e-6

_Pointer = ctypes.POINTER(ctypes.c_int16)


def is_available() -> bool:
    """The library has no build for some computers, such as a Raspberry Pi."""
    return importlib.util.find_spec("pyaec") is not None


def high_pass_for_speex() -> Spectrum:
    """The high-pass filter, less the one that Speex adds by itself, which would thin a voice."""
    z = np.exp(-2j * np.pi * HERTZ[1:] / SAMPLE_RATE)
    notch = 0.9 * (1 - z) ** 2 / (1 - 1.8 * z + 0.817 * z**2)
    return np.concatenate([[0], high_pass()[1:] / notch])


class EchoFilter:
    """It is linear, and suppresses nothing, so a child who talks over the game stays whole."""

    def __init__(self, delay: int, place: int, drift: float = 0.0) -> None:
        import pyaec

        self.delay = float(delay)
        self.drift = drift
        """The samples that the delay gains with each sample."""
        self._place = place
        # The library's own method copies each sample through a Python list.
        self._state = pyaec.lib.AecNew(_BLOCK, _TAIL, SAMPLE_RATE, False)
        self._cancel = pyaec.lib.AecCancelEcho
        # At exit, the thread that captures sound may still be using it.
        weakref.finalize(self, pyaec.lib.AecDestroy, self._state).atexit = False

    def cancel(self, place: int, heard: Samples, for_speex: Samples, played: Timeline) -> Samples:
        """A frame without its echo. It is given twice, once through each high-pass filter."""
        self.delay += self.drift * (place - self._place)
        self._place = place
        near = _whole(for_speex)
        far = _whole(played.read_between(place - self.delay + _LEAD, FRAME))
        out = np.empty(FRAME, np.int16)
        for start in range(0, FRAME, _BLOCK):
            blocks = (each[start:].ctypes.data_as(_Pointer) for each in (near, far, out))
            self._cancel(self._state, *blocks, _BLOCK)
        rest = np.asarray(out / _SCALE, np.float32)
        self._follow(heard - rest, rest)
        return rest

    def _follow(self, echo: Samples, rest: Samples) -> None:
        """An echo that comes a little late leaves its own slope behind, which a voice dilutes.

        Left to the filter, a drift of 100 parts in a million would cost most of the cancelling.
        """
        slope = np.gradient(echo)
        weight = slope @ slope + 4 * np.sum(np.diff(rest) ** 2) + 1e-6
        late = -float(rest @ slope / weight)
        self.delay += _PULL * late
        self.drift = min(max(self.drift + _LEARNING * late / FRAME, -_MOST_DRIFT), _MOST_DRIFT)


def _whole(sound: Samples) -> np.ndarray[tuple[int], np.dtype[np.int16]]:
    return np.asarray((sound * _SCALE).clip(-32_767, 32_767).round(), np.int16)
