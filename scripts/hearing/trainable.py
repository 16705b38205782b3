"""The networks of recognition/whisper/, written again for PyTorch, with a change to the encoder.

They multiply in bfloat16, which is only quick on a processor that has it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn import functional

from voicegame.audio.samples import Samples
from voicegame.models.whisper_weights import Weights
from voicegame.recognition.whisper.encoder import window_for
from voicegame.recognition.whisper.features import spectrogram
from voicegame.recognition.whisper.vocabulary import STOP_DISCOUNT, Vocabulary, capitalised, words

Tensor = Any

_RANK, _ROWS, _UNITS = 32, 32, 256
_BLANK_DISCOUNT = 3
"""In nats. Left alone, the layers put a blank for any phone in doubt, and short words win."""


class Heard(NamedTuple):
    """The frames of a batch, one clip after the other, and then a few blank ones."""

    frames: Tensor
    inner: Tensor
    biases: list[Tensor]


class Whisper:
    def __init__(self, weights: Weights) -> None:
        self._heads = int(weights["encoder/num_heads"])
        self.fixed = {name: torch.tensor(array) for name, array in weights.items()}
        self.changes: dict[str, Tensor] = {}
        for name in [name for name in weights if f"{name}_scale" in weights]:
            matrix = self.fixed[name]
            self.fixed[name] = (matrix.flatten(1) / self.fixed[f"{name}_scale"][:, None]).bfloat16()
            if name.startswith("encoder/"):
                outputs, inputs = self.fixed[name].shape
                self.changes[f"{name}/down"] = (
                    torch.randn(_RANK, inputs) / inputs**0.5
                ).requires_grad_()
                self.changes[f"{name}/up"] = torch.zeros(outputs, _RANK, requires_grad=True)
        self._layers = range(len(self.changes) // 8)

    def encode(self, sounds: Sequence[Samples]) -> Heard:
        pieces, biases, outputs = [], [], []
        for sound, heard, places, shares in map(window_for, sounds):
            bands = torch.tensor(spectrogram(sound, 2 * heard + 2)).T
            for stride in (1, 2):
                padded = functional.pad(bands, (0, 0, 1, 1 + -len(bands) % _ROWS))
                windows = padded.unfold(0, 3, stride).flatten(1)
                bands = functional.gelu(self._linear(windows, f"encoder/conv{stride}"))
            positions = self.fixed["encoder/position_encodings/encodings"][places]
            pieces.append(bands[np.minimum(places, heard - 1)] + positions)
            biases.append(torch.tensor(shares).log()[None])
        # The library builds a kernel for each new shape, so a blank piece rounds the rows up.
        count = sum(map(len, pieces))
        blank = torch.zeros(_ROWS - count % _ROWS, pieces[0].shape[1])
        rows, sizes = torch.cat([*pieces, blank]), [*map(len, pieces), len(blank)]
        masks = [*biases, torch.zeros(1, len(blank))]
        for layer in (f"encoder/layer_{index}" for index in self._layers):
            rows = self._feed_forward(self._attend_to_self(rows, layer, sizes, masks), layer)
            outputs.append(rows)
        return Heard(self._norm(rows, "encoder"), outputs[-3], biases)

    def decode(self, heard: Heard, texts: Sequence[list[int]]) -> Sequence[Tensor]:
        """The state that follows each token of each text. The texts are of the first clips."""
        biases = heard.biases[: len(texts)]
        sizes, lengths = [len(text) for text in texts], [bias.numel() for bias in biases]
        frames = heard.frames[: sum(lengths) + -sum(lengths) % _ROWS].bfloat16()
        tokens, positions = (
            self.fixed[f"decoder/{n}"]
            for n in ("embeddings/weight", "position_encodings/encodings")
        )
        rows = torch.cat([tokens[text] + positions[: len(text)] for text in texts])
        masks = [torch.full((size, size), -torch.inf).triu(1) for size in sizes]
        for layer in (f"decoder/layer_{index}" for index in self._layers):
            rows, name = self._attend_to_self(rows, layer, sizes, masks), f"{layer}/attention"
            queries = self._linear(self._norm(rows, name), f"{name}/linear_0").split(sizes)
            sounds = self._linear(frames, f"{name}/linear_1")[: sum(lengths)].split(lengths)
            each = zip(queries, sounds, biases, strict=True)
            mixed = [
                self._attention(own, *sound.chunk(2, 1), bias=bias) for own, sound, bias in each
            ]
            rows = self._feed_forward(
                rows + self._linear(torch.cat(mixed), f"{name}/linear_2"), layer
            )
        return list(self._norm(rows, "decoder").split(sizes))

    def _attend_to_self(
        self, rows: Tensor, layer: str, sizes: list[int], biases: list[Tensor]
    ) -> Tensor:
        name = f"{layer}/self_attention"
        fused = self._linear(self._norm(rows, name), f"{name}/linear_0").split(sizes)
        each = zip(fused, biases, strict=True)
        mixed = torch.cat([self._attention(*own.chunk(3, 1), bias=bias) for own, bias in each])
        return rows + self._linear(mixed, f"{name}/linear_1")

    def _attention(self, *parts: Tensor, bias: Tensor) -> Tensor:
        """In 32 bits and by hand: the library's own is several times slower on such short clips."""
        queries, keys, values = (
            each.float().unflatten(1, (self._heads, -1)).transpose(0, 1) for each in parts
        )
        scores = torch.baddbmm(bias, queries, keys.mT, alpha=queries.shape[2] ** -0.5)
        return (scores.softmax(2) @ values).transpose(0, 1).flatten(1)

    def _feed_forward(self, rows: Tensor, layer: str) -> Tensor:
        wide = self._linear(self._norm(rows, f"{layer}/ffn"), f"{layer}/ffn/linear_0")
        return rows + self._linear(functional.gelu(wide), f"{layer}/ffn/linear_1")

    def _norm(self, rows: Tensor, name: str) -> Tensor:
        gain, shift = (self.fixed[f"{name}/layer_norm/{part}"] for part in ("gamma", "beta"))
        return functional.layer_norm(rows, gain.shape, gain, shift)

    def _linear(self, rows: Tensor, name: str) -> Tensor:
        rows, bias = rows.bfloat16(), self.fixed[f"{name}/bias"].bfloat16()
        result = functional.linear(rows, self.fixed[f"{name}/weight"], bias)
        if f"{name}/weight/up" in self.changes:
            up, down = (self.changes[f"{name}/weight/{part}"].bfloat16() for part in ("up", "down"))
            result = torch.addmm(result, rows @ down.T, up.T)
        return result


