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


def across_a_room(speech, seed):
    """With 0.8 s of reverberation, 4 dB above the direct sound, and a hiss 20 dB below."""
    chance = np.random.default_rng(seed)
    room = chance.normal(size=12_800) * np.geomspace(1, 0.001, 12_800)
    room[0] = 0.63 * np.linalg.norm(room)
    sound = np.pad(speech, (4000, 8000))
    heard = np.fft.irfft(np.fft.rfft(sound) * np.fft.rfft(room, len(sound)))
    heard += chance.normal(0, 0.1 * heard.std(), len(heard))
    return (0.5 * heard / np.abs(heard).max()).astype(np.float32)
