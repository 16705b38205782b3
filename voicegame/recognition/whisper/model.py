"""A converted Whisper model: CTranslate2 encodes the sound, and numpy decodes it."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.models.whisper_layout import DECODER, DESCRIPTION, is_current
from voicegame.problem import ProblemError
from voicegame.recognition.whisper.decoder import Decoder, Sound
from voicegame.recognition.whisper.features import FRAMES_PER_SECOND, HOP, Floats, spectrogram
from voicegame.recognition.whisper.threads import CORES, stop_spinning

_SHORTEST_WINDOW = 6 * FRAMES_PER_SECOND
_LONGEST_WINDOW = 30 * FRAMES_PER_SECOND
_SILENCE_AFTER = FRAMES_PER_SECOND
_PEAK = 0.5


class Model:
    """Whisper was trained on windows of 30 s, but hears almost as well in one that just fits."""

    def __init__(self, folder: Path) -> None:
        if not is_current(folder):
            raise ProblemError("whisper-damaged", path=str(folder))
        try:
            heads = json.loads((folder / DESCRIPTION).read_text("utf-8"))["heads"]
            self.decoder = Decoder(folder / DECODER, heads)
        except (OSError, ValueError, KeyError, EOFError) as error:
            raise ProblemError("whisper-damaged", path=str(folder)) from error
        stop_spinning()
        import ctranslate2

        self._wrap = ctranslate2.StorageView.from_array
        self._encoder = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=CORES
        )

    def encode(self, *sounds: Samples) -> Floats:
        """Some sounds one after the other, each brought to the same level."""
        levelled = np.concatenate([_levelled(sound) for sound in sounds])
        needed = len(levelled) // HOP + _SILENCE_AFTER
        frames = min(max(needed, _SHORTEST_WINDOW), _LONGEST_WINDOW)
        features = self._wrap(spectrogram(levelled, frames)[None])
        encoded: Floats = np.array(self._encoder.encode(features))[0]
        return encoded

    def hear(self, *sounds: Samples) -> Sound:
        return self.decoder.attend_to(self.encode(*sounds))


def _levelled(sound: Samples) -> Samples:
    return sound * np.float32(_PEAK / max(float(np.abs(sound).max(initial=0)), 1e-4))
