"""Tells a near voice from a far one, whose sounds the room's reverberation runs together."""

from __future__ import annotations

import numpy as np

from voicegame.audio.samples import SAMPLE_RATE, Samples

_FAR_BELOW = 11.5
"""The sharpness that best parts the near clips of the corpus from the far ones."""

_WINDOW = SAMPLE_RATE // 50
_BANDS = (4, 12, 24, 48, 80)
"""Their edges, in steps of 50 Hz."""
_FALL = 4
"""In windows."""


def is_far(speech: Samples) -> bool:
    return sharpness(speech) < _FAR_BELOW


def sharpness(speech: Samples) -> float:
    """How many decibels the voice's steepest falls drop in 80 ms. A room's sound dies slowly."""
    windows = speech[: len(speech) // _WINDOW * _WINDOW].reshape(-1, _WINDOW)
    if len(windows) <= _FALL:
        return 0.0
    spectra = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW))) ** 2
    powers = np.add.reduceat(spectra, _BANDS, axis=1)[:, :-1]
    levels = 10 * np.log10(powers + 1e-4 * powers.max(axis=0) + 1e-12)
    falls = levels[:-_FALL] - levels[_FALL:]
    return float(np.sort(falls, axis=0)[-_FALL:].mean())
