"""Each child's answers in letter practice: one file for each child and language."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from pathlib import Path

from voicegame.storage.files import Format, Warn, home, locked, remove
from voicegame.storage.profiles import Name, Profile, is_id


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

    child: Name
    """The name, for whoever opens the file. It is filed under the id."""
    language: str
    attempts: tuple[Attempt, ...] = ()


_FORMAT = Format(Progress)


class Journal:
    """A child's answers during a session. Storing it adds to the file what is not there yet.

    So two copies of the program keep each other's answers, and a failed write is made up for.
    """

    def __init__(self, child: Profile, progress: Progress) -> None:
        self.child = child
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
        def merged(stored: Progress | None) -> Progress:
            attempts = list(stored.attempts) if stored else []
            for change in self._unsaved:
                change(attempts)
            return Progress(self.child.name, self.language, tuple(attempts))

        if self._unsaved:
            _FORMAT.update(_path(self.child.id, self.language), merged, warn)
            self._unsaved.clear()


def load_progress(child: Profile, language: str, warn: Warn) -> Progress:
    """A child's answers, under the name that they have now. There are none for a new child."""
    stored = _FORMAT.read(_path(child.id, language), warn)
    return Progress(child.name, language, stored.attempts if stored else ())


def unclaimed_progress(children: Collection[str], warn: Warn) -> dict[str, str]:
    """The ids and names of those who have answers on file, and are not among these children."""
    paths = (path for path in sorted(_folder().glob("*/*.json")) if path.stem not in children)
    found = ((path.stem, _FORMAT.read(path, warn)) for path in paths if is_id(path.stem))
    return {child: progress.child for child, progress in found if progress}


def erase_progress(child: str) -> None:
    """Delete a child's files, damaged copies included."""
    with locked():
        for path in _folder().glob(f"*/{child}.json*"):
            remove(path)


def _folder() -> Path:
    return home() / "progress"


def _path(child: str, language: str) -> Path:
    return _folder() / language / f"{child}.json"
