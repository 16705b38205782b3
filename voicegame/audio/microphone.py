"""One input stream, kept open throughout, since some headsets take seconds to wake."""

from __future__ import annotations

import time

import numpy as np
import soxr

from voicegame.audio.devices import open_stream
from voicegame.audio.samples import SAMPLE_RATE, Samples, from_pcm
from voicegame.problem import ProblemError
from voicegame.workers import WorkerError

_STALL_SECONDS = 4.0


class Microphone:
    """The named microphone, or the default one. Read it often: unread sound piles up."""

    def __init__(self, name: str | None = None) -> None:
        self._worker, self.name, rate = open_stream("input", name, SAMPLE_RATE)
        self._resampler = soxr.ResampleStream(rate, SAMPLE_RATE, 1) if rate != SAMPLE_RATE else None

    def __enter__(self) -> Microphone:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def read(self, since: float = 0.0) -> Samples:
        """Wait for sound, and give all there is that was made after a time.monotonic()."""
        try:
            blocks = [self._worker.receive(_STALL_SECONDS)]
            while self._worker.has_message:
                blocks.append(self._worker.receive(_STALL_SECONDS))
        except WorkerError as error:
            raise ProblemError("sound-microphone-lost") from error
        sound = from_pcm(b"".join(pcm for began, pcm in blocks if began >= since))
        return self._resampler.resample_chunk(sound) if self._resampler else sound

    def record(self, seconds: float) -> Samples:
        """The sound of the next few seconds."""
        since, size = time.monotonic(), round(seconds * SAMPLE_RATE)
        pieces = [self.read(since)]
        while sum(map(len, pieces)) < size:
            pieces.append(self.read(since))
        return np.concatenate(pieces)[:size]

    def close(self) -> None:
        self._worker.close()
