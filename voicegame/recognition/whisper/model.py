"""An installed Whisper model, loaded once for every language."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.models.whisper_layout import TOKENIZER, is_readable
from voicegame.models.whisper_weights import Weights, quantised, read_weights
from voicegame.problem import ProblemError
from voicegame.recognition.whisper.decoder import Decoder, Sound
from voicegame.recognition.whisper.encoder import Encoder
from voicegame.recognition.whisper.features import Floats

ADAPTATION = Path(__file__).with_name("adaptation.safetensors")
"""Changes of low rank to the encoder's matrices, from scripts/fit_hearing.py."""


class Model:
    def __init__(self, folder: Path, adaptation: Path | None = ADAPTATION) -> None:
        if not is_readable(folder):
            raise ProblemError("whisper-damaged", path=str(folder))
        try:
            weights = read_weights(folder)
        except (OSError, ValueError) as error:
            raise ProblemError("whisper-damaged", path=str(folder)) from error
        # numpy's threads wait for work in busy loops, on the cores that onnxruntime needs.
        threadpool_limits(1, user_api="blas")
        if adaptation:
            _adapt(weights, load_file(adaptation))
        self._folder = folder
        self.encoder, self.decoder = Encoder(weights), Decoder(weights)
        del weights
        self.codec: Any = Tokenizer.from_file(str(folder / TOKENIZER))
        self.silence = self.hear(np.zeros(SAMPLE_RATE, np.float32))

    @cached_property
    def plain_encoder(self) -> Encoder:
        """The published one. The adapted one has learnt synthetic voices that people find hard."""
        return Encoder(read_weights(self._folder))

    def hear(self, sound: Samples) -> Sound:
        return self.decoder.attend_to(self.encoder.encode(sound))


def _adapt(weights: Weights, changes: Weights) -> None:
    for name in {name.rpartition("/")[0] for name in changes}:
        change = _matrix(changes, f"{name}/up") @ _matrix(changes, f"{name}/down")
        weights |= quantised(name, (_matrix(weights, name) + change).reshape(weights[name].shape))


def _matrix(weights: Weights, name: str) -> Floats:
    scale = weights[f"{name}_scale"][:, None]
    return np.divide(weights[name].reshape(len(scale), -1), scale, dtype=np.float32)
