"""Sound files, and changes of sample rate."""

from __future__ import annotations

from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from voicegame.problem import ProblemError
from voicegame.speech.recogniser import SAMPLE_RATE, Samples

PLAY_RATE = 22_050
"""The rate of everything that the game plays."""

LONGEST_CLIP_SECONDS = 600


def read_clip(path: Path) -> Samples:
    """A sound file of any usual kind, as the recognisers want it."""
    try:
        with path.open("rb") as file:
            return decode(file, SAMPLE_RATE)
    except OSError as error:
        reason = error.strerror or str(error)
        raise ProblemError("clip-unreadable", path=str(path), reason=reason) from error
    except soundfile.SoundFileError as error:
        raise ProblemError("clip-not-sound", path=str(path)) from error
    except OverflowError as error:
        minutes = LONGEST_CLIP_SECONDS // 60
        raise ProblemError("clip-too-long", path=str(path), minutes=minutes) from error


def decode(file: BinaryIO, rate: int) -> Samples:
    """The sound in an open file, in mono at the given rate."""
    with soundfile.SoundFile(file) as sound:
        limit = LONGEST_CLIP_SECONDS * sound.samplerate
        channels = sound.read(limit + 1, dtype="float32", always_2d=True)
    if len(channels) > limit:
        raise OverflowError
    mono = np.nan_to_num(channels).clip(-1, 1).mean(axis=1)
    return resample(mono, sound.samplerate, rate)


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
