"""Sound in and out, on one clock: the seconds of sound that the microphone has given."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from voicegame.audio.mixer import Mixer, Order
from voicegame.audio.samples import FRAME, PLAY_RATE, SAMPLE_RATE, Samples, silence
from voicegame.problem import ProblemError

Device = Literal["microphone", "speaker"]


@dataclass(frozen=True)
class Captured:
    """The microphone's next sound, at SAMPLE_RATE. It moves the clock on."""

    sound: Samples = field(repr=False)


@dataclass(frozen=True)
class Played:
    """Some of the mix, as it was handed to the speaker. Silence is left out."""

    at: float
    sound: Samples = field(repr=False)
    rate: int
    has_speech: bool


@dataclass(frozen=True)
class Finished:
    """The speaker has been handed all of a Play, or there is no speaker to play it."""

    number: int


@dataclass(frozen=True)
class Opened:
    """A device works, for the first time or again."""

    device: Device
    name: str


@dataclass(frozen=True)
class Lost:
    """A device is missing or has stopped. The transport keeps looking for it."""

    device: Device
    problem: ProblemError


Report = Captured | Played | Finished | Opened | Lost


class Transport(Protocol):
    """None of its methods waits for sound. Reports may come on any thread."""

    def start(self, report: Callable[[Report], None]) -> None:
        """Open the speaker."""

    def open_microphone(self) -> None:
        """Begin to capture, for good: some headsets take seconds to wake."""

    def send(self, order: Order) -> None:
        """Give the mixer an order. Its sound is at PLAY_RATE."""

    def close(self) -> None:
        """Let go of the devices."""


class MemoryTransport:
    """No device and no real time: each step plays one frame into a room, and captures one."""

    def __init__(self, room: Callable[[Samples], Samples]) -> None:
        """The room is given a frame of the mix at PLAY_RATE, and returns FRAME samples."""
        self._room = room
        self._mixer = Mixer(PLAY_RATE)
        self._frames = self._played = 0
        self._capturing = False

    @property
    def seconds(self) -> float:
        return self._frames * FRAME / SAMPLE_RATE

    def start(self, report: Callable[[Report], None]) -> None:
        self._report = report
        report(Opened("speaker", "memory"))

    def open_microphone(self) -> None:
        self._capturing, self._missed = True, self.seconds
        self._report(Opened("microphone", "memory"))

    def send(self, order: Order) -> None:
        self._mixer.obey(order)

    def close(self) -> None:
        self._capturing = False

    def step(self) -> None:
        self._frames += 1
        first, self._played = self._played, round(self.seconds * PLAY_RATE)
        sound, has_speech, finished = self._mixer.mix(self._played - first)
        if sound is None:
            sound = silence((self._played - first) / PLAY_RATE)
        elif self._capturing:
            self._report(Played(first / PLAY_RATE - self._missed, sound, PLAY_RATE, has_speech))
        heard = self._room(sound)
        if self._capturing:
            self._report(Captured(heard))
        if finished is not None:
            self._report(Finished(finished))
