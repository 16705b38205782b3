"""One sound on its own, such as "mmm", with no vowel before or after it.

Voices learn from sentences: asked for a lone consonant, they put a vowel beside it. So the sound
is said slowly between two others, cut out, and held if it is one that can be.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.audio.samples import PLAY_RATE, Samples, silence
from voicegame.language.locale import Locale
from voicegame.language.pronunciation import Phonemes, Utterance

Speak = Callable[[Utterance, float], Samples]

_VOWELS = set("aeiouyæøœɐɑɒɔəɚɛɜɝɪʊʌ\N{COMBINING TILDE}")
_CAN_BE_HELD = set("fsʃθhvðmnɲŋlɹʁr")
_HISS_OF = {"z": ("s", "ss"), "ʒ": ("ʃ", "sh")}
"""Said slowly, these lose their voice: so each is made of a hum and a hiss."""
_VOICELESS = set("ptkfsʃθh")
_VOICING, _OPEN_MOUTH = (80, 500), (600, 1_500)
"""In Hz: where a voice is loud, and where "ah" is louder than any consonant."""

_CARRIER_SPEED = 0.45
_HELD_SECONDS = 0.65
_RELEASE_SECONDS = 0.05
"""A "b" cannot be heard without this much of what follows it."""
_PAUSE = silence(0.2)
_HOP, _WINDOW = PLAY_RATE // 200, PLAY_RATE // 50
_GRAIN = PLAY_RATE // 80
"""Half of a piece of a held sound, and at least one period of any voice."""


def say(speak: Speak, utterance: Utterance, speed: float, locale: Locale) -> Samples:
    """An utterance in which each lone sound stands between two short pauses."""
    pieces: list[Samples] = []
    for are_lone, group in itertools.groupby(utterance, _is_lone):
        parts = tuple(group)
        if are_lone:
            pieces += [_lone(speak, p, locale) for p in parts if isinstance(p, Phonemes)]
        elif any(isinstance(p, Phonemes) or any(map(str.isalnum, p)) for p in parts):
            pieces.append(speak(parts, speed))
    return np.concatenate([each for piece in pieces for each in (_PAUSE, piece)][1:])


def _bare(sound: Phonemes) -> str:
    return sound.ipa.translate(dict.fromkeys(map(ord, "ˈˌː")))


def _is_lone(part: str | Phonemes) -> bool:
    return isinstance(part, Phonemes) and len({c in _VOWELS for c in _bare(part)}) == 1


def _lone(speak: Speak, sound: Phonemes, locale: Locale) -> Samples:
    bare = _bare(sound)
    if bare[0] in _VOWELS:
        carrier = Phonemes(f"sˈ{sound.ipa.lstrip('ˈˌ')}s", f"ss{sound.respelling}ss")
        said = speak((carrier, "."), _CARRIER_SPEED)
        level = _level(said, (_VOICING[0], _OPEN_MOUTH[1]))
        return _faded(said[_around(int(level.argmax()), level > level.max() - 18)], 0.13)
    if hiss := _HISS_OF.get(bare):
        hum, noise = (_lone(speak, Phonemes(*part), locale) for part in (("n", "nn"), hiss))
        return (hum + noise) * np.float32(0.8)
    ah = locale.table("voice")["open_vowel"]
    said = speak((Phonemes(f"ˈ{ah}{bare}ˈ{ah}", f"a{sound.respelling}a"), "."), _CARRIER_SPEED)
    is_voiceless = bare[-1] in _VOICELESS
    level = _level(said, _VOICING if is_voiceless else _OPEN_MOUTH)
    vowels = np.minimum(np.maximum.accumulate(level), np.maximum.accumulate(level[::-1])[::-1])
    middle = int((vowels - level).argmax())
    depth = vowels[middle] - level[middle]
    if bare in _CAN_BE_HELD:
        core = _around(middle, level < level[middle] + depth / 2)
        # Its edges lean towards the vowels, and a voiced sound loses its voice as it goes on.
        sixth = (core.stop - core.start) // 6
        start, length = core.start + sixth, sixth * (4 if is_voiceless else 2)
        held = _held(said[start : start + max(length, 3 * _GRAIN)], is_noise=is_voiceless)
        return _faded(held, 0.06 if is_voiceless else 0.11)
    gap = _around(middle, level < vowels[middle] - min(12, depth / 2))
    end = gap.stop + (0 if is_voiceless else round(_RELEASE_SECONDS * PLAY_RATE))
    return _faded(said[(2 * gap.start + gap.stop) // 3 : end], 0.07)


def _level(sound: Samples, band: tuple[int, int]) -> Samples:
    """The decibels in a band, every _HOP samples."""
    frames = sliding_window_view(np.pad(sound, _WINDOW // 2), _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW))) ** 2
    low, high = (round(hertz * _WINDOW / PLAY_RATE) for hertz in band)
    smooth = np.convolve(power[:, low:high].sum(axis=1), np.ones(3), "same")
    return np.asarray(10 * np.log10(smooth + 1e-3), np.float32)


def _around(frame: int, holds: np.typing.NDArray[np.bool_]) -> slice:
    """The samples of the run of frames, around one, for which something holds."""
    others = np.flatnonzero(~holds)
    start = others[others < frame].max(initial=-1) + 1
    stop = others[others > frame].min(initial=len(holds))
    return slice(int(start) * _HOP, int(stop) * _HOP)


def _held(core: Samples, *, is_noise: bool) -> Samples:
    """Overlap pieces of a sound: a hum's in order and in step, a hiss's at random lest it buzz."""
    pieces = sliding_window_view(np.resize(core, max(len(core), 3 * _GRAIN)), 2 * _GRAIN)
    count = round(_HELD_SECONDS * PLAY_RATE / _GRAIN)
    chance = np.random.default_rng(0)
    held = np.zeros((count + 1) * _GRAIN, np.float32)
    piece = pieces[0]
    for number, place in enumerate(np.linspace(0, len(pieces) - _GRAIN, count).astype(int)):
        if is_noise:
            piece = pieces[chance.integers(len(pieces))] * chance.choice((-1, 1))
        else:
            near = pieces[place : place + _GRAIN]
            piece = near[(near[:, :_GRAIN] @ piece[_GRAIN:]).argmax()]
        levelled = piece / (piece.std() + 1e-6) * np.hanning(2 * _GRAIN)
        held[number * _GRAIN : (number + 2) * _GRAIN] += levelled
    return held


def _faded(sound: Samples, loudness: float) -> Samples:
    steps = np.arange(len(sound))
    fade = np.minimum(steps / _WINDOW, steps[::-1] / min(2 * _WINDOW, len(sound) / 4)).clip(0, 1)
    gain = min(loudness / (sound.std() + 1e-6), 0.7 / (np.abs(sound).max() + 1e-6))
    return np.asarray(sound * fade * gain, np.float32)
