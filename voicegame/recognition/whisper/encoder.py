"""Whisper's encoder, which costs only as much as the utterance is long.

Whisper expects 30 s of sound, nearly all of it the silence after the words. A few frames spread
over that silence stand in for the rest, each getting the attention of all that it replaces.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.models.whisper_weights import Weights
from voicegame.recognition.whisper.features import HOP, Floats, spectrogram
from voicegame.recognition.whisper.layers import Layers, integers

WINDOW = 1500
"""In frames of 20 ms, like the next three."""
_MARGIN = 14
"""The silence that is encoded whole, since that is where Whisper hears the end."""
# From scripts/fit_stand_ins.py, which explains them.
_STAND_INS = (366, 403, 487, 559, 631, 737, 795, 866, 964, 1037, 1124, 1125, 1271, 1327, 1424, 1425)
_SINKS = (362, 596, 734, 1031, 1243, 1373)
_PEAK = 0.5


class Encoded(NamedTuple):
    frames: Floats
    """Those of the sound, then the stand-ins for silence."""
    bias: Floats
    """The logarithm of the number of frames that each one stands for."""
    inner: Floats
    """The same frames two layers earlier, where they keep more of the consonants."""
    heard: int
    """How many are those of the sound."""


class Encoder:
    def __init__(self, weights: Weights) -> None:
        self._positions = weights["encoder/position_encodings/encodings"]
        net = Layers(weights)
        bands = net.convolution(net.input("bands"), "encoder/conv1", 1)
        bands = net.add("Squeeze", net.convolution(bands, "encoder/conv2", 2), integers(0))
        rows = net.add("Gather", net.add("Transpose", bands), net.input("frames", "int64"))
        rows, bias = net.add("Add", rows, net.input("positions")), net.input("bias")
        outputs = []
        for layer in net.names("encoder"):
            name = f"{layer}/self_attention"
            queries, keys, values = net.projections(net.norm(rows, name), f"{name}/linear_0", "qkv")
            mixed = net.linear(net.attention(queries, keys, values, bias), f"{name}/linear_1")
            rows = net.feed_forward(net.add("Add", rows, mixed), layer)
            outputs.append(rows)
        self._run = net.compile([net.norm(rows, "encoder"), outputs[-3]])

    def encode(self, sound: Samples) -> Encoded:
        return self.encode_at(*window_for(sound))

    def encode_at(
        self, sound: Samples, heard: int, places: Sequence[int], shares: Sequence[float]
    ) -> Encoded:
        """Some frames of the window. Those after the first `heard` sound as the last of them."""
        bias = np.log(shares, dtype=np.float32)
        inputs = {
            "bands": spectrogram(sound, 2 * heard + 2)[None],
            "frames": np.minimum(places, heard - 1, dtype=np.int64),
            "positions": self._positions[list(places)],
            "bias": bias,
        }
        frames, inner = self._run(inputs)
        return Encoded(frames, bias, inner, heard)


def window_for(sound: Samples) -> tuple[Samples, int, list[int], list[float]]:
    """The arguments of `encode_at`, with the sound brought to the usual level."""
    levelled = sound * np.float32(_PEAK / max(float(np.abs(sound).max(initial=0)), 1e-4))
    heard = min(len(levelled) // (2 * HOP) + _MARGIN, _STAND_INS[-1])
    stand_ins, sinks = ([n for n in places if n >= heard] for places in (_STAND_INS, _SINKS))
    shares = [(WINDOW - heard) / len(stand_ins)] * len(stand_ins)
    places = [*range(heard), *sinks, *stand_ins]
    return levelled, heard, places, [1.0] * (heard + len(sinks)) + shares
