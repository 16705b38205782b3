"""A simulated room: what a microphone gives when the game plays and a child talks."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import soxr

from voicegame.audio.samples import FRAME, PLAY_RATE, SAMPLE_RATE, Samples

CHILD_LEVEL = 0.03
"""The root mean square of a child's speech, without its pauses."""

_GAME_LEVEL = 0.12
"""The same, for the game's voice as it is played."""
_HISS = 0.0003
_RESPONSE = 8192 - FRAME


@dataclass(frozen=True)
class Acoustics:
    """Levels are in decibels above the child's. None leaves a thing out."""

    echo: float | None = 6
    delay: float = 0.08
    reverberation: float = 0.3
    """The seconds that it takes to fall by 60 dB. In all, it is 3 dB below the direct sound."""
    drive: float = 0.8
    """The speaker plays tanh(drive × sound). At 0.8 that is slight, and at 8 it rasps."""
    drift_ppm: float = 0
    offset: float = 0
    hum_hertz: float | None = None
    """With two overtones, 10 dB above the child."""
    rumble: float | None = None
    talk: float | None = None


def level(sound: Samples) -> float:
    """The root mean square of the frames that are within 25 dB of the loudest."""
    powers = np.mean(sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME) ** 2, axis=1)
    return float(np.sqrt(powers[powers > powers.max() / 316].mean()))


@dataclass
class Room:
    """Called with each frame of the mix, as a MemoryTransport does."""

    acoustics: Acoustics
    seed: int = 0
    talk: Samples | None = None
    """What a television says, round and round."""

    def __post_init__(self) -> None:
        self._chance = np.random.default_rng(self.seed)
        rate = SAMPLE_RATE * (1 + self.acoustics.drift_ppm / 1e6)
        self._speaker = soxr.ResampleStream(PLAY_RATE, rate, 1, quality="LQ")
        self._in_flight = np.zeros(round(self.acoustics.delay * SAMPLE_RATE), np.float32)
        self._arrived = np.zeros(_RESPONSE + FRAME, np.float32)
        self._child = np.zeros(0, np.float32)
        self._place = 0
        self._noises = self._steady_noises()
        self.move()

    def move(self, later: float = 0.0) -> None:
        """Put the laptop somewhere else. A wireless speaker may also fall further behind."""
        moments = np.arange(_RESPONSE) / SAMPLE_RATE
        tail = self._chance.normal(size=_RESPONSE) * 1000 ** (
            -moments / self.acoustics.reverberation
        )
        tail[:48] = 0
        response = tail * np.sqrt(0.5 / np.sum(tail**2))
        response[self._chance.integers(16)] = 1
        self._response = np.fft.rfft(response / np.sqrt(1.5), len(self._arrived))
        self._in_flight = np.pad(self._in_flight, (round(later * SAMPLE_RATE), 0))

    def say(self, speech: Samples) -> None:
        """The child begins now."""
        self._child = speech * np.float32(CHILD_LEVEL / level(speech))

    @property
    def child_speaks(self) -> bool:
        return bool(len(self._child))

    def __call__(self, played: Samples) -> Samples:
        places = np.arange(self._place, self._place + FRAME)
        self._place += FRAME
        heard = self._echo(played) + self._chance.normal(self.acoustics.offset, _HISS, FRAME)
        for noise in self._noises:
            heard += noise.take(places, mode="wrap")
        heard[: len(self._child)] += self._child[:FRAME]
        self._child = self._child[FRAME:]
        return np.asarray(heard.clip(-1, 1), np.float32)

    def _echo(self, played: Samples) -> Samples:
        echo, drive = self.acoustics.echo, self.acoustics.drive
        if echo is None:
            return np.zeros(FRAME, np.float32)
        bent = np.tanh(drive * played) / np.float32(np.tanh(drive * _GAME_LEVEL))
        flying = np.concatenate([self._in_flight, self._speaker.resample_chunk(bent)])
        self._arrived = np.concatenate([self._arrived[FRAME:], flying[:FRAME]])
        self._in_flight = flying[FRAME:]
        sound = np.fft.irfft(np.fft.rfft(self._arrived) * self._response)[-FRAME:]
        return np.asarray(sound * _amplitude(echo), np.float32)

    def _steady_noises(self) -> list[Samples]:
        acoustics, size = self.acoustics, 8 * SAMPLE_RATE
        noises = []
        if acoustics.hum_hertz:
            phase = 2 * np.pi * acoustics.hum_hertz * np.arange(size) / SAMPLE_RATE
            noises.append(
                (np.sin(phase) + 0.1 * np.sin(2 * phase) + 0.05 * np.sin(3 * phase), 10.0)
            )
        if acoustics.rumble is not None:
            slope = 1 / (1 + (np.fft.rfftfreq(size, 1 / SAMPLE_RATE) / 40) ** 2)
            noise = np.fft.irfft(np.fft.rfft(self._chance.normal(size=size)) * slope)
            noises.append((noise, acoustics.rumble))
        if acoustics.talk is not None and self.talk is not None:
            noises.append((self.talk, acoustics.talk))
        return [np.asarray(n * _amplitude(db) / level(n), np.float32) for n, db in noises]


def _amplitude(decibels: float) -> float:
    return float(CHILD_LEVEL * 10 ** (decibels / 20))
