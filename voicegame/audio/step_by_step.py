"""A transport for checks that do one thing at a time: play a sound, then record some."""

from __future__ import annotations

import queue
from collections.abc import Iterator

import numpy as np

from voicegame.audio.echo import Clean, EchoCanceller
from voicegame.audio.mixer import Play
from voicegame.audio.samples import PLAY_RATE, Framer, Samples, frames_in, silence
from voicegame.audio.transport import (
    Captured,
    Device,
    Finished,
    Lost,
    Opened,
    Played,
    Report,
    Transport,
)

_DRAINING_SECONDS = 0.2


class StepByStep:
    """Each method waits, and raises ProblemError if a device that was opened has failed."""

    def __init__(self, transport: Transport, *, duplex: bool = True) -> None:
        self.canceller = EchoCanceller(duplex=duplex)
        self._transport = transport
        self._reports: queue.SimpleQueue[Report] = queue.SimpleQueue()
        self._devices: dict[Device, Opened | Lost] = {}
        self._in_use: set[Device] = set()
        self._framer = Framer()
        transport.start(self._reports.put)

    def __enter__(self) -> StepByStep:
        return self

    def __exit__(self, *_: object) -> None:
        self._transport.close()

    def open(self, device: Device) -> str:
        """The name that the device really has."""
        if device == "microphone" and device not in self._in_use:
            self._transport.open_microphone()
        self._in_use.add(device)
        while not isinstance(state := self._devices.get(device), Opened):
            self._check()
            self._next()
        return state.name

    def play(self, sound: Samples, *, is_speech: bool = True) -> None:
        """Return once a sound at PLAY_RATE has left the speaker."""
        self.open("speaker")
        if is_speech:
            order = Play(0, np.concatenate([sound, silence(_DRAINING_SECONDS)]))
        else:
            order = Play(0, sound, rings=len(sound) / PLAY_RATE)
        self._transport.send(order)
        while self._next()[0] != Finished(order.number):
            pass

    def frames(self) -> Iterator[tuple[Samples, Clean]]:
        """Each frame from now on: as the microphone gives it, and without the game's echo."""
        self.open("microphone")
        while not self._reports.empty():
            self._next()
        while True:
            yield from self._next()[1]

    def record(self, seconds: float) -> Samples:
        """The next few seconds, as the microphone gives them."""
        count = range(frames_in(seconds))
        return np.concatenate([raw for _, (raw, _) in zip(count, self.frames(), strict=False)])

    def _next(self) -> tuple[Report, list[tuple[Samples, Clean]]]:
        frames = []
        match report := self._reports.get():
            case Captured(sound):
                frames = [(frame, self.canceller.clean(frame)) for frame in self._framer(sound)]
            case Played():
                self.canceller.note(report)
            case Opened() | Lost():
                self._devices[report.device] = report
                self._check()
        return report, frames

    def _check(self) -> None:
        for device, state in self._devices.items():
            if isinstance(state, Lost) and device in self._in_use:
                raise state.problem
