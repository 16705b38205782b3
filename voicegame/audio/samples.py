"""Sound in memory, and the two rates that the game uses."""

from __future__ import annotations

import math

import numpy as np
import soxr
from numpy.typing import NDArray

SAMPLE_RATE = 16_000
"""The rate of everything that the game hears."""
PLAY_RATE = 22_050
"""The rate of everything that the game plays."""
FRAME = 512
"""The samples that are heard at a time."""
FRAME_SECONDS = FRAME / SAMPLE_RATE

Samples = NDArray[np.float32]
"""Mono sound between -1 and 1, at SAMPLE_RATE unless a rate comes with it."""


class Framer:
    """Cuts a stream that comes in pieces of any size into frames."""

    def __init__(self) -> None:
        self._spare: Samples = np.zeros(0, np.float32)

    def __call__(self, piece: Samples) -> list[Samples]:
        sound = np.concatenate([self._spare, piece])
        whole = len(sound) - len(sound) % FRAME
        self._spare = sound[whole:]
        return list(sound[:whole].reshape(-1, FRAME))


def resample(samples: Samples, source_rate: float, target_rate: float) -> Samples:
    if source_rate == target_rate:
        return samples
    return np.asarray(soxr.resample(samples, source_rate, target_rate), dtype=np.float32)


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def level_of(sound: Samples) -> float:
    """The root mean square."""
    return math.sqrt(float(sound @ sound) / len(sound))


def first(sound: Samples, size: int) -> Samples:
    """The start of a sound, made up with silence if it is too short."""
    block = np.zeros(size, np.float32)
    block[: len(sound)] = sound[:size]
    return block


def silence(seconds: float, rate: int = PLAY_RATE) -> Samples:
    return np.zeros(round(seconds * rate), dtype=np.float32)


def to_pcm(samples: Samples) -> bytes:
    """Signed 16-bit samples, as sound devices and WAV files take them."""
    return np.asarray(samples.clip(-1, 1) * 32_767, dtype="<i2").tobytes()


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, dtype="<i2").astype(np.float32) / np.float32(32_768)
