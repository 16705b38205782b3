#!/usr/bin/env python3
"""Print the silent frames that recognition/whisper/encoder.py keeps, out of Whisper's 30 s.

Whisper parks its idle attention on some silent frames, the sinks, which lie at the same places
whatever is said and come out of the encoder nearly empty. A few must be kept, each for itself
alone. The frames that stand in for all the rest must be far from being sinks, or now and then a
whole sentence is lost.
"""

from __future__ import annotations

import numpy as np
from benchmarks.synthetic import speak

from voicegame.language.locale import load_locale
from voicegame.models import store
from voicegame.models.whisper_weights import read_weights
from voicegame.recognition.whisper.encoder import WINDOW, Encoder
from voicegame.recognition.whisper.features import HOP

_SAID = (("en", "The cow, please."), ("fr", "Je demande la vache."))
_FIRST = 300
"""Most utterances have ended by this frame."""
_STAND_INS, _SINKS = 16, 6


def main() -> None:
    encoder = Encoder(read_weights(store.ensure("whisper-base")))
    sizes = []
    for language, text in _SAID:
        sound = speak(load_locale(language), text, "f2", 150)
        heard = len(sound) // (2 * HOP) + 10
        encoded = encoder.encode_at(sound, heard, range(WINDOW), [1.0] * WINDOW)
        sizes.append(np.linalg.norm(encoded.frames, axis=1))
    least, most = np.min(sizes, axis=0), np.max(sizes, axis=0)
    with_neighbours = np.min([np.roll(least, shift) for shift in (-1, 0, 1)], axis=0)
    for name, count, merit in (
        ("_STAND_INS", _STAND_INS, with_neighbours),
        ("_SINKS", _SINKS, -most),
    ):
        stretches = np.array_split(np.arange(_FIRST, WINDOW), count)
        print(name, "=", tuple(int(each[merit[each].argmax()]) for each in stretches))


if __name__ == "__main__":
    main()
