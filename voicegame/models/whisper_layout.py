"""The files of a converted model. Checked at every start, so it imports nothing heavy."""

import json
from pathlib import Path

FORMAT = 3
"""The version of the converted folder's layout."""
_OLD_FORMATS = (1, 2)

DESCRIPTION = "whisper.json"
WEIGHTS = "weights.safetensors"
OLD_WEIGHTS = "model.bin"
TOKENIZER = "tokenizer.json"


def is_readable(folder: Path) -> bool:
    """Whether a folder holds a finished conversion in a layout that this release reads."""
    return _format(folder) in (*_OLD_FORMATS, FORMAT)


def is_old(folder: Path) -> bool:
    return _format(folder) in _OLD_FORMATS


def _format(folder: Path) -> object:
    try:
        return json.loads((folder / DESCRIPTION).read_text("utf-8"))["format"]
    except (OSError, ValueError, KeyError, TypeError):
        return None
