"""Whisper's decoder over a tree of tokens, which CTranslate2 can only run along one line."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicegame.recognition.whisper.features import Floats
from voicegame.recognition.whisper.threads import product

NO_PARENT = -1


@dataclass(frozen=True)
class Sound:
    """An encoded utterance as the decoder attends to it."""

    keys: Floats
    """Layers, heads, head width, frames."""
    values: Floats
    """Layers, heads, frames, head width."""


class Decoder:
    """The weights, mapped from disk."""

    def __init__(self, folder: Path, heads: int) -> None:
        def load(name: str) -> Floats:
            return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))

        self.heads = heads
        self.tokens, self.positions, self.norm = load("tokens"), load("positions"), load("norm")
        self.text_in, self.text_out = load("text_in"), load("text_out")
        self.sound_in, self.sound_out = load("sound_in"), load("sound_out")
        self.sound_query = load("sound_query")
        self.widen, self.narrow = load("widen"), load("narrow")
        self.layers = len(self.widen)
        self.head_width = self.tokens.shape[1] // heads

    def embed(self, tokens: Sequence[int]) -> Floats:
        return self.tokens[list(tokens)].astype(np.float32)

    def attend_to(self, encoded: Floats) -> Sound:
        """Project the encoder's frames once, for every token that will attend to them."""
        both = product(encoded, self.sound_in[:, :-1])
        both += self.sound_in[:, -1:]
        both = both.reshape(self.layers, len(encoded), 2, self.heads, self.head_width)
        return Sound(both[:, :, 0].transpose(0, 2, 3, 1), both[:, :, 1].transpose(0, 2, 1, 3))


class Tree:
    """Tokens decoded against one sound, each seeing only its ancestors. It grows in batches."""

    def __init__(self, decoder: Decoder, sound: Sound, capacity: int) -> None:
        self._decoder = decoder
        self._sound = sound
        shape = (decoder.layers, decoder.heads, capacity, decoder.head_width)
        self._keys, self._values = np.empty(shape, np.float32), np.empty(shape, np.float32)
        self._mask = np.full((capacity, capacity), -np.inf, np.float32)
        self._depths: list[int] = []
        self.states: Floats = np.empty((capacity, decoder.tokens.shape[1]), np.float32)
        """The state that follows each token."""

    def __len__(self) -> int:
        return len(self._depths)

    def grow(self, tokens: Sequence[int], parents: Sequence[int]) -> Floats:
        """Add tokens, numbered on from len(self), and return the state that follows each."""
        decoder, first = self._decoder, len(self)
        for row, parent in enumerate(parents, first):
            if parent != NO_PARENT:
                self._mask[row] = self._mask[parent]
            self._mask[row, row] = 0
            self._depths.append(0 if parent == NO_PARENT else self._depths[parent] + 1)
        state = decoder.embed(tokens) + decoder.positions[self._depths[first:]]
        for layer in range(decoder.layers):
            state += _affine(self._read_text(layer, state, first), decoder.text_out[layer])
            query = self._split(_affine(_normalise(state), decoder.sound_query[layer]))
            heard = _attend(query, self._sound.keys[layer], self._sound.values[layer])
            state += _affine(heard, decoder.sound_out[layer])
            wide = _gelu(_affine(_normalise(state), decoder.widen[layer]))
            state += _affine(wide, decoder.narrow[layer])
        self.states[first : len(self)] = _normalise(state) * decoder.norm[0] + decoder.norm[1]
        return self.states[first : len(self)]

    def _read_text(self, layer: int, state: Floats, first: int) -> Floats:
        heads, size = self._decoder.heads, len(self)
        fused = self._split(_affine(_normalise(state), self._decoder.text_in[layer]))
        keys, values = self._keys[layer, :, :size], self._values[layer, :, :size]
        keys[:, first:], values[:, first:] = fused[heads : 2 * heads], fused[2 * heads :]
        return _attend(fused[:heads], keys.swapaxes(1, 2), values, self._mask[first:size, :size])

    def _split(self, rows: Floats) -> Floats:
        return rows.reshape(len(rows), -1, self._decoder.head_width).swapaxes(0, 1)


def _affine(rows: Floats, weights: Floats) -> Floats:
    result = product(rows, weights[:-1])
    result += weights[-1]
    return result


def _normalise(rows: Floats) -> Floats:
    centred: Floats = rows - rows.mean(axis=1, keepdims=True)
    centred /= np.sqrt(np.einsum("ij,ij->i", centred, centred) / rows.shape[1] + 1e-5)[:, None]
    return centred


def _gelu(rows: Floats) -> Floats:
    """The usual approximation by tanh, since numpy has no erf."""
    result: Floats = np.tanh(rows * (0.7978846 + 0.0356774 * rows * rows))
    result += 1
    result *= 0.5 * rows
    return result


def _attend(queries: Floats, keys: Floats, values: Floats, mask: Floats | None = None) -> Floats:
    weights = (queries * queries.shape[-1] ** -0.5) @ keys
    if mask is not None:
        weights += mask
    weights -= weights.max(axis=-1, keepdims=True)
    np.exp(weights, out=weights)
    mixed: Floats = (weights @ values) / weights.sum(axis=-1, keepdims=True)
    return mixed.swapaxes(0, 1).reshape(queries.shape[1], -1)
