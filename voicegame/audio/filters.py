"""Two filters: one that removes offset, hum and rumble, and one that reads between samples."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.samples import SAMPLE_RATE, Samples

Spectrum = NDArray[np.complex128]

TAPS = 1024
HERTZ = np.fft.rfftfreq(TAPS, 1 / SAMPLE_RATE)
REACH = 16
"""How far `between` looks to each side, in samples of the lower rate."""

_CUTOFF_HERTZ = 110
_ORDER = 6
_PHASES = 512


def high_pass() -> Spectrum:
    """A Butterworth response at each of HERTZ. It delays a voice by less than a millisecond."""
    s = 1j * HERTZ[:, None] / _CUTOFF_HERTZ
    poles = np.exp(1j * np.pi * (2 * np.arange(_ORDER) + _ORDER + 1) / (2 * _ORDER))
    response: Spectrum = np.prod(s / (s - poles), axis=1)
    return response


class Filter:
    """Gives a stream of sound some response, as an impulse response of TAPS samples."""

    def __init__(self, response: Spectrum) -> None:
        self._taps = np.fft.irfft(response).astype(np.float32)
        self._past: Samples | None = None

    def __call__(self, sound: Samples) -> Samples:
        if not len(sound):
            return sound
        # An offset that has always been there makes no click.
        past = np.full(TAPS - 1, sound[0]) if self._past is None else self._past
        joined = np.concatenate([past, sound])
        self._past = joined[1 - TAPS :]
        return np.asarray(np.convolve(joined, self._taps, "valid"), np.float32)


def between(sound: Samples, first: float, step: float, count: int) -> Samples:
    """A sound at evenly spaced positions that need not be whole. It is silent beyond its ends.

    Unlike a resampling library, this says exactly where each sample falls, and holds none back.
    """
    kernels = _kernels(step)
    reach = kernels.shape[1] // 2
    whole, phase = np.divmod(np.rint((first + step * np.arange(count)) * _PHASES), _PHASES)
    margin = 3 * reach
    padded = np.concatenate([np.zeros(margin, np.float32), sound, np.zeros(margin, np.float32)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, 2 * reach)
    rows = windows[whole.astype(int) + margin - reach + 1]
    values: Samples = np.einsum("ij,ij->i", rows, kernels[phase.astype(int)])
    return values


@cache
def _kernels(step: float) -> Samples:
    """A windowed sinc for each fraction of a sample."""
    stretch = max(step, 1)
    reach = int(np.ceil(REACH * stretch))
    offsets = np.arange(1 - reach, reach + 1) - np.arange(_PHASES)[:, None] / _PHASES
    window = np.cos(np.pi / 2 * offsets / reach) ** 2
    return np.asarray(np.sinc(offsets / stretch) * window / stretch, np.float32)
