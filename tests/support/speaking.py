"""Speech for the recognisers' tests."""

from functools import cache

import numpy as np

from scripts.benchmarks.synthetic import speak
from voicegame.language.locale import load_locale
from voicegame.recognition.engines import WHISPER, open_recogniser

SHORT_GAMES = {
    "universes": "--universes 2",
    "alphabet": "",
    "battle": "--rounds 3",
    "memory": "--pairs 4",
    "zassiette": "",
    "riddles": "--riddles 2",
    "team": "--universes 2",
}


def short_game(name):
    """The arguments of a game that takes little time to say."""
    return [name, "--quick", "--seed", "1", *SHORT_GAMES[name].split()]


@cache
def whisper():
    """One for the whole run: it follows the language of each grammar."""
    return open_recogniser(load_locale("en"), WHISPER)


def spoken(text, language="en"):
    """After a moment of silence, without which it would pass for speech cut at its start."""
    return np.pad(speak(load_locale(language), text, "m3", 135), (1600, 0))
