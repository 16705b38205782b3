"""The pictures and sounds that a deck names, which are files in its folder."""

import unicodedata
from pathlib import Path

from voicegame.decks import limits
from voicegame.problem import ProblemError

# No SVG, which can hold a script.
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
SOUNDS = (".wav", ".ogg", ".opus", ".flac", ".mp3")


def file_beside(folder: Path, name: str, suffixes: tuple[str, ...], row: int) -> str:
    """The whole path of a file in the folder or under it. Links may not lead out of it either."""
    shown = {"row": str(row), "text": name[-limits.NAME_CHARACTERS :]}
    if not name.lower().endswith(suffixes):
        raise ProblemError("deck-media-kind", kinds=", ".join(suffixes), **shown)
    parts = name.replace("\\", "/").split("/")
    # Checked before the disk is touched: Windows would connect to the host of "//host/a.png".
    if "" in parts or ".." in parts or ":" in name:
        raise ProblemError("deck-media-outside", **shown)
    try:
        path = folder = folder.resolve()
        for part in parts:
            path = _child(path, part).resolve()
            if not path.is_relative_to(folder):
                raise ProblemError("deck-media-outside", **shown)
        if not path.is_file():
            raise FileNotFoundError
        size = path.stat().st_size
    except (OSError, ValueError, RuntimeError) as error:
        raise ProblemError("deck-media-missing", **shown) from error
    if size > limits.MEDIA_BYTES:
        limit = limits.MEDIA_BYTES // limits.MEGABYTE
        raise ProblemError("deck-media-too-large", limit=limit, **shown)
    return str(path)


def _child(folder: Path, name: str) -> Path:
    """Capitals and the form of accents matter on Linux, but not where the deck may come from."""
    if (folder / name).exists():
        return folder / name
    return next((p for p in folder.iterdir() if _folded(p.name) == _folded(name)), folder / name)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
