"""The files of a converted model. Checked at every start, so it imports nothing heavy."""

import json
from pathlib import Path

FORMAT = 1
"""The version of the converted folder's layout."""

DESCRIPTION = "whisper.json"
DECODER = "decoder"
TOKENIZER = "tokenizer.json"


def is_current(folder: Path) -> bool:
    """Whether a folder holds a finished conversion in the layout that this release reads."""
    try:
        return bool(json.loads((folder / DESCRIPTION).read_text("utf-8"))["format"] == FORMAT)
    except (OSError, ValueError, KeyError, TypeError):
        return False
