"""Reads the weights in folders of formats 1 and 2, which CTranslate2 wrote."""

from __future__ import annotations

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

_VERSION = 6
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2")


def read_old_weights(path: Path) -> dict[str, NDArray[Any]]:
    """Raises ValueError if the file is not whole."""
    weights: dict[str, NDArray[Any]] = {}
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
    # The projection repeats the embeddings, and the other single numbers are CTranslate2's options.
    return {
        name: array
        for name, array in weights.items()
        if "/projection/" not in name and (array.ndim or name == "encoder/num_heads")
    }


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
