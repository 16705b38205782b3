"""Sound files."""

from __future__ import annotations

from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.problem import ProblemError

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
    """The sound in an open file, in mono at the given rate. It is read a second at a time."""
    with soundfile.SoundFile(file) as sound:
        stream = soxr.ResampleStream(sound.samplerate, rate, 1)
        pieces: list[Samples] = []
        while len(channels := sound.read(sound.samplerate, dtype="float32", always_2d=True)):
            if len(pieces) == LONGEST_CLIP_SECONDS:
                raise OverflowError
            pieces.append(stream.resample_chunk(np.nan_to_num(channels).clip(-1, 1).mean(axis=1)))
    return np.concatenate([*pieces, stream.resample_chunk(np.zeros(0, np.float32), last=True)])
