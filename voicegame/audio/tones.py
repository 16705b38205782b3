"""The raw stuff of the sounds that are made in code: notes and coloured noise, at PLAY_RATE."""

from __future__ import annotations

import numpy as np

from voicegame.audio.samples import PLAY_RATE, Samples

_MIDDLE_C_HERTZ = 261.63


def clock(seconds: float) -> Samples:
    """The time of each sample."""
    return np.arange(round(seconds * PLAY_RATE), dtype=np.float32) / np.float32(PLAY_RATE)


def struck(sound: Samples) -> Samples:
    """The sound with a quick rise and a long fall to silence, so that it never clicks."""
    rise = np.minimum(np.arange(len(sound)) / (0.004 * PLAY_RATE), 1)
    return np.asarray(sound * rise * np.linspace(1, 0, len(sound)) ** 2, np.float32)


def bell(note: float, seconds: float) -> Samples:
    """A soft bell, its note in semitones above middle C."""
    phase = 2 * np.pi * _MIDDLE_C_HERTZ * 2 ** (note / 12) * clock(seconds)
    return struck(np.sin(phase) + 0.25 * np.sin(2 * phase))


def glide(from_hertz: float, to_hertz: float, seconds: float) -> Samples:
    """A whistle that slides, as a bird's or a bubble's does."""
    hertz = np.geomspace(from_hertz, to_hertz, round(seconds * PLAY_RATE))
    swell = np.hanning(len(hertz))
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / PLAY_RATE) * swell, np.float32)


def noise(hertz: float, octaves: float, seconds: float, seed: int = 0) -> Samples:
    """Noise around a pitch. Made from its spectrum, so its end runs on into its start."""
    length = round(seconds * PLAY_RATE)
    distance = np.log2(np.fft.rfftfreq(length, 1 / PLAY_RATE).clip(1) / hertz) / octaves
    phases = np.random.default_rng(seed).uniform(0, 2 * np.pi, len(distance))
    return with_peak(np.fft.irfft(np.exp(1j * phases - distance**2), length).astype(np.float32), 1)


def with_peak(sound: Samples, peak: float) -> Samples:
    return sound * np.float32(peak / np.abs(sound).max())
