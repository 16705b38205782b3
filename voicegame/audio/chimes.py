"""The game's short sounds: a few soft bell notes, and the noises of cards on a table."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence

import numpy as np

from voicegame.audio.samples import PLAY_RATE, Samples, silence
from voicegame.audio.tones import bell, noise, struck, with_peak

_PEAK = 0.3
_ALARM_PEAK = 0.8
"""An adult in the next room must notice it."""


def _in_a_row(sounds: Sequence[Samples], step: float) -> Samples:
    """Each sound begins a step, in seconds, after the one before."""
    row = silence(step * len(sounds) + max(map(len, sounds)) / PLAY_RATE)
    for place, sound in enumerate(sounds):
        start = round(place * step * PLAY_RATE)
        row[start : start + len(sound)] += sound
    return np.trim_zeros(row, "b")


def _tune(notes: Sequence[int], step: float, length: float) -> Samples:
    return _in_a_row([bell(note, length) for note in notes], step)


def _taps(pitches: Sequence[float], octaves: float, step: float, length: float) -> Samples:
    taps = [struck(noise(hertz, octaves, length, seed)) for seed, hertz in enumerate(pitches)]
    return _in_a_row(taps, step)


_RECIPES: dict[str, Callable[[], Samples]] = {
    "listening": lambda: _tune((19, 24), 0.04, 0.08),
    "card": lambda: _tune((12, 16, 19), 0.05, 0.16),
    "draw": lambda: _tune((9, 4), 0.08, 0.16),
    "win": lambda: _tune((12, 16, 19, 24, 19, 24), 0.12, 0.5),
    "build": lambda: _tune((0, 4, 7, 12, 16, 19, 24), 0.06, 0.35),
    "alarm": lambda: _tune((24, 19) * 3, 0.22, 0.4),
    "flip": lambda: _taps((3200, 1400), 0.9, 0.05, 0.06),
    "shuffle": lambda: _taps([1500 + 110 * card for card in range(18)], 1, 0.03, 0.035),
    "bowl": lambda: _taps((900, 1250, 780, 1400, 1050, 860), 0.12, 0.055, 0.08),
}
NAMES = tuple(_RECIPES)


@functools.cache
def chime(name: str) -> Samples:
    """The sound with one of the NAMES, at PLAY_RATE."""
    return with_peak(_RECIPES[name](), _ALARM_PEAK if name == "alarm" else _PEAK)