class Language:
    """Scores a text as the game's vocabulary does: among common tokens, with no punctuation."""

    def __init__(self, vocabulary: Vocabulary, embeddings: Tensor) -> None:
        self._vocabulary, self._embeddings = vocabulary, embeddings
        self._stops = embeddings[vocabulary.stops]
        self._common = embeddings[vocabulary.common]
        self._is_common = set(vocabulary.common)

    def tokens(self, said: str) -> list[int]:
        return [
            *self._vocabulary.opening,
            *self._vocabulary.encode(capitalised(" ".join(words(said)))),
        ]

    def cost(self, states: Sequence[Tensor], texts: Sequence[list[int]]) -> Tensor:
        commons = (
            (torch.cat(list(states)) @ self._common.T).logsumexp(1).split(list(map(len, texts)))
        )
        return sum(map(self._cost, states, commons, texts))

    def _cost(self, states: Tensor, common: Tensor, tokens: list[int]) -> Tensor:
        opening = len(self._vocabulary.opening)
        states, wanted = states[opening - 1 :], [*tokens[opening:], self._vocabulary.end]
        own = (states * self._embeddings[wanted]).sum(1)
        rare = own.masked_fill(torch.tensor([t in self._is_common for t in wanted]), -1e4)
        totals = torch.logaddexp(common[opening - 1 :], rare)
        # A full stop counts as the end, so one that comes too soon has to cost something.
        stops = (states @ self._stops.T).logsumexp(1) - STOP_DISCOUNT
        right = own[:-1].sum() + torch.logaddexp(own[-1], stops[-1])
        return torch.logaddexp(totals, stops).sum() - right


class PhoneLayers:
    """Every language shares the last layer, and some add a part of their own to it."""

    def __init__(self, phones: Sequence[str], languages: Sequence[str], width: int) -> None:
        self.phones = ["", *phones]
        self.numbers = {"hidden": torch.randn(2 * width, _UNITS) / (2 * width) ** 0.5}
        for code in ("any", *languages):
            self.numbers[code] = torch.zeros(2 * _UNITS + 1, len(self.phones))
        for each in self.numbers.values():
            each.requires_grad_()

    def cost(self, heard: Heard, counts: Sequence[int], said: Sequence[tuple[str, Any]]) -> Tensor:
        """Of each clip's phones in its language, over so many of its first frames (CTC)."""
        inner = functional.layer_norm(heard.inner, heard.inner.shape[1:])
        both = torch.cat([heard.frames.bfloat16(), inner.bfloat16()], 1)
        units = (both @ self.numbers["hidden"].bfloat16()).relu().float()
        lengths, odds = [bias.numel() for bias in heard.biases], []
        clips = units[: sum(lengths)].split(lengths)
        for own, count, (code, _) in zip(clips, counts, said, strict=True):
            last, pairs = self._last(code), own[: count // 2 * 2].reshape(-1, 2 * _UNITS)
            odds.append((pairs @ last[:-1] + last[-1]).log_softmax(1))
        wanted = [[self.phones.index(p) for p in each if p in self.phones] for _, each in said]
        return functional.ctc_loss(
            torch.nn.utils.rnn.pad_sequence(odds),
            torch.tensor([phone for each in wanted for phone in each]),
            [len(each) for each in odds],
            [len(each) for each in wanted],
            reduction="sum",
            zero_infinity=True,
        )

    def fitted(self) -> dict[str, Any]:
        """What recognition.whisper.phones reads."""
        numbers = {code: self._last(code) for code in self.numbers.keys() - {"hidden"}}
        for last in numbers.values():
            last.data[-1, 0] -= _BLANK_DISCOUNT
        numbers["hidden"] = self.numbers["hidden"]
        arrays = {name: each.detach().half().numpy() for name, each in sorted(numbers.items())}
        return {"phones": np.array(self.phones), **arrays}

    def _last(self, code: str) -> Tensor:
        return self.numbers["any"] + (self.numbers.get(code, 0) if code != "any" else 0)
