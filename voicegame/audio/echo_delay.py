"""How late the game's sound comes back, found by correlating it with the microphone's."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.samples import FRAME, SAMPLE_RATE, Samples
from voicegame.audio.timeline import Timeline

_FFT = 16_384
WINDOW = 5 * FRAME
LONGEST_DELAY = _FFT - WINDOW
"""0.86 s: a wireless speaker's 0.7 s, and the buffers at both ends."""

_BAND = slice(250 * _FFT // SAMPLE_RATE, 4000 * _FFT // SAMPLE_RATE)
_LAGS = _FFT // 2
_MEMORY = 0.85
_CLEAR_PEAK = 5.5
"""A peak this many times the usual correlation is no accident."""
_SAME_DELAY = 24

Correlation = NDArray[np.complex128]


class Peak(NamedTuple):
    delay: int
    """In samples."""
    height: float
    """1 for an exact copy."""


def correlate(heard: Samples, played: Timeline, end: int) -> Correlation:
    """A WINDOW of sound that ends at a place, against the game's, at every other delay.

    Both are whitened, since a voice's own pitch would match at many delays.
    """
    past = played.read(end - _FFT, _FFT)
    theirs = np.fft.rfft(past)[_BAND]
    ours = np.fft.rfft(heard * np.hanning(WINDOW), _FFT)[_BAND]
    cross = ours * theirs.conj()
    return np.fft.ifft(cross / (np.abs(cross) + 1e-9), _LAGS) * (_LAGS / len(cross))


def strongest(correlation: Correlation) -> Peak:
    sizes = np.abs(np.roll(correlation, LONGEST_DELAY // 2)[: LONGEST_DELAY // 2])
    return Peak(2 * int(sizes.argmax()), float(sizes.max()))


class DelayFinder:
    """Adds up the evidence of the last second or so."""

    def __init__(self) -> None:
        self._sum: Correlation = np.zeros(_LAGS, np.complex128)
        self._last: int | None = None

    def add(self, correlation: Correlation) -> int | None:
        """The delay, if it stands out, and did so the time before."""
        self._sum = _MEMORY * self._sum + correlation
        peak, before = strongest(self._sum), self._last
        is_clear = peak.height > _CLEAR_PEAK * np.sqrt(np.mean(np.abs(self._sum) ** 2))
        self._last = peak.delay if is_clear else None
        agrees = before is not None and abs(peak.delay - before) <= _SAME_DELAY
        return self._last if agrees else None


_EDGES = np.minimum(1, np.minimum(np.arange(WINDOW) / 900, np.arange(WINDOW)[::-1] / 200))
_NEAR_FFT = 4096


def likeness(heard: Samples, played: Samples) -> float:
    """How much two WINDOWs that are in step look like one sound: 0.1 for two voices, 1 at most."""
    ours, theirs = (np.fft.rfft(sound * _EDGES, _NEAR_FFT) for sound in (heard, played))
    cross = (ours * theirs.conj())[_BAND.start // 4 : _BAND.stop // 4]
    sizes = np.abs(np.fft.ifft(cross / (np.abs(cross) + 1e-9), _NEAR_FFT // 2))
    return float(np.roll(sizes, _SAME_DELAY)[: 2 * _SAME_DELAY].max() * len(sizes) / len(cross))
