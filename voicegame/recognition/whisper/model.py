"""An installed Whisper model, loaded once for every language."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from voicegame.audio.samples import SAMPLE_RATE, Samples, resample
from voicegame.models.whisper_layout import TOKENIZER, is_readable
from voicegame.models.whisper_weights import read_weights
from voicegame.problem import ProblemError
from voicegame.recognition.whisper.decoder import Decoder, Sound
from voicegame.recognition.whisper.encoder import Encoder

SLOWER = 1.22
"""It brings a child's voice nearer to those that Whisper learnt from."""


class Model:
    def __init__(self, folder: Path) -> None:
        if not is_readable(folder):
            raise ProblemError("whisper-damaged", path=str(folder))
        try:
            weights = read_weights(folder)
        except (OSError, ValueError) as error:
            raise ProblemError("whisper-damaged", path=str(folder)) from error
        # numpy's threads wait for work in busy loops, on the cores that onnxruntime needs.
        threadpool_limits(1, user_api="blas")
        self.encoder, self.decoder = Encoder(weights), Decoder(weights)
        del weights
        tokenizer: Any = Tokenizer.from_file(str(folder / TOKENIZER))
        # Version 1 of tokenizers moved encoding and decoding to a compiled object.
        self.codec = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        self.silence = self.hear(np.zeros(SAMPLE_RATE, np.float32))

    def hear(self, *sounds: Samples) -> Sound:
        return self.decoder.attend_to(self.encoder.encode(*sounds))

    def hear_lower(self, sound: Samples) -> Sound:
        return self.hear(resample(sound, SAMPLE_RATE, SAMPLE_RATE * SLOWER))
