"""One output stream, kept open throughout, so that no first syllable is lost."""

from __future__ import annotations

from voicegame.audio.devices import open_stream
from voicegame.audio.samples import PLAY_RATE, Samples, resample, to_pcm
from voicegame.problem import ProblemError
from voicegame.workers import WorkerError

_STALL_SECONDS = 4.0


class Speaker:
    """The named speaker, or the default one. It plays one sound at a time."""

    def __init__(self, name: str | None = None) -> None:
        self._worker, self.name, self._rate = open_stream("output", name, PLAY_RATE)
        self._seconds = 0.0

    def __enter__(self) -> Speaker:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def play(self, samples: Samples) -> float:
        """Start a sound at PLAY_RATE, and wait for it."""
        self.start(samples)
        return self.wait()

    def start(self, samples: Samples) -> None:
        self._seconds = len(samples) / PLAY_RATE
        self._worker.send(to_pcm(resample(samples, PLAY_RATE, self._rate)))

    def wait(self) -> float:
        """Wait until the device has all of the sound. Gives the time.monotonic() of its end."""
        try:
            return float(self._worker.receive(self._seconds + _STALL_SECONDS))
        except WorkerError as error:
            raise ProblemError("sound-speaker-lost") from error

    def hush(self) -> None:
        """Cut the sound short, from any thread."""
        self._worker.send(None)

    def close(self) -> None:
        self._worker.close()
