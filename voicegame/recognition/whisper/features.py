"""Prepares an utterance for Whisper's encoder: level, pauses and the mel spectrogram."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.samples import SAMPLE_RATE, Samples

Floats = NDArray[np.float32]

HOP = 160
FRAMES_PER_SECOND = SAMPLE_RATE // HOP
_FFT = 400
_BANDS = 80


@cache
def _mel_filters() -> Floats:
    """Slaney's triangular filters: evenly spaced up to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    bins = np.fft.rfftfreq(_FFT, 1 / SAMPLE_RATE)
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((bins - low) / (centre - low), (high - bins) / (high - centre))
    filters: Floats = (np.maximum(triangles, 0) * 2 / (high - low)).astype(np.float32)
    return filters


def spectrogram(samples: Samples, frames: int) -> Floats:
    """Whisper's log-mel features, bands by frames, with silence after the sound."""
    padded = np.pad(samples, (_FFT // 2, _FFT))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::HOP][:frames]
    spectrum = np.fft.rfft(windows * np.hanning(_FFT + 1)[:-1].astype(np.float32))
    power = np.zeros((_BANDS, frames), np.float32)
    power[:, : len(windows)] = _mel_filters() @ (np.abs(spectrum) ** 2).T
    levels = np.log10(np.maximum(power, 1e-10))
    features: Floats = (np.maximum(levels, levels.max() - 8) + 4) / 4
    return features
