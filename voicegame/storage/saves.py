"""Unfinished games. Each has its own file, so that two copies of the program never clash."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicegame.games.base import Level
from voicegame.language.deck import Deck
from voicegame.storage.files import Format, Warn, home, keep_aside, write_problem


@dataclass(frozen=True)
class Player:
    """A child, or a computer friend if it has a level."""

    name: str
    spoken: str = ""
    picture: str = ""
    level: Level | None = None


@dataclass(frozen=True)
class Variants:
    """The options of all the games. None stands for each game's own default."""

    quick: bool = False
    secret: bool = False
    hints: bool = False
    """Hints are given without being asked for."""
    universes: int | None = None
    hand: int | None = None
    pass_right: bool = False
    rounds: int | None = None
    """0 is no limit."""
    pairs: int | None = None
    deals: int | None = None


@dataclass(frozen=True)
class Setup:
    """All that is settled before the deal."""

    game: str
    language: str
    players: tuple[Player, ...]
    seed: int
    variants: Variants = Variants()
    deck: Deck | None = None
    """None for the games played with the alphabet deck."""


@dataclass(frozen=True)
class SavedGame:
    """A snapshot, never a replay, so that it does not depend on how cards are shuffled."""

    name: str
    setup: Setup
    state: dict[str, Any]
    moves: int

    def store(self, warn: Warn) -> None:
        _FORMAT.write(_path(self.name), self)


@dataclass(frozen=True)
class FinishedGame:
    """Storing it removes the game's save."""

    name: str

    def store(self, warn: Warn) -> None:
        try:
            _path(self.name).unlink(missing_ok=True)
        except OSError as error:
            raise write_problem(_path(self.name), error) from error


_FORMAT = Format(SavedGame, version=1)


def _path(name: str) -> Path:
    return home() / "saves" / f"{Path(name).name}.json"


def last_save(warn: Warn, playable: Callable[[SavedGame], bool]) -> SavedGame | None:
    """The unfinished game that was played last. Damaged ones on the way are kept aside."""
    written: dict[Path, int] = {}
    for path in (home() / "saves").glob("*.json"):
        with suppress(OSError):  # Another copy of the program may have just finished it.
            written[path] = path.stat().st_mtime_ns
    for path in sorted(written, key=written.__getitem__, reverse=True):
        saved = _FORMAT.read(path, warn)
        if saved is None:
            continue
        if playable(saved):
            return SavedGame(path.stem, saved.setup, saved.state, saved.moves)
        warn(keep_aside(path))
    return None
