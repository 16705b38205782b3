"""Speech for the recognisers' tests."""

from functools import cache

import numpy as np

from scripts.benchmarks.synthetic import speak
from voicegame.language.locale import load_locale
from voicegame.recognition.engines import WHISPER, open_recogniser


@cache
def whisper():
    """One for the whole run: it follows the language of each grammar."""
    return open_recogniser(load_locale("en"), WHISPER)


def spoken(text, language="en"):
    """After a moment of silence, without which it would pass for speech cut at its start."""
    return np.pad(speak(load_locale(language), text, "m3", 135), (1600, 0))
