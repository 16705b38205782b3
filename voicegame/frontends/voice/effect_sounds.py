"""The sound of each effect that is not speech."""

from __future__ import annotations

import functools
from pathlib import Path

import numpy as np

from voicegame.audio.backgrounds import background
from voicegame.audio.chimes import chime
from voicegame.audio.clips import read_clip
from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE, Samples, resample
from voicegame.audio.tones import with_peak
from voicegame.dialogue.effects import Background, Chime, Clip

LONGEST_CRY_SECONDS = 3
_PEAK = 0.4
_AUDIBLE = 0.03
"""As a share of the clip's peak. What is quieter at either end is cut off."""


def sound_of(effect: Chime | Clip | Background) -> Samples:
    """At PLAY_RATE. A background is a quiet loop. A clip that is no sound raises ProblemError."""
    match effect:
        case Chime():
            return chime(effect)
        case Background():
            return background(effect.name)
        case Clip():
            return _cry(effect.path)


@functools.lru_cache(maxsize=32)
def _cry(path: Path) -> Samples:
    """Recordings come in any length and loudness, and must neither hold up a game nor startle."""
    sound = resample(read_clip(path), SAMPLE_RATE, PLAY_RATE)
    audible = np.flatnonzero(np.abs(sound) > _AUDIBLE * np.abs(sound).max(initial=0.01))
    if len(audible) == 0:
        return sound[:0]
    sound = sound[audible[0] : audible[-1] + 1]
    cut = sound[: LONGEST_CRY_SECONDS * PLAY_RATE]
    fade = (0.3 if len(cut) < len(sound) else 0.01) * PLAY_RATE
    place = np.arange(len(cut))
    edges = np.minimum(place / (0.003 * PLAY_RATE), place[::-1] / fade).clip(0, 1)
    return np.asarray(with_peak(cut, _PEAK) * edges, np.float32)
