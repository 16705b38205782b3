"""Turns the published Whisper weights into the files that the engine loads, without PyTorch."""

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

from voicegame.models.whisper_layout import DECODER, DESCRIPTION, FORMAT, TOKENIZER

Floats = NDArray[np.float32]

Affine = tuple[Floats, Floats]


def convert(source: Path, target: Path) -> None:
    """Fill `target` from the weights, tokenizer and two configuration files in `source`."""
    config = json.loads((source / "config.json").read_text("utf-8"))
    target.mkdir(parents=True, exist_ok=True)
    with safe_open(source / "model.safetensors", framework="numpy") as file:
        weights = _Weights(file.get_tensor)
        _write_ctranslate2(weights, config, source, target)
        _write_decoder(weights, config["decoder_layers"], target / DECODER)
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)
    description = {"format": FORMAT, "heads": config["decoder_attention_heads"]}
    (target / DESCRIPTION).write_text(json.dumps(description), "utf-8")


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


def _write_decoder(weights: _Weights, layers: int, folder: Path) -> None:
    """Write the decoder as arrays that numpy maps from disk, so that they load at once."""
    folder.mkdir(exist_ok=True)
    steps = [_decoder_layer(weights, f"decoder.layers.{index}") for index in range(layers)]
    for name in steps[0]:
        # Inputs by outputs, with the bias as a last row: the fastest layout for a few tokens.
        stacked = np.stack([np.vstack([step[name][0].T, step[name][1]]) for step in steps])
        np.save(folder / f"{name}.npy", np.ascontiguousarray(stacked))
    np.save(folder / "norm.npy", np.stack(weights.affine("decoder.layer_norm")))
    np.save(folder / "positions.npy", weights.tensor("decoder.embed_positions.weight"))
    # Whisper was trained in half precision, so this loses nothing.
    np.save(folder / "tokens.npy", weights.tensor("decoder.embed_tokens.weight").astype(np.float16))


def _decoder_layer(weights: _Weights, name: str) -> dict[str, Affine]:
    def after_norm(norm: str, affine: Affine) -> Affine:
        """Fold a layer norm's gain and shift into the layer that follows it."""
        gain, shift = weights.affine(f"{name}.{norm}")
        return affine[0] * gain, affine[1] + affine[0] @ shift

    text, sound = f"{name}.self_attn", f"{name}.encoder_attn"
    return {
        "text_in": after_norm("self_attn_layer_norm", weights.projections(text, "qkv")),
        "text_out": weights.affine(f"{text}.out_proj"),
        "sound_query": after_norm("encoder_attn_layer_norm", weights.projections(sound, "q")),
        "sound_in": weights.projections(sound, "kv"),
        "sound_out": weights.affine(f"{sound}.out_proj"),
        "widen": after_norm("final_layer_norm", weights.affine(f"{name}.fc1")),
        "narrow": weights.affine(f"{name}.fc2"),
    }
