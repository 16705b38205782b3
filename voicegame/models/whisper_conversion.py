"""Turns the published Whisper weights into 8 bits, without PyTorch."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from voicegame.models.whisper_layout import TOKENIZER
from voicegame.models.whisper_weights import Weights, quantised, read_weights, write_folder


def convert(source: Path, target: Path) -> None:
    """Fill `target` from the weights, tokenizer and configuration in `source`."""
    config = json.loads((source / "config.json").read_text("utf-8"))
    with safe_open(source / "model.safetensors", framework="numpy") as file:
        weights = _converted(_Published(file.get_tensor), config)
    write_folder(weights, source / TOKENIZER, target)


def migrate(source: Path, target: Path) -> None:
    """Fill `target` from a folder that an earlier release installed."""
    write_folder(read_weights(source), source / TOKENIZER, target)


class _Published:
    """The published tensors, by their names in Transformers."""

    def __init__(self, read: Callable[[str], NDArray[Any]]) -> None:
        self._read = read

    def tensor(self, name: str) -> NDArray[np.float32]:
        return self._read(f"model.{name}").astype(np.float32, copy=False)

    def linear(self, ours: str, *theirs: str) -> Weights:
        """One or more layers, fused. Keys have no bias."""
        matrices = [self.tensor(f"{name}.weight") for name in theirs]
        biases = [
            np.zeros(len(matrix), np.float32) if "k_proj" in name else self.tensor(f"{name}.bias")
            for name, matrix in zip(theirs, matrices, strict=True)
        ]
        weight = quantised(f"{ours}/weight", np.concatenate(matrices))
        return weight | {f"{ours}/bias": np.concatenate(biases)}

    def norm(self, ours: str, theirs: str) -> Weights:
        return {
            f"{ours}/layer_norm/gamma": self.tensor(f"{theirs}.weight"),
            f"{ours}/layer_norm/beta": self.tensor(f"{theirs}.bias"),
        }

    def attention(self, ours: str, theirs: str, *fused: str) -> Weights:
        weights = self.norm(ours, f"{theirs}_layer_norm")
        for index, kinds in enumerate([*fused, ["out"]]):
            weights |= self.linear(f"{ours}/linear_{index}", *(f"{theirs}.{k}_proj" for k in kinds))
        return weights


def _converted(published: _Published, config: dict[str, Any]) -> Weights:
    weights = quantised(
        "decoder/embeddings/weight", published.tensor("decoder.embed_tokens.weight")
    )
    weights["encoder/num_heads"] = np.array(config["encoder_attention_heads"], np.int16)
    for convolution in ("conv1", "conv2"):
        weights |= published.linear(f"encoder/{convolution}", f"encoder.{convolution}")
    for side in ("encoder", "decoder"):
        positions = published.tensor(f"{side}.embed_positions.weight")
        weights[f"{side}/position_encodings/encodings"] = positions
        weights |= published.norm(side, f"{side}.layer_norm")
        for index in range(config[f"{side}_layers"]):
            ours, theirs = f"{side}/layer_{index}", f"{side}.layers.{index}"
            weights |= published.attention(f"{ours}/self_attention", f"{theirs}.self_attn", "qkv")
            if side == "decoder":
                weights |= published.attention(
                    f"{ours}/attention", f"{theirs}.encoder_attn", "q", "kv"
                )
            weights |= published.norm(f"{ours}/ffn", f"{theirs}.final_layer_norm")
            weights |= published.linear(f"{ours}/ffn/linear_0", f"{theirs}.fc1")
            weights |= published.linear(f"{ours}/ffn/linear_1", f"{theirs}.fc2")
    return weights
