"""Test speakers made of real people's diphones, of whom eight speak French.

    apt install mbrola mbrola-fr1 ...   # Debian's non-free section: one package for each voice

Their tune is flat, but their consonants are those of people, which the other makes only imitate.
"""

from __future__ import annotations

import io
import subprocess

import numpy as np

from voicegame.audio.clips import decode
from voicegame.audio.samples import SAMPLE_RATE, Samples


def read_out(text: str, voice: str, chance: np.random.Generator) -> Samples:
    """With espeak-ng's phones and tune, at some pace and pitch."""
    pace, pitch = chance.integers(90, 170), chance.integers(30, 75)
    command = ["espeak-ng", "--stdout", f"-vmb-{voice}", f"-s{pace}", f"-p{pitch}", text]
    sound = subprocess.run(command, capture_output=True, check=True).stdout
    return decode(io.BytesIO(sound), SAMPLE_RATE)
