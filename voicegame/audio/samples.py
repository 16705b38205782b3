"""Sound in memory, and the two rates that the game uses."""

from __future__ import annotations

import numpy as np
import soxr
from numpy.typing import NDArray

SAMPLE_RATE = 16_000
"""The rate of everything that the game hears."""
PLAY_RATE = 22_050
"""The rate of everything that the game plays."""

Samples = NDArray[np.float32]
"""Mono sound between -1 and 1, at SAMPLE_RATE unless a rate comes with it."""


def resample(samples: Samples, source_rate: float, target_rate: float) -> Samples:
    if source_rate == target_rate:
        return samples
    return np.asarray(soxr.resample(samples, source_rate, target_rate), dtype=np.float32)


def silence(seconds: float, rate: int = PLAY_RATE) -> Samples:
    return np.zeros(round(seconds * rate), dtype=np.float32)


def to_pcm(samples: Samples) -> bytes:
    """Signed 16-bit samples, as sound devices and WAV files take them."""
    return np.asarray(samples.clip(-1, 1) * 32_767, dtype="<i2").tobytes()


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, dtype="<i2").astype(np.float32) / np.float32(32_768)
