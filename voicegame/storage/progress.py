"""Each child's answers in letter practice: one file for each child and language."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from pathlib import Path

from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Format, Warn, home, write_problem

_LOCK_SECONDS = 5


class Exercise(StrEnum):
    """The ways to ask for a letter."""

    REPEAT = "repeat"
    FIRST = "first"
    AFTER = "after"
    BEFORE = "before"
    RECITE = "recite"
    SPELL = "spell"
    SHOWN = "shown"
    BRAILLE = "braille"


class Outcome(StrEnum):
    """What an answer showed. Only RIGHT, WRONG and UNKNOWN say what the child knows."""

    RIGHT = "right"
    WRONG = "wrong"
    UNKNOWN = "unknown"
    """The child said "I don't know"."""
    ECHOED = "echoed"
    """Right, but the game had just said it."""
    SOUND = "sound"
    """The child gave the letter's sound, or another letter that makes that sound."""
    UNHEARD = "unheard"
    """The recogniser could not tell."""


MISSES = (Outcome.WRONG, Outcome.UNKNOWN)


@dataclass(frozen=True)
class Attempt:
    """One answer."""

    day: date
    exercise: Exercise
    letter: str
    outcome: Outcome
    said: str = ""
    """The letter that was given in its place."""


@dataclass(frozen=True)
class Progress:
    """The answers themselves are kept, oldest first, and all else is worked out from them."""

    child: str
    language: str
    attempts: tuple[Attempt, ...] = ()


_FORMAT = Format(Progress, version=1)


class Journal:
    """A child's answers during a session. Storing it adds to the file what is not there yet.

    So two copies of the program keep each other's answers, and a failed write is made up for.
    """

    def __init__(self, progress: Progress) -> None:
        self.child = progress.child
        self.language = progress.language
        self.attempts = list(progress.attempts)
        self._unsaved: list[Callable[[list[Attempt]], None]] = []

    def add(self, attempt: Attempt) -> None:
        self._change(lambda attempts: attempts.append(attempt))

    def strike(self, attempt: Attempt) -> None:
        """Take back an answer that was misheard."""

        def remove(attempts: list[Attempt]) -> None:
            if attempt in attempts:
                del attempts[-1 - attempts[::-1].index(attempt)]

        self._change(remove)

    def _change(self, change: Callable[[list[Attempt]], None]) -> None:
        change(self.attempts)
        self._unsaved.append(change)

    def store(self, warn: Warn) -> None:
        if not self._unsaved:
            return
        path = _path(self.child, self.language)
        with _locked(path):
            stored = _read_before_writing(path, warn)
            attempts = list(stored.attempts) if stored else []
            for change in self._unsaved:
                change(attempts)
            _FORMAT.write(path, Progress(self.child, self.language, tuple(attempts)))
        self._unsaved.clear()


def name_key(name: str) -> str:
    """Names with the same key are the same child's, however they were typed."""
    return unicodedata.normalize("NFC", " ".join(name.casefold().split()))


def load_progress(child: str, language: str, warn: Warn) -> Progress:
    """A child's answers, under the name first given. There are none for a new child."""
    return _FORMAT.read(_path(child, language), warn) or Progress(child, language)


def all_progress(warn: Warn) -> list[Progress]:
    """Every child's answers in every language, by name."""
    found = (_FORMAT.read(path, warn) for path in sorted(_folder().glob("*/*.json")))
    return sorted(filter(None, found), key=lambda each: (_stem(each.child), each.language))


def erase_progress(child: str) -> bool:
    """Delete a child's files, damaged copies included. False if there were none."""
    paths = list(_folder().glob(f"*/{_stem(child)}.json*"))
    for path in paths:
        with _locked(path):
            path.unlink(missing_ok=True)
    return bool(paths)


def _read_before_writing(path: Path, warn: Warn) -> Progress | None:
    """Raises ProblemError for a file that is unusable yet still in place, lest it be replaced."""
    problems: list[Note] = []
    stored = _FORMAT.read(path, problems.append)
    for problem in problems:
        if path.exists():
            raise ProblemError(problem.message, **problem.values)
        warn(problem)
    return stored


def _folder() -> Path:
    return home() / "progress"


def _path(child: str, language: str) -> Path:
    return _folder() / language / f"{_stem(child)}.json"


def _stem(child: str) -> str:
    """A file name that an adult can recognise, that any system takes, and that no one shares."""
    key = name_key(child)
    readable = re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFD", key))[:24]
    return f"{readable or 'child'}-{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:8]}"


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keep other copies of the program out. The system frees the lock of one that is killed."""
    from filelock import FileLock, Timeout  # It imports asyncio, which would delay the greeting.

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / ".lock", timeout=_LOCK_SECONDS):
            yield
    except Timeout as error:
        raise ProblemError("progress-busy", path=str(path)) from error
    except OSError as error:
        raise write_problem(path, error) from error
