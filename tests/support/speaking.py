"""Speech for the recognisers' tests."""

from functools import cache

from scripts.benchmarks.synthetic import speak
from voicegame.language.locale import load_locale
from voicegame.recognition.engines import WHISPER, open_recogniser


@cache
def whisper():
    """One for the whole run: it follows the language of each grammar."""
    return open_recogniser(load_locale("en"), WHISPER)


def spoken(text, language="en"):
    return speak(load_locale(language), text, "m3", 135)
