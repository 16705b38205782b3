"""The pictures and sounds that a deck names, which are files in its folder."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from voicegame.decks import limits
from voicegame.problem import ProblemError

# No SVG, which can hold a script.
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
SOUNDS = (".wav", ".ogg", ".opus", ".flac", ".mp3")
_VOICE_MEMOS = (".m4a", ".aac", ".mp4")
"""Only a browser can decode these, so the adults' page converts them."""


def file_beside(folder: Path, name: str, suffixes: tuple[str, ...], row: int) -> str:
    """The whole path of a file in the folder or under it. Links may not lead out of it either."""
    shown = {"row": str(row), "text": name[-limits.NAME_CHARACTERS :]}
    if suffixes == SOUNDS and name.lower().endswith(_VOICE_MEMOS):
        raise ProblemError("deck-media-memo", **shown)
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
    return _listing(folder, folder.stat().st_mtime_ns).get(_folded(name), folder / name)


@lru_cache(maxsize=8)
def _listing(folder: Path, _last_change: int) -> dict[str, Path]:
    """Cached, since each of 2,000 cards may look for its file among as many."""
    return {_folded(path.name): path for path in folder.iterdir()}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
