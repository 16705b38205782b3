"""Reads the weights of a converted model, for which CTranslate2 has a writer and no reader."""

from __future__ import annotations

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

Weights = dict[str, NDArray[Any]]
"""By CTranslate2's names. A matrix is int8, outputs by inputs, to be divided by its "_scale"."""

_VERSION = 6
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2")


def read_weights(path: Path) -> Weights:
    """Raises ValueError if the file is not whole."""
    weights: Weights = {}
    with path.open("rb") as file:
        try:
            if _number(file, "I") != _VERSION:
                raise ValueError(f"{path} is in an unknown format")
            _text(file), _number(file, "I")  # The kind of model, and its revision.
            for _ in range(_number(file, "I")):
                name = _text(file)
                shape = [_number(file, "I") for _ in range(_number(file, "B"))]
                kind = _TYPES[_number(file, "B")]
                weights[name] = np.frombuffer(file.read(_number(file, "I")), kind).reshape(shape)
            for _ in range(_number(file, "I")):
                alias = _text(file)
                weights[alias] = weights[_text(file)]
        except (struct.error, LookupError) as error:
            raise ValueError(f"{path} is cut short") from error
    return weights


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
