"""The weights of an installed Whisper model, in 8 bits."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from voicegame.models.whisper_layout import (
    DESCRIPTION,
    FORMAT,
    OLD_WEIGHTS,
    TOKENIZER,
    WEIGHTS,
    is_old,
)
from voicegame.models.whisper_old_weights import read_old_weights

Weights = dict[str, NDArray[Any]]
"""A matrix is int8, outputs by inputs, to be divided by its "_scale"."""


def quantised(name: str, matrix: NDArray[np.float32]) -> Weights:
    """A matrix in 8 bits, with a scale for each of its outputs."""
    rows = matrix.reshape(len(matrix), -1)
    peaks = np.abs(rows).max(axis=1)
    scale = 127 / np.where(peaks, peaks, np.float32(127))
    whole = np.rint(rows * scale[:, None]).astype(np.int8)
    return {name: whole.reshape(matrix.shape), f"{name}_scale": scale}


def read_weights(folder: Path) -> Weights:
    """From a folder of any format. Raises OSError or ValueError if they are not whole."""
    if is_old(folder):
        return read_old_weights(folder / OLD_WEIGHTS)
    try:
        return load_file(folder / WEIGHTS)
    except SafetensorError as error:
        raise ValueError(str(error)) from error


def write_folder(weights: Weights, tokenizer: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    # The library's own writer would report a full disk as something other than an OSError.
    (target / WEIGHTS).write_bytes(save(weights))
    shutil.copyfile(tokenizer, target / TOKENIZER)
    (target / DESCRIPTION).write_text(json.dumps({"format": FORMAT}), "utf-8")
