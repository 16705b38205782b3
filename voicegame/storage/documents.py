"""Judging a stored file that is not in the user's folder, such as one in a backup."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from voicegame.storage import progress, roster, saves, settings
from voicegame.storage.files import Format
from voicegame.storage.roster_file import ROSTER_FORMAT

_FORMATS: dict[str, Format[Any]] = {
    r"settings": settings.FORMAT,
    r"children": ROSTER_FORMAT,
    r"class": roster.CLASS_FORMAT,
    r"progress/[a-z]+/[a-z0-9-]+": progress.FORMAT,
    r"saves/[\w-]+": saves.FORMAT,
}


def is_sound(name: str, content: bytes) -> bool:
    """For a name within the folder. Raises ProblemError for a file from a later release."""
    found = (kind for pattern, kind in _FORMATS.items() if re.fullmatch(rf"{pattern}\.json", name))
    return any(kind.parse(content, Path(name)) is not None for kind in found)
