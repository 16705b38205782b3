"""The real microphone and speaker. They may be two devices with two rates, and may come and go."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import replace

import soxr

from voicegame.audio.devices import open_stream
from voicegame.audio.mixer import Cut, Loop, Order, Play, SetVolume
from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE, from_pcm, resample
from voicegame.audio.transport import Captured, Finished, Lost, Opened, Played, Report
from voicegame.problem import ProblemError
from voicegame.workers import Worker, WorkerError

_STALL_SECONDS = 4.0
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.5, 8.0
_TRIES_AFTER_LOSS = 4
"""Together they span a few seconds, in which a restarted sound server is usually back."""
_SLIP_SECONDS = 0.03
"""The streams are kept in step by counting samples, until their clocks are this far apart."""


class DeviceTransport:
    """Each device has a worker, and a thread that reads from it and replaces it when it fails."""

    def __init__(self, microphone: str | None = None, speaker: str | None = None) -> None:
        """A name that is None, or not plugged in, stands for the default device."""
        self._microphone_name, self._speaker_name = microphone, speaker
        self._closed = threading.Event()
        self._lock = threading.Lock()
        self._workers: set[Worker] = set()
        self._speaker: tuple[Worker, int] | None = None
        self._speaker_is_lost = False
        self._playing: Play | None = None
        self._volume = SetVolume(0)
        self._captured = 0.0
        self._origin: float | None = None
        """The time.perf_counter() at which the transport's clock was zero."""

    def start(self, report: Callable[[Report], None]) -> None:
        self._report = report
        threading.Thread(target=self._keep_speaker, name="speaker", daemon=True).start()

    def open_microphone(self) -> None:
        threading.Thread(target=self._keep_microphone, name="microphone", daemon=True).start()

    def send(self, order: Order) -> None:
        with self._lock:
            if isinstance(order, Play | Cut):
                self._playing = order if isinstance(order, Play) else None
            elif isinstance(order, SetVolume):
                self._volume = order
            self._pass_on(order)

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            for worker in self._workers:
                worker.close()

    def _pass_on(self, order: Order) -> None:
        if self._speaker:
            worker, rate = self._speaker
            if isinstance(order, Play | Loop):
                order = replace(order, sound=resample(order.sound, PLAY_RATE, rate))
            worker.send(order)
        elif self._speaker_is_lost and isinstance(order, Play):
            self._playing = None
            self._report(Finished(order.number))

    def _use(
        self, reading: Callable[[Worker, str, int], None], worker: Worker, name: str, rate: int
    ) -> None:
        """Read from a worker until it fails or the transport is closed."""
        with self._lock:
            self._workers.add(worker)
        try:
            if not self._closed.is_set():
                reading(worker, name, rate)
        except WorkerError:
            pass
        finally:
            with self._lock:
                self._workers.remove(worker)
            worker.close()

    def _rest(self, failures: int) -> bool:
        """Wait, briefly at first and then longer. False once the transport is closed."""
        seconds = _FIRST_RETRY_SECONDS * 2 ** min(failures - 1, 8) if failures else 0
        return not self._closed.wait(min(seconds, _LONGEST_RETRY_SECONDS))

    def _keep_microphone(self) -> None:
        failures = 0
        while self._rest(failures):
            captured, problem = self._captured, ProblemError("sound-microphone-lost")
            try:
                worker, name, rate = open_stream("input", self._microphone_name, SAMPLE_RATE)
                self._use(self._capture, worker, name, rate)
            except ProblemError as refusal:
                problem = refusal
            self._origin = None
            failures = 1 if self._captured > captured else failures + 1
            if failures == 1 and not self._closed.is_set():
                self._report(Lost("microphone", problem))

    def _capture(self, worker: Worker, name: str, rate: int) -> None:
        resampler = soxr.ResampleStream(rate, SAMPLE_RATE, 1) if rate != SAMPLE_RATE else None
        before = self._captured
        while True:
            origin, pcm = worker.receive(_STALL_SECONDS)
            if self._origin is None:
                self._report(Opened("microphone", name))
            self._origin, sound = origin - before, from_pcm(pcm)
            sound = resampler.resample_chunk(sound) if resampler else sound
            self._captured += len(sound) / SAMPLE_RATE
            self._report(Captured(sound))

    def _keep_speaker(self) -> None:
        failures = patience = 0
        problem = None
        while self._rest(failures):
            try:
                worker, name, rate = open_stream("output", self._speaker_name, PLAY_RATE)
            except ProblemError as refusal:
                failures += 1
                if failures > patience and not self._speaker_is_lost:
                    self._give_up_speaker(problem or refusal)
                continue
            began = time.monotonic()
            self._use(self._play, worker, name, rate)
            self._speaker, problem = None, ProblemError("sound-speaker-lost")
            # One that opens, only to stall, must not hold up the game for ever.
            if failures and time.monotonic() - began < 3 * _STALL_SECONDS:
                self._give_up_speaker(problem)
                failures += 1
            else:
                failures, patience = 1, _TRIES_AFTER_LOSS

    def _give_up_speaker(self, problem: ProblemError) -> None:
        with self._lock:
            if not self._closed.is_set():
                self._speaker_is_lost = True
                self._report(Lost("speaker", problem))
                if self._playing:
                    self._pass_on(self._playing)

    def _play(self, worker: Worker, name: str, rate: int) -> None:
        with self._lock:
            self._speaker, self._speaker_is_lost = (worker, rate), False
            self._report(Opened("speaker", name))
            self._pass_on(self._volume)
            if self._playing:
                self._pass_on(self._playing)
        offset = -float("inf")
        while True:
            began, place, (sound, has_speech, finished) = worker.receive(_STALL_SECONDS)
            if sound is not None and (origin := self._origin) is not None:
                if abs(began - origin - offset) > _SLIP_SECONDS:
                    offset = began - origin
                self._report(Played(offset + place / rate, sound, rate, has_speech))
            with self._lock:
                if self._playing and self._playing.number == finished:
                    self._playing = None
                    self._report(Finished(finished))
