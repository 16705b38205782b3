"""Test speakers made of real people's diphones, of whom eight speak French.

    apt install mbrola mbrola-fr1 ...   # Debian's non-free section: one package for each voice

Their tune is flat, but their consonants are those of people, which the other makes only imitate.
"""

from __future__ import annotations

import io
import subprocess
from pathlib import Path

import numpy as np

from voicegame.audio.clips import decode
from voicegame.audio.samples import SAMPLE_RATE, Samples

_HERTZ = {
    **dict.fromkeys(("fr1", "fr3", "fr5", "fr6", "fr7", "ca2", "en1", "us2"), 125),
    **dict.fromkeys(("fr2", "fr4", "us1"), 210),
}
"""The voices, and the pitch of each."""

_FOLDER = Path("/usr/share/mbrola")
_VOWELS = frozenset("aAeEiIoOuUy29@{V")
_SILENCE = "_ 120"


def read_out(text: str, voice: str, chance: np.random.Generator) -> Samples:
    """With espeak-ng's phones and tune, at some pace and pitch."""
    pace, pitch = chance.integers(90, 170), chance.integers(30, 75)
    command = ["espeak-ng", "--stdout", f"-vmb-{voice}", f"-s{pace}", f"-p{pitch}", text]
    sound = subprocess.run(command, capture_output=True, check=True).stdout
    return decode(io.BytesIO(sound), SAMPLE_RATE)


def word(sampa: str, voice: str, chance: np.random.Generator) -> Samples:
    """Phones with spaces between them, said alone, and never twice with the same pace or tune."""
    names = sampa.split()
    vowels = [place for place, name in enumerate(names) if name[0] in _VOWELS]

    def lengths(place: int) -> tuple[int, int]:
        if place == len(names) - 1 and place in vowels:
            return 160, 420
        if place == vowels[-1]:
            return 130, 260
        return (120, 260) if place > vowels[-1] else (70, 150)

    hertz, lines = _HERTZ[voice] * chance.uniform(0.85, 1.3), []
    for place, name in enumerate(names):
        milliseconds = chance.uniform(*lengths(place))
        start, hertz = hertz, hertz * chance.uniform(0.75, 1.15) ** (milliseconds / 300)
        lines.append(f"{name} {milliseconds:.0f} 0 {start:.0f} 100 {hertz:.0f}")
    script = "\n".join([_SILENCE, *lines, _SILENCE, ""]).encode()
    command = ["mbrola", str(_FOLDER / voice / voice), "-", "-.au"]
    sound = subprocess.run(command, input=script, capture_output=True, check=True).stdout
    return decode(io.BytesIO(sound), SAMPLE_RATE)
