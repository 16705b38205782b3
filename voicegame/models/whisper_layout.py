"""The files of a converted model. Checked at every start, so it imports nothing heavy."""

import json
from pathlib import Path

FORMAT = 2
"""The version of the converted folder's layout. Version 1 is the same with more files."""

DESCRIPTION = "whisper.json"
WEIGHTS = "model.bin"
TOKENIZER = "tokenizer.json"


def is_current(folder: Path) -> bool:
    """Whether a folder holds a finished conversion in a layout that this release reads."""
    try:
        return json.loads((folder / DESCRIPTION).read_text("utf-8"))["format"] in (1, FORMAT)
    except (OSError, ValueError, KeyError, TypeError):
        return False
