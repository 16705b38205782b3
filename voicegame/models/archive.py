"""Unzipping without trusting the archive."""

import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from voicegame.problem import ProblemError

# Far above any model that accepts a grammar.
MAX_BYTES = 2_000_000_000
MAX_ENTRIES = 2_000


def unzip(archive: Path, folder: Path) -> None:
    """Unpack an archive, or refuse all of it if any entry could land outside the folder."""
    try:
        with zipfile.ZipFile(archive) as opened:
            entries = opened.infolist()
            if len(entries) > MAX_ENTRIES or sum(e.file_size for e in entries) > MAX_BYTES:
                raise ProblemError("models-zip-too-big", file=archive.name)
            for entry in entries:
                if _is_unsafe(entry):
                    name = ascii(entry.filename)
                    raise ProblemError("models-zip-unsafe", file=archive.name, entry=name)
            folder.mkdir()
            for entry in entries:
                if not entry.is_dir():
                    path = folder.joinpath(*PureWindowsPath(entry.filename).parts)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    with opened.open(entry) as source, path.open("wb") as target:
                        shutil.copyfileobj(source, target)
    # zipfile raises RuntimeError for a password or a compression that it does not know.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise ProblemError("models-zip-damaged", file=archive.name) from error


def _is_unsafe(entry: zipfile.ZipInfo) -> bool:
    # Windows paths split on both kinds of slash, and know about drives.
    path = PureWindowsPath(entry.filename)
    is_link = stat.S_ISLNK(entry.external_attr >> 16)
    return is_link or bool(path.anchor) or ".." in path.parts or ":" in entry.filename
