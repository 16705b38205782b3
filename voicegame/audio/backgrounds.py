"""A quiet loop for each universe of the built-in decks."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping

import numpy as np

from voicegame.audio.samples import PLAY_RATE, Samples, silence
from voicegame.audio.tones import bell, clock, glide, noise, struck, with_peak

_SECONDS = 6
_PEAK = 0.05


def _waves(sound: Samples, count: int, depth: float) -> Samples:
    """Louder and softer, a whole number of times, so that the loop has no seam."""
    dip = (1 + np.cos(2 * np.pi * count * clock(_SECONDS) / _SECONDS)) / 2
    return np.asarray(sound * (1 - depth * dip), np.float32)


def _mix(*layers: tuple[Samples, float]) -> Samples:
    """Each sound at its own level."""
    return np.asarray(sum(sound * level for sound, level in layers), np.float32)


def _scatter(sounds: Mapping[float, Samples]) -> Samples:
    """Sounds by the second at which they begin. One that overruns goes on at the start."""
    loop = silence(_SECONDS)
    for second, sound in sounds.items():
        loop[(round(second * PLAY_RATE) + np.arange(len(sound))) % len(loop)] += sound
    return loop


def _farm() -> Samples:
    """A breeze, sparrows and a far cowbell."""
    sparrows = {at: glide(3000, 4200, 0.07) for at in (0.3, 0.42, 0.54, 2.9, 3.04, 4.6, 4.72)}
    cowbell = {at: _mix((bell(11, 0.5), 1), (bell(17.5, 0.5), 0.5)) for at in (1.4, 1.75, 5.1)}
    breeze = _waves(noise(450, 1.2, _SECONDS), 2, 0.5)
    return _mix((breeze, 1), (_scatter(sparrows), 0.5), (_scatter(cowbell), 0.4))


def _sea() -> Samples:
    """Waves, their foam, and bubbles."""
    bubbles = {at: glide(400, 1100, 0.06) for at in (0.5, 0.66, 0.9, 3.6, 3.78)}
    foam = np.roll(_waves(noise(3000, 1, _SECONDS, 1), 2, 1), PLAY_RATE // 2)
    swell = _waves(noise(400, 1.5, _SECONDS), 2, 0.8)
    return _mix((swell, 1), (foam, 0.3), (_scatter(bubbles), 0.3))


def _jungle() -> Samples:
    """Crickets, leaves, and birds that call to each other."""
    crickets = _waves(_waves(noise(4600, 0.05, _SECONDS, 1), 120, 1), 9, 1)
    calls = {at: glide(900, 1700, 0.22) for at in (0.4, 0.75, 4.1)}
    replies = {at: glide(2300, 1400, 0.14) for at in (2.2, 2.4, 2.6, 5.1)}
    return _mix((noise(900, 1.5, _SECONDS), 0.4), (crickets, 0.6), (_scatter(calls | replies), 0.6))


def _sky() -> Samples:
    """A high wind, and stars that twinkle."""
    stars = {0.2 + 0.95 * n: bell(note, 1.6) for n, note in enumerate((24, 31, 28, 33, 26, 31))}
    return _mix((_waves(noise(650, 0.3, _SECONDS), 1, 0.6), 1), (_scatter(stars), 0.4))


def _market() -> Samples:
    """A bustle with no voices in it, and a street organ."""
    waltz = (12, 16, 19, 21, 19, 16, 17, 14, 11, 12, 7, 11)
    organ = {place / 2: bell(note, 0.7) for place, note in enumerate(waltz)}
    return _mix((_waves(noise(350, 1, _SECONDS), 7, 0.3), 0.7), (_scatter(organ), 0.5))


def _music() -> Samples:
    """A bass that walks, a brushed drum and a little tune."""
    bass = {place * 0.75: bell(note, 0.7) for place, note in enumerate((0, 4, 7, 9, 5, 9, 7, 2))}
    brush = {0.375 + 0.75 * beat: struck(noise(5000, 0.8, 0.12)) for beat in range(8)}
    tune = {
        at: bell(note, 0.6) for at, note in ((0, 19), (0.5, 21), (0.75, 24), (3, 21), (4.5, 19))
    }
    return _mix((_scatter(bass), 1), (_scatter(brush), 0.5), (_scatter(tune), 0.5))


def _forest() -> Samples:
    """Wind in the leaves, a cuckoo and a woodpecker."""
    cuckoo = {at: glide(hertz, hertz, 0.25) for at, hertz in ((0.8, 700), (1.15, 560))}
    pecks = {3.6 + 0.06 * peck: struck(noise(1200, 0.3, 0.03)) for peck in range(10)}
    leaves = _waves(noise(2200, 1.2, _SECONDS), 2, 0.7)
    return _mix((leaves, 0.6), (_scatter(cuckoo), 0.6), (_scatter(pecks), 0.9))


def _town() -> Samples:
    """Cars that pass, a bicycle's bell and a far clock."""
    rings = {at: bell(37, 0.25) for at in (1.5, 1.6, 1.7, 2.0, 2.1, 2.2)}
    traffic = _waves(noise(260, 1.2, _SECONDS), 3, 0.6)
    return _mix((traffic, 1), (_scatter(rings), 0.25), (_scatter({4.0: bell(-1, 1.9)}), 0.5))


def _toys() -> Samples:
    """A music box, its clockwork, and a spring."""
    tune = (24, 28, 31, 28, 33, 31, 28, 26, 29, 26, 24, 19)
    box = {place / 2: bell(note, 0.9) for place, note in enumerate(tune)}
    ticks = {tick / 8: struck(noise(2500, 0.4, 0.015)) for tick in range(8 * _SECONDS)}
    spring = {2.7: glide(250, 700, 0.25)}
    return _mix((_scatter(box), 0.8), (_scatter(ticks), 0.3), (_scatter(spring), 0.5))


def _castle() -> Samples:
    """A draught in a stone hall, hooves and a harp."""
    harp = {0.3 + 0.16 * n: bell(note, 1.5) for n, note in enumerate((2, 9, 14, 17, 21, 26))}
    steps = (3.0, 3.18, 3.6, 3.78, 4.2, 4.38, 4.8, 4.98)
    hooves = {at: struck(noise(600 + 200 * (n % 2), 0.2, 0.06)) for n, at in enumerate(steps)}
    draught = _waves(noise(300, 0.3, _SECONDS), 1, 0.5)
    return _mix((draught, 0.6), (_scatter(harp), 0.4), (_scatter(hooves), 0.8))


_RECIPES: dict[str, Callable[[], Samples]] = {
    "farm": _farm,
    "sea": _sea,
    "jungle": _jungle,
    "sky": _sky,
    "market": _market,
    "music": _music,
    "forest": _forest,
    "town": _town,
    "toys": _toys,
    "castle": _castle,
}
NAMES = tuple(_RECIPES)


@functools.cache
def background(name: str) -> Samples:
    """The loop with one of the NAMES, at PLAY_RATE."""
    return with_peak(_RECIPES[name](), _PEAK)
