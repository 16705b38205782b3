"""The layers that Whisper's encoder and decoder are made of, multiplying in 8 bits."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.models.whisper_weights import Weights
from voicegame.recognition.whisper.network import Network

_PRODUCT = "com.microsoft.MatMulIntegerToFloat"
_STEP = np.array(1 / 127, np.float32)
_ZERO = np.array(128, np.uint8)
_TINY = np.array(1e-6, np.float32)


class Layers(Network):
    """Every value is rows by columns, with a row for each frame or token."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._weights = weights
        self.heads = int(weights["encoder/num_heads"])
        self.head_width = len(weights["encoder/layer_norm/beta"]) // self.heads

    def names(self, side: str) -> list[str]:
        """Those of the layers of the "encoder" or the "decoder"."""
        count = sum(n.startswith(side) and n.endswith("ffn/linear_0/bias") for n in self._weights)
        return [f"{side}/layer_{index}" for index in range(count)]

    def norm(self, rows: str, name: str) -> str:
        gain, shift = (self._weights[f"{name}/layer_norm/{part}"] for part in ("gamma", "beta"))
        return self.add("LayerNormalization", rows, gain, shift)

    def convolution(self, bands: str, name: str, stride: int) -> str:
        weight, scale, bias = self._parts(name)
        kernel = weight / scale[:, None, None]
        return self._gelu(self.add("Conv", bands, kernel, bias, pads=[1, 1], strides=[stride]))

    def linear(self, rows: str, name: str) -> str:
        weight, scale, bias = self._parts(name)
        return self.add("Add", product(self, rounded(self, rows), weight, scale), bias)

    def feed_forward(self, rows: str, layer: str) -> str:
        wide = self.linear(self.norm(rows, f"{layer}/ffn"), f"{layer}/ffn/linear_0")
        return self.add("Add", rows, self.linear(self._gelu(wide), f"{layer}/ffn/linear_1"))

    def projections(self, rows: str, name: str, kinds: str) -> list[str]:
        """Queries ("q"), keys ("k") or values ("v"), head by head, as `attention` takes them."""
        whole, results = rounded(self, rows), []
        parts = (np.split(part, len(kinds)) for part in self._parts(name))
        for kind, weight, scale, bias in zip(kinds, *parts, strict=True):
            if kind == "q":
                scale, bias = scale * self.head_width**0.5, bias / self.head_width**0.5
            flat = product(self, whole, weight, scale)
            flat = flat if kind == "k" else self.add("Add", flat, bias)
            split = self.add("Reshape", flat, integers(-1, self.heads, self.head_width))
            results.append(
                self.add("Transpose", split, perm=[1, 2, 0] if kind == "k" else [1, 0, 2])
            )
        return results

    def attention(self, queries: str, keys: str, values: str, bias: str) -> str:
        scores = self.add("MatMul", queries, keys)
        mixed = self.add("MatMul", self.add("Softmax", self.add("Add", scores, bias)), values)
        by_row = self.add("Transpose", mixed, perm=[1, 0, 2])
        return self.add("Reshape", by_row, integers(-1, self.heads * self.head_width))

    def _gelu(self, rows: str) -> str:
        return self.add("com.microsoft.Gelu", rows)

    def _parts(self, name: str) -> list[NDArray[Any]]:
        return [self._weights[f"{name}/{part}"] for part in ("weight", "weight_scale", "bias")]


def rounded(network: Network, rows: str) -> tuple[str, str]:
    """Rows in 8 bits, and their peaks. Each has its own, so that no token depends on its batch."""
    peaks = network.add("ReduceMax", network.add("Abs", rows), axes=[-1])
    peaks = network.add("Add", peaks, _TINY)
    return network.add("QuantizeLinear", network.add("Div", rows, peaks), _STEP, _ZERO), peaks


def product(
    network: Network, rows: tuple[str, str], weight: NDArray[np.int8], scale: NDArray[np.float32]
) -> str:
    """The same on every processor. Signed weights take half the time, where they are safe."""
    whole, peaks = rows
    if _signed_products_are_exact():
        plain = network.add(_PRODUCT, whole, weight.T, _STEP, 1 / scale, _ZERO)
    else:
        unsigned = weight.T.view(np.uint8) ^ _ZERO
        plain = network.add(_PRODUCT, whole, unsigned, _STEP, 1 / scale, _ZERO, _ZERO)
    return network.add("Mul", plain, peaks)


@cache
def _signed_products_are_exact() -> bool:
    """With AVX2 and no VNNI, pairs of large ones overflow 16 bits."""
    net, one = Network(), np.ones(1, np.float32)
    product = net.add(
        _PRODUCT, net.input("rows", "uint8"), np.full((64, 64), 127, np.int8), one, one
    )
    (sums,) = net.compile([product])({"rows": np.full((8, 64), 255, np.uint8)})
    return bool((sums == 64 * 127 * 255).all())


def integers(*values: int) -> NDArray[np.int64]:
    return np.array(values, np.int64)
