"""Versioned JSON documents in the user's folder, written so that a crash loses nothing."""

from __future__ import annotations

import codecs
import errno
import itertools
import os
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar

import msgspec
import platformdirs

from voicegame.problem import Note, ProblemError

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")

Warn = Callable[[Note], None]
"""Tells the adult of a problem that the program can go on from."""

Fields = dict[str, Any]

_LOCK_SECONDS = 5
_PATIENCE_SECONDS = (0.01, 0.05, 0.2, 0.5)
_FILES_GET_HELD = os.name == "nt"
# A migration meets its fields unchecked, so any of these means a damaged file.
_DAMAGE = (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
_DRAFT = ".voicegame-{}.part"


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


def patiently(action: Callable[[], T]) -> T:
    """On Windows, an antivirus or an indexer holds a new file for a moment: try again."""
    for seconds in _PATIENCE_SECONDS if _FILES_GET_HELD else ():
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def write_atomically(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Leave either the old file or the new one, whenever the program is stopped."""
    draft = path.with_name(_DRAFT.format(uuid.uuid4().hex[:8]))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: draft.replace(path))
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise write_problem(path, error) from error


def remove(path: Path) -> None:
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise write_problem(path, error) from error


@cache
def file_lock(path: Path) -> BaseFileLock:
    """The system frees the lock of a copy that is killed. One thread may take it repeatedly."""
    from filelock import FileLock  # It imports asyncio, which commands that only read can spare.

    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path)


@contextmanager
def locked(path: Path | None = None) -> Iterator[None]:
    """Keep other copies of the program from writing. A problem is told of `path`."""
    try:
        with file_lock(home() / ".lock").acquire(_LOCK_SECONDS, poll_interval=0.005):
            yield
    except TimeoutError as error:
        raise ProblemError("file-busy", path=str(home())) from error
    except OSError as error:
        raise write_problem(path or home(), error) from error


def keep_aside(path: Path) -> ProblemError:
    """Move a damaged file to a name that nothing writes to, and say where it went."""
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        return ProblemError("file-damaged-in-place", path=str(path))
    return ProblemError("file-damaged", path=str(path), aside=str(aside))


class _Header(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one kind of document is stored: its fields, beside a "version" number."""

    kind: type[T]
    migrations: tuple[Callable[[Fields], Fields], ...] = ()
    """The first makes version 2 of version 1, and so on. They must never change once released."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, path: Path, warn: Warn) -> T | None:
        """The document, or None if it is absent or unusable. A damaged one is kept aside."""
        try:
            return self._load(path, warn)
        except ProblemError as problem:
            warn(problem)
            return None

    def update(self, path: Path, change: Callable[[T | None], T], warn: Warn) -> T:
        """Change the document as it now is on disk. A file that cannot be read is not replaced."""
        with locked(path):
            document = change(self._load(path, warn))
            # Under the lock, a draft can only be that of a copy that was killed.
            for pattern in (_DRAFT.format("*"), ".????????.part"):
                for draft in path.parent.glob(pattern):
                    remove(draft)
            fields = {"version": self.version, **msgspec.to_builtins(document)}
            write_atomically(path, msgspec.json.encode(fields) + b"\n", mode=0o600)
        return document

    def parse(self, content: bytes, path: Path) -> T | None:
        """None if it is damaged. Raises ProblemError if it comes from a later release."""
        content = content.removeprefix(codecs.BOM_UTF8)
        with suppress(*_DAMAGE):
            version = msgspec.json.decode(content, type=_Header).version
            if version > self.version:
                raise ProblemError("file-too-new", path=str(path))
            if version == self.version:
                return msgspec.json.decode(content, type=self.kind)
            fields = msgspec.json.decode(content, type=Fields)
            for migrate in self.migrations[version - 1 :]:
                fields = migrate(fields)
            return msgspec.convert(fields, self.kind)
        return None

    def _load(self, path: Path, warn: Warn) -> T | None:
        try:
            content = patiently(path.read_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            cause = error.strerror or str(error)
            raise ProblemError("file-not-read", path=str(path), cause=cause) from error
        if (document := self.parse(content, path)) is not None:
            return document
        problem = keep_aside(path)
        if os.path.lexists(path):
            raise problem
        warn(problem)
        return None
