"""The record of an installed model's files, by which damage is noticed."""

import contextlib
import hashlib
import os
from pathlib import Path
from typing import Literal

import msgspec

from voicegame.models import whisper_layout
from voicegame.models.manifest import File, Model
from voicegame.problem import ProblemError
from voicegame.storage.files import write_atomically

NAME = "receipt.json"


class _Entry(msgspec.Struct):
    size: int
    sha256: str
    modified: int


class _Receipt(msgspec.Struct):
    version: Literal[1]
    files: dict[str, _Entry]


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_copy(path: Path, file: File) -> bool:
    return path.is_file() and path.stat().st_size == file.size and sha256(path) == file.sha256


def write(folder: Path) -> None:
    """Record every file of a finished model, once it is safely on the disk."""
    files = {}
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path != folder / NAME:
            with path.open("r+b") as file:
                os.fsync(file.fileno())
            status = path.stat()
            entry = _Entry(status.st_size, sha256(path), status.st_mtime_ns)
            files[path.relative_to(folder).as_posix()] = entry
    write_atomically(folder / NAME, msgspec.json.encode(_Receipt(1, files)))


def damaged_file(model: Model, folder: Path, thorough: bool = False) -> str | None:
    """A file that is not as it was installed. Unless thorough, only touched files are read."""
    try:
        receipt = msgspec.json.decode((folder / NAME).read_bytes(), type=_Receipt)
    except (OSError, ValueError, msgspec.DecodeError):
        return NAME
    copied = False
    for name, entry in receipt.files.items():
        try:
            status = (folder / name).stat()
            touched = status.st_mtime_ns != entry.modified
            if status.st_size != entry.size:
                return name
            if (thorough or touched) and sha256(folder / name) != entry.sha256:
                return name
        except OSError:
            return name
        entry.modified = status.st_mtime_ns
        copied |= touched
    if copied:
        # Noting the new dates spares the next start the reading, where the disk allows it.
        with contextlib.suppress(ProblemError):
            write_atomically(folder / NAME, msgspec.json.encode(receipt))
    if not receipt.files:
        return NAME
    is_outdated = model.kind == "whisper" and not whisper_layout.is_readable(folder)
    return whisper_layout.DESCRIPTION if is_outdated else None
