"""Versioned JSON documents in the user's folder, written so that a crash loses nothing."""

from __future__ import annotations

import codecs
import errno
import itertools
import json
import os
import shutil
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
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
_STAGE, _PLAN = ".changing", "moves.json"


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
    with _lock(path):
        _undo_moves()
        yield


@contextmanager
def _lock(path: Path | None = None) -> Iterator[None]:
    try:
        with file_lock(home() / ".lock").acquire(_LOCK_SECONDS, poll_interval=0.005):
            yield
    except TimeoutError as error:
        raise ProblemError("file-busy", path=str(home())) from error
    except OSError as error:
        raise write_problem(path or home(), error) from error


def change_together(
    new: Mapping[Path, bytes | None], moves: Sequence[tuple[Path, Path]] = ()
) -> None:
    """Move some files, then write these files (None deletes one): all of it, or none.

    All paths are in the user's folder. The renames are listed in a file first, so that they can be
    undone after an error, or at the next start if the program is killed.
    """
    stage = home() / _STAGE
    with locked():
        try:
            renames = list(moves)
            for number, (path, content) in enumerate(new.items()):
                renames.append((path, stage / f"old-{number}"))
                if content is not None:
                    mode = 0o600 if path.suffix == ".json" else 0o666
                    write_atomically(stage / f"new-{number}", content, mode)
                    renames.append((stage / f"new-{number}", path))
            plan = [[str(path.relative_to(home())) for path in pair] for pair in renames]
            write_atomically(stage / _PLAN, json.dumps(plan).encode())
            for source, target in renames:
                if os.path.lexists(source):
                    _move(source, target)
            remove(stage / _PLAN)
        finally:
            _undo_moves()


def recover() -> bool:
    """Clear up after a change that was cut short. Says whether it had to be undone."""
    if not (home() / _STAGE).exists():
        return False
    with _lock():
        return _undo_moves()


def _undo_moves() -> bool:
    """It can itself be cut short, and run again."""
    stage = home() / _STAGE
    if is_unfinished := (stage / _PLAN).exists():
        for pair in reversed(json.loads((stage / _PLAN).read_bytes())):
            source, target = (home() / name for name in pair)
            if os.path.lexists(target) and not any(_files_in(source)):
                shutil.rmtree(source, ignore_errors=True)
                _move(target, source)
        remove(stage / _PLAN)
    shutil.rmtree(stage, ignore_errors=True)
    return is_unfinished


def _files_in(path: Path) -> Iterator[Path]:
    """The empty folders that were made for new files do not count."""
    found = (path, *path.rglob("*")) if os.path.lexists(path) else ()
    return (each for each in found if each.is_symlink() or not each.is_dir())


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    patiently(lambda: source.rename(target))


def _aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())


def keep_aside(path: Path) -> ProblemError:
    """Move a damaged file to a name that nothing writes to, and say where it went."""
    aside = _aside(path)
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
    salvage: Callable[[bytes], T | None] = lambda _: None
    """Gives what can still be read of a damaged file."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, path: Path, warn: Warn) -> T | None:
        """The document, or None if it is absent or unusable. A damaged one is kept aside."""
        try:
            return self.load(path, warn)
        except ProblemError as problem:
            warn(problem)
            return None

    def update(self, path: Path, change: Callable[[T | None], T], warn: Warn) -> T:
        """Change the document as it now is on disk. A file that cannot be read is not replaced."""
        with locked(path):
            document = change(self.load(path, warn))
            # Under the lock, a draft can only be that of a copy that was killed.
            for draft in path.parent.glob(_DRAFT.format("*")):
                remove(draft)
            write_atomically(path, self.encode(document), mode=0o600)
        return document

    def encode(self, document: T) -> bytes:
        fields = {"version": self.version, **msgspec.to_builtins(document)}
        return msgspec.json.encode(fields) + b"\n"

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

    def load(self, path: Path, warn: Warn) -> T | None:
        """As `read`, but raises ProblemError for a file that is there and cannot be used."""
        try:
            content = patiently(path.read_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            cause = error.strerror or str(error)
            raise ProblemError("file-not-read", path=str(path), cause=cause) from error
        if (document := self.parse(content, path)) is not None:
            return document
        if (document := self.salvage(content)) is not None:
            warn(self._mend(path, content, document))
            return document
        problem = keep_aside(path)
        if os.path.lexists(path):
            raise problem
        warn(problem)
        return None

    def _mend(self, path: Path, damaged: bytes, document: T) -> ProblemError:
        with suppress(ProblemError), locked(path):
            if path.read_bytes() == damaged:
                write_atomically(aside := _aside(path), damaged, mode=0o600)
                write_atomically(path, self.encode(document), mode=0o600)
                return ProblemError("file-mended", path=str(path), aside=str(aside))
        return ProblemError("file-partly-read", path=str(path))
