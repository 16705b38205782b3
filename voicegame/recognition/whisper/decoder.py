"""Whisper's decoder over a tree of tokens, so that one pass tries many phrases."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from voicegame.models.whisper_weights import Weights
from voicegame.recognition.whisper.encoder import Encoded
from voicegame.recognition.whisper.features import Floats
from voicegame.recognition.whisper.layers import Layers, product, rounded
from voicegame.recognition.whisper.network import Network, Run

NO_PARENT = -1

Sound = dict[str, Floats]
"""An encoded utterance as the decoder attends to it: each layer's keys and values, and the bias."""


class Decoder:
    def __init__(self, weights: Weights) -> None:
        self._tokens = weights["decoder/embeddings/weight"]
        self._scales = weights["decoder/embeddings/weight_scale"]
        self.positions = weights["decoder/position_encodings/encodings"]
        net = Layers(weights)
        layers = net.names("decoder")
        nothing = np.zeros((net.heads, 0, net.head_width), np.float32)
        empty = {"k": nothing.swapaxes(1, 2), "v": nothing}
        self.no_text = {f"{layer}/text_{kind}": empty[kind] for layer in layers for kind in "kv"}
        self._sound_names = [f"{layer}/sound_{kind}" for layer in layers for kind in "kv"]
        frames = net.input("frames")
        both = (net.projections(frames, f"{layer}/attention/linear_1", "kv") for layer in layers)
        self._project = net.compile([name for pair in both for name in pair])
        self.step = _step(Layers(weights))

    def embed(self, tokens: Sequence[int]) -> Floats:
        rows = list(tokens)
        return np.divide(self._tokens[rows], self._scales[rows, None], dtype=np.float32)

    def logits_of(self, tokens: Sequence[int]) -> Run:
        """From the decoder's "states" to the logits of these tokens."""
        net, rows = Network(), list(tokens)
        states = rounded(net, net.input("states"))
        return net.compile([product(net, states, self._tokens[rows], self._scales[rows])])

    def attend_to(self, encoded: Encoded) -> Sound:
        """Project the encoder's frames once, for every token that will attend to them."""
        projected = self._project({"frames": encoded.frames})
        return dict(zip(self._sound_names, projected, strict=True), bias=encoded.bias)


def _step(net: Layers) -> Run:
    """From new tokens to their states, and to the keys and values of all the tokens so far."""
    rows, mask, bias = net.input("tokens"), net.input("mask"), net.input("bias")
    text: list[str] = []
    for layer in net.names("decoder"):
        name = f"{layer}/self_attention"
        queries, *new = net.projections(net.norm(rows, name), f"{name}/linear_0", "qkv")
        keys, values = (
            net.add(
                "Concat", net.input(f"{layer}/text_{kind}"), added, axis=2 if kind == "k" else 1
            )
            for kind, added in zip("kv", new, strict=True)
        )
        text += [keys, values]
        read = net.attention(queries, keys, values, mask)
        rows = net.add("Add", rows, net.linear(read, f"{name}/linear_1"))

        name = f"{layer}/attention"
        (queries,) = net.projections(net.norm(rows, name), f"{name}/linear_0", "q")
        keys, values = (net.input(f"{layer}/sound_{kind}") for kind in "kv")
        heard = net.attention(queries, keys, values, bias)
        rows = net.feed_forward(net.add("Add", rows, net.linear(heard, f"{name}/linear_2")), layer)
    return net.compile([net.norm(rows, "decoder"), *text])


class Tree:
    """Tokens decoded against one sound, each seeing only its ancestors. It grows in batches."""

    def __init__(self, decoder: Decoder, sound: Sound) -> None:
        self._decoder = decoder
        self._sound = sound
        self._text = decoder.no_text
        self._lines: list[list[int]] = []
        self.states: list[Floats] = []
        """The state that follows each token."""

    def __len__(self) -> int:
        return len(self._lines)

    def read(self, tokens: Sequence[int]) -> Floats:
        """Add tokens one after the other, following the last that was added."""
        return self.grow(tokens, range(len(self) - 1, len(self) - 1 + len(tokens)))

    def grow(self, tokens: Sequence[int], parents: Sequence[int]) -> Floats:
        """Add tokens, numbered on from len(self), and return the state that follows each."""
        first = len(self)
        mask = np.full((len(tokens), first + len(tokens)), -np.inf, np.float32)
        for row, parent in enumerate(parents):
            self._lines.append([*(self._lines[parent] if parent != NO_PARENT else ()), first + row])
            mask[row, self._lines[-1]] = 0
        depths = [len(line) - 1 for line in self._lines[first:]]
        embedded = self._decoder.embed(tokens) + self._decoder.positions[depths]
        inputs = {"tokens": embedded, "mask": mask, **self._text, **self._sound}
        states, *text = self._decoder.step(inputs)
        self._text = dict(zip(self._text, text, strict=True))
        self.states += list(states)
        return states
