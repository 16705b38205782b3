"""The game's short sounds, made from a few soft bell notes."""

from __future__ import annotations

import functools

import numpy as np

from voicegame.audio.samples import PLAY_RATE, Samples, silence

_MIDDLE_C_HERTZ = 261.63
_PEAK = 0.3

# Each tune: its notes in semitones above middle C, the seconds between them, and their length.
_TUNES = {
    "listening": ((19, 24), 0.04, 0.08),
    "card": ((12, 16, 19), 0.05, 0.16),
    "draw": ((9, 4), 0.08, 0.16),
    "win": ((12, 16, 19, 24, 19, 24), 0.12, 0.5),
}


@functools.cache
def chime(name: str) -> Samples:
    """The sound for "listening", "card", "draw" or "win", at PLAY_RATE."""
    notes, step, length = _TUNES[name]
    tune = silence(step * len(notes) + length)
    for place, note in enumerate(notes):
        bell = _bell(_MIDDLE_C_HERTZ * 2 ** (note / 12), length)
        start = round(place * step * PLAY_RATE)
        tune[start : start + len(bell)] += bell
    tune = np.trim_zeros(tune, "b")
    return tune * np.float32(_PEAK / np.abs(tune).max())


def _bell(hertz: float, seconds: float) -> Samples:
    time = np.arange(round(seconds * PLAY_RATE)) / PLAY_RATE
    phase = 2 * np.pi * hertz * time
    swell_and_fade = np.minimum(time / 0.004, 1) * (1 - time / seconds) ** 2
    return np.asarray((np.sin(phase) + 0.25 * np.sin(2 * phase)) * swell_and_fade, np.float32)
