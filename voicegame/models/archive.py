"""Unzipping within limits. zipfile keeps every entry inside the folder, and makes no links."""

import zipfile
import zlib
from pathlib import Path

from voicegame.problem import ProblemError

# Far above any model that accepts a grammar.
MAX_BYTES = 2_000_000_000
MAX_ENTRIES = 2_000


def unzip(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as opened:
            entries = opened.infolist()
            if len(entries) > MAX_ENTRIES or sum(e.file_size for e in entries) > MAX_BYTES:
                raise ProblemError("models-zip-too-big", file=archive.name)
            for entry in entries:
                entry.filename = entry.filename.replace("\\", "/")  # As PowerShell 5 writes them.
            opened.extractall(folder, entries)
    # zipfile raises RuntimeError for a password or a compression that it does not know.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise ProblemError("models-zip-damaged", file=archive.name) from error
