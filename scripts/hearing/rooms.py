"""What a room, its noises and a microphone make of a voice."""

from __future__ import annotations

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyroomacoustics
import soundfile
from scipy.fft import next_fast_len
from scipy.signal import butter, fftconvolve, sosfilt

from voicegame.audio.clips import decode, read_clip
from voicegame.audio.samples import SAMPLE_RATE, Samples, resample

Chance = np.random.Generator

_DIRECT = SAMPLE_RATE // 400
"""The samples on each side of a response's peak that count as the direct sound."""
_MOST_REFLECTIONS = 60
_GRAIN = 480


def response(seconds: float, chance: Chance) -> Samples:
    """Of a room of some size that reverberates for so long, by the image source method."""
    size = chance.uniform((3.5, 3, 2.4), (8, 6, 3.2))
    absorption, order = pyroomacoustics.inverse_sabine(seconds, size)
    room = pyroomacoustics.ShoeBox(
        size,
        fs=SAMPLE_RATE,
        materials=pyroomacoustics.Material(absorption),
        max_order=min(order, _MOST_REFLECTIONS),
    )
    mouth, microphone = chance.uniform((0.5, 0.5, 0.7), (*(size[:2] - 0.5), 1.2), (2, 3))
    room.add_source(mouth).add_microphone(microphone).compute_rir()
    heard = room.rir[0][0]
    arrival = np.argmax(np.abs(heard) > 0.3 * np.abs(heard).max())
    heard = heard[max(arrival - _DIRECT, 0) :][: int(seconds * SAMPLE_RATE)]
    # Air and furniture swallow high sounds first.
    low = sosfilt(butter(1, chance.uniform(1000, 4000), fs=SAMPLE_RATE, output="sos"), heard)
    fading = np.geomspace(1, chance.uniform(0.03, 1), len(heard))
    return np.asarray(low + (heard - low) * fading, np.float32)


def as_a_child(speech: Samples, pitch: float, length: float) -> Samples:
    """Higher, as from a smaller throat, and so many times as long."""
    if pitch == length == 1:
        return speech
    return resample(_stretched(speech, pitch * length), SAMPLE_RATE * pitch, SAMPLE_RATE)


def _stretched(sound: Samples, factor: float) -> Samples:
    """Longer at the same pitch, by overlapping grains where their waves agree (WSOLA)."""
    hop, slack = _GRAIN // 2, _GRAIN // 3
    padded = np.pad(sound, (slack, 3 * _GRAIN))
    longer = np.zeros(int(len(sound) * factor) + _GRAIN, np.float32)
    window, start = np.hanning(_GRAIN + 1)[:-1], slack - hop
    for place in range(0, len(longer) - _GRAIN, hop):
        near, natural = int(place / factor), padded[start + hop :][:_GRAIN]
        start = near + int(np.correlate(padded[near:][: _GRAIN + 2 * slack], natural).argmax())
        longer[place : place + _GRAIN] += window * padded[start:][:_GRAIN]
    return longer


class Rooms:
    """The rooms and noises of one part of the corpus, which no other part has."""

    def __init__(
        self,
        seconds: Sequence[float],
        noises: Sequence[Path],
        talk: Sequence[Samples],
        chance: Chance,
    ) -> None:
        """There is a room for each time of reverberation. The talk is heard as babble or echo."""
        self._chance, self._talk = chance, talk
        self._responses = [response(each, chance) for each in seconds]
        self.noises = [read_clip(path) for path in noises]

    def near(self, speech: Samples) -> Samples:
        chance = self._chance
        return self._heard(speech, chance.uniform(5, 25), chance.uniform(20, 45))

    def far(self, speech: Samples) -> Samples:
        """As across a living room, with some housework going on."""
        return self._heard(speech, -4, 15)

    def anywhere(self, speech: Samples) -> Samples:
        """Mostly far, and through all sorts of microphones."""
        chance = self._chance
        if (draw := chance.random()) < 0.1:
            return _levelled(np.pad(speech, SAMPLE_RATE // 2))
        if draw < 0.38:
            sound = self.near(speech)
        else:
            sound = self._heard(speech, chance.uniform(-9, 3), chance.uniform(8, 28))
        return _through_a_microphone(sound, chance)

    def _heard(self, speech: Samples, direct: float, quiet: float) -> Samples:
        """The direct sound is so many decibels above the room's, and both above the noise."""
        margin = SAMPLE_RATE // 2
        wet = self._reverberated(np.pad(speech, margin), direct)
        noise = sum(self._noise(len(wet)) for _ in range(self._chance.integers(1, 3)))
        level = wet[margin:-margin].std() * 10 ** (-quiet / 20)
        return _levelled(wet + noise * level / np.std(noise))

    def _reverberated(self, sound: Samples, direct: float) -> Samples:
        room = self._responses[self._chance.integers(len(self._responses))].copy()
        first, rest = room[: 2 * _DIRECT], room[2 * _DIRECT :]
        first *= 10 ** (direct / 20) * np.linalg.norm(rest) / np.linalg.norm(first)
        return np.asarray(fftconvolve(sound, room)[: len(sound)], np.float32)

    def _noise(self, length: int) -> Samples:
        chance = self._chance

        def some_of(sounds: Sequence[Samples]) -> Samples:
            sound = sounds[int(chance.integers(len(sounds)))]
            return np.resize(np.roll(sound, chance.integers(len(sound))), length)

        spectrum = np.fft.rfft(chance.normal(size=next_fast_len(length, real=True)))
        hiss = np.fft.irfft(spectrum * (np.arange(len(spectrum)) + 50) ** -chance.random())
        hiss = np.resize(hiss, length)
        noise = hiss = (hiss / hiss.std()).astype(np.float32)
        if (draw := chance.random()) < 0.45:
            noise = self._reverberated(some_of(self.noises), -4)
        elif draw < 0.7:
            voices = [_levelled(some_of(self._talk)) for _ in range(chance.integers(2, 6))]
            noise = self._reverberated(np.sum(voices, axis=0), -6)
        return np.asarray(noise / (noise.std() + 1e-4) + 0.1 * hiss, np.float32)


def _through_a_microphone(sound: Samples, chance: Chance) -> Samples:
    """With an uneven response, and at times through a headset's codec."""
    spectrum = np.fft.rfft(sound, size := next_fast_len(len(sound), real=True))
    decibels = np.interp(
        np.linspace(0, 1, len(spectrum)) ** 0.5, np.linspace(0, 1, 8), chance.normal(0, 3.5, 8)
    )
    sound = _levelled(
        np.fft.irfft(spectrum * 10 ** (decibels / 20), size)[: len(sound)].astype(np.float32)
    )
    if chance.random() > 0.1:
        return sound
    file, codec = io.BytesIO(), chance.choice(["GSM610", "ULAW"])
    soundfile.write(file, resample(sound, SAMPLE_RATE, 8000), 8000, codec, format="WAV")
    file.seek(0)
    return decode(file, SAMPLE_RATE)


def _levelled(sound: Samples) -> Samples:
    return np.asarray(sound * (0.5 / (np.abs(sound).max() + 1e-9)), np.float32)
