"""Versioned JSON documents in the user's folder, written so that a crash loses nothing."""

from __future__ import annotations

import errno
import itertools
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import platformdirs

from voicegame.problem import Note, ProblemError

T = TypeVar("T")

Warn = Callable[[Note], None]
"""Tells the adult of a problem that the program can go on from."""


def home() -> Path:
    """The folder of settings, saved games, progress and decks."""
    moved = os.environ.get("VOICEGAME_HOME")
    return Path(moved) if moved else platformdirs.user_data_path("voicegame", appauthor=False)


def write_problem(path: Path, error: OSError) -> ProblemError:
    """Why a file could not be written, in terms that an adult can act on."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return ProblemError("file-disk-full", path=str(path))
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return ProblemError("file-read-only", path=str(path))
    return ProblemError("file-not-written", path=str(path), cause=error.strerror or str(error))


def write_atomically(path: Path, content: bytes) -> None:
    """Leave either the old file or the new one, whenever the program is stopped."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise write_problem(path, error) from error


def keep_aside(path: Path) -> ProblemError:
    """Move a damaged file to a name that nothing writes to, and say where it went."""
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        return ProblemError("file-damaged-in-place", path=str(path))
    return ProblemError("file-damaged", path=str(path), aside=str(aside))


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one kind of document is stored: its fields, beside a "version" number."""

    kind: type[T]
    version: int

    def read(self, path: Path, warn: Warn) -> T | None:
        """The document, or None if it is absent or unusable. A damaged one is kept aside."""
        try:
            return self._load(path)
        except ProblemError as problem:
            warn(problem)
            return None

    def write(self, path: Path, document: T) -> None:
        """Store the document, but never over a file that could not be read."""
        try:
            self._load(path)
        except ProblemError:
            if os.path.lexists(path):
                raise
        fields = {"version": self.version, **msgspec.to_builtins(document)}
        write_atomically(path, msgspec.json.encode(fields) + b"\n")

    def _load(self, path: Path) -> T | None:
        try:
            content = path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            cause = error.strerror or str(error)
            raise ProblemError("file-not-read", path=str(path), cause=cause) from error
        with suppress(msgspec.DecodeError, ValueError, RecursionError):
            fields = msgspec.json.decode(content, type=dict[str, Any])
            version = fields.get("version")
            if version == self.version:
                return msgspec.convert(fields, self.kind)
            if isinstance(version, int) and version > self.version:
                raise ProblemError("file-too-new", path=str(path))
        raise keep_aside(path)
