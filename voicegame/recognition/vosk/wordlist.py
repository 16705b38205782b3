"""Every word of a Vosk model. The library can look one up, but cannot list them."""

import struct
from pathlib import Path
from typing import BinaryIO

_HAS_INPUT_SYMBOLS, _HAS_OUTPUT_SYMBOLS = 1, 2


def read_words(folder: Path) -> list[str]:
    """Empty if they cannot be read, which costs only the spelling of names by their sound."""
    try:
        return _read(folder)
    except (OSError, ValueError, struct.error):
        return []


def _read(folder: Path) -> list[str]:
    """From the symbol table at the head of the model's grammar, or else from its text file."""
    with (folder / "graph/Gr.fst").open("rb") as file:
        _number(file, "<i")  # OpenFst's magic number, the kind of graph, the kind of arc.
        _text(file)
        _text(file)
        _version, flags, *_sizes = struct.unpack("<iiQqqq", file.read(40))
        if flags & _HAS_OUTPUT_SYMBOLS:
            if flags & _HAS_INPUT_SYMBOLS:
                _symbols(file)
            return _symbols(file)
    lines = (folder / "graph/words.txt").read_text("utf-8", errors="replace").splitlines()
    return [line.split()[0] for line in lines if line.strip()]


def _symbols(file: BinaryIO) -> list[str]:
    _number(file, "<i")  # The table's magic number, its name, its next free key.
    _text(file)
    _number(file, "<q")
    symbols = []
    for _ in range(_number(file, "<q")):
        symbols.append(_text(file))
        _number(file, "<q")
    return symbols


def _number(file: BinaryIO, layout: str) -> int:
    return int(struct.unpack(layout, file.read(struct.calcsize(layout)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "<i")).decode(errors="replace")
