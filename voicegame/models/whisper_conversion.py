"""Turns the published Whisper weights into CTranslate2's 8-bit format, without PyTorch."""

from __future__ import annotations

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open

from voicegame.models.whisper_layout import DESCRIPTION, FORMAT, TOKENIZER

Floats = NDArray[np.float32]

Affine = tuple[Floats, Floats]


def convert(source: Path, target: Path) -> None:
    """Fill `target` from the weights, tokenizer and two configuration files in `source`."""
    config = json.loads((source / "config.json").read_text("utf-8"))
    target.mkdir(parents=True, exist_ok=True)
    with safe_open(source / "model.safetensors", framework="numpy") as file:
        _write_ctranslate2(_Weights(file.get_tensor), config, source, target)
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)
    (target / DESCRIPTION).write_text(json.dumps({"format": FORMAT}), "utf-8")


class _Weights:
    """The published tensors, by their names in Transformers."""

    def __init__(self, read: Callable[[str], NDArray[Any]]) -> None:
        self._read = read

    def tensor(self, name: str) -> Floats:
        return self._read(f"model.{name}").astype(np.float32, copy=False)

    def affine(self, *names: str) -> Affine:
        """The weight and bias of one or more layers, fused. Keys have no bias."""
        matrices = [self.tensor(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(matrix), np.float32) if "k_proj" in name else self.tensor(f"{name}.bias")
            for name, matrix in zip(names, matrices, strict=True)
        ]
        return np.concatenate(matrices), np.concatenate(biases)

    def projections(self, attention: str, which: str) -> Affine:
        return self.affine(*(f"{attention}.{letter}_proj" for letter in which))


def _write_ctranslate2(
    weights: _Weights, config: dict[str, Any], source: Path, target: Path
) -> None:
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    for conv in ("conv1", "conv2"):
        _fill(getattr(spec.encoder, conv), weights.affine(f"encoder.{conv}"))
    for side in ("encoder", "decoder"):
        stack = getattr(spec, side)
        stack.position_encodings.encodings = weights.tensor(f"{side}.embed_positions.weight")
        _fill_norm(stack.layer_norm, weights.affine(f"{side}.layer_norm"))
        for index, layer in enumerate(stack.layer):
            _fill_layer(layer, weights, f"{side}.layers.{index}")
    embeddings = weights.tensor("decoder.embed_tokens.weight")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings

    generation = json.loads((source / "generation_config.json").read_text("utf-8"))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.register_vocabulary(_vocabulary(source / TOKENIZER, len(embeddings)))
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))


def _vocabulary(path: Path, size: int) -> list[str]:
    tokenizer = json.loads(path.read_text("utf-8"))
    tokens = {index: token for token, index in tokenizer["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    return [tokens[index] for index in range(size)]


def _fill(spec: Any, affine: Affine) -> None:
    spec.weight, spec.bias = affine


def _fill_norm(spec: Any, affine: Affine) -> None:
    spec.gamma, spec.beta = affine


def _fill_layer(layer: Any, weights: _Weights, name: str) -> None:
    attentions = [(layer.self_attention, f"{name}.self_attn", ["qkv"])]
    if name.startswith("decoder"):
        attentions.append((layer.attention, f"{name}.encoder_attn", ["q", "kv"]))
    for spec, attention, fused in attentions:
        _fill_norm(spec.layer_norm, weights.affine(f"{attention}_layer_norm"))
        for linear, which in zip(spec.linear, fused, strict=False):
            _fill(linear, weights.projections(attention, which))
        _fill(spec.linear[-1], weights.affine(f"{attention}.out_proj"))
    _fill_norm(layer.ffn.layer_norm, weights.affine(f"{name}.final_layer_norm"))
    _fill(layer.ffn.linear_0, weights.affine(f"{name}.fc1"))
    _fill(layer.ffn.linear_1, weights.affine(f"{name}.fc2"))
