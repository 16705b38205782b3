"""Speech over short sounds and a background. It runs beside the speaker, at the speaker's rate."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voicegame.audio.samples import Samples, first

_DECIBELS_A_STEP = 4
_DUCKED = 0.15
_KNEE = 0.7
"""Above this the mix is rounded off, since a louder volume would otherwise clip."""
_NOTHING: Samples = np.zeros(0, np.float32)


@dataclass(frozen=True)
class Play:
    """Replace the voice's sound. Its number comes back when the last of it has been mixed."""

    number: int
    sound: Samples = field(repr=False)
    pause: float = 0.0
    """Seconds of silence before it."""
    rings: float | None = None
    """For a short sound that is not speech: the seconds after which speech may go on over it."""


@dataclass(frozen=True)
class Loop:
    """Replace the background. An empty sound ends it."""

    sound: Samples = field(repr=False)


@dataclass(frozen=True)
class Cut:
    """End the voice's sound now."""


@dataclass(frozen=True)
class Duck:
    """Lower everything, since someone has begun to speak, or bring it back."""

    on: bool


@dataclass(frozen=True)
class SetVolume:
    """In steps from the usual loudness."""

    steps: int


Order = Play | Loop | Cut | Duck | SetVolume


class Mix(NamedTuple):
    """One block. Its sound is None if there is nothing to hear."""

    sound: Samples | None
    has_speech: bool
    finished: int | None


class Mixer:
    """Every change of level is spread over one block, so that none clicks."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._number: int | None = None
        self._voice = self._cut_voice = self._short = _NOTHING
        self._background = self._old_background = _NOTHING
        self._looped = 0
        self._volume = self._duck = self._gain = 1.0
        self._upcoming_short: tuple[int, Samples] | None = None

    def obey(self, order: Order) -> None:
        match order:
            case Play():
                self._start(order)
            case Cut():
                self._cut_voice, self._voice = self._voice, _NOTHING
                self._number = self._upcoming_short = None
            case Loop():
                self._old_background, self._background = self._background, order.sound
            case Duck():
                self._duck = _DUCKED if order.on else 1.0
            case SetVolume():
                self._volume = 10 ** (order.steps * _DECIBELS_A_STEP / 20)

    def mix(self, size: int) -> Mix:
        before, self._gain = self._gain, self._volume * self._duck
        if self._number is None and not any(map(len, self._sources)):
            return Mix(None, False, None)
        rising = np.linspace(0, 1, size, dtype=np.float32)
        voice = first(self._voice, size) + first(self._cut_voice, size) * (1 - rising)
        sound = voice + self._short_sounds(size) + self._backgrounds(size, rising)
        sound *= before + (self._gain - before) * rising
        self._voice, self._cut_voice = self._voice[size:], _NOTHING
        finished = None
        if not len(self._voice):
            finished, self._number = self._number, None
        return Mix(_rounded(sound), bool(voice.any()), finished)

    @property
    def _sources(self) -> tuple[Samples, ...]:
        return self._cut_voice, self._short, self._background, self._old_background

    def _start(self, play: Play) -> None:
        self._number, pause = play.number, round(play.pause * self._rate)
        if play.rings is None:
            self._voice = np.pad(play.sound, (pause, 0))
        else:
            self._voice = np.zeros(pause + round(play.rings * self._rate), np.float32)
            self._upcoming_short = pause, play.sound

    def _short_sounds(self, size: int) -> Samples:
        if self._upcoming_short:
            pause, sound = self._upcoming_short
            self._upcoming_short = (pause - size, sound) if pause >= size else None
            if pause < size:
                longest = max(len(sound), len(self._short))
                self._short = first(sound, longest) + first(self._short, longest)
        block, self._short = first(self._short, size), self._short[size:]
        return block

    def _backgrounds(self, size: int, rising: Samples) -> Samples:
        places = np.arange(self._looped, self._looped + size)
        self._looped += size
        block = np.zeros(size, np.float32)
        if len(self._background):
            block += self._background.take(places, mode="wrap")
        if len(self._old_background):
            block += self._old_background.take(places, mode="wrap") * (1 - rising)
            self._old_background = _NOTHING
        return block


def _rounded(sound: Samples) -> Samples:
    kept = sound.clip(-_KNEE, _KNEE)
    return np.asarray(kept + (1 - _KNEE) * np.tanh((sound - kept) / (1 - _KNEE)), np.float32)
