"""Unfinished games. Each has its own file, so that two copies of the program never clash."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from voicegame.games.base import Level
from voicegame.language.deck import Card, Deck
from voicegame.language.spoken_text import Words
from voicegame.storage.files import (
    Fields,
    Format,
    Warn,
    file_lock,
    home,
    keep_aside,
    locked,
    remove,
)
from voicegame.storage.profiles import Count, Name, Profile, name_key
from voicegame.storage.roster_file import filed_roster

_COARSEST_CLOCK_NS = 2 * 10**9

_claimed: list[Path] = []
"""The save that this copy of the program is playing, if any."""


@dataclass(frozen=True)
class Player:
    """A child, or a computer friend if it has a level."""

    name: Name
    spoken: str = ""
    picture: str = ""
    level: Level | None = None
    child: str = ""
    """The id of the child's profile. A save of version 1 has none, and goes by the name."""

    @property
    def words(self) -> Words:
        return Words(self.name, self.spoken or self.name)

    @property
    def key(self) -> str:
        """The same from one game to the next. A guest has only a name."""
        return self.child or f"guest {self.name}"

    def is_child(self, child: Profile) -> bool:
        if self.child or self.level:
            return self.child == child.id
        return name_key(self.name) in map(name_key, (child.name, child.nickname))


@dataclass(frozen=True)
class Setup:
    """All that is settled before the deal."""

    game: str
    language: str
    players: tuple[Player, ...]
    seed: int
    options: dict[str, bool | int] = field(default_factory=dict)
    """Values for the fields of the game's Options. Those of other games are ignored."""
    deck: Deck | None = None
    """None for the games played with the alphabet deck."""
    hints: bool = False
    """Hints are given without being asked for."""
    secret: bool = False


@dataclass(frozen=True)
class SavedGame:
    """A snapshot, never a replay, so that it does not depend on how cards are shuffled."""

    name: str
    setup: Setup
    state: dict[str, Any]
    moves: Count

    def store(self, warn: Warn) -> None:
        with locked(_path(self.name)):
            roster = filed_roster()
            if any(roster.is_erased(player.child) for player in self.setup.players):
                return
            path = _claim(self.name)
            FORMAT.update(path, lambda _: self, warn)
        # The files' dates say which game came last, even if the clock has been set back.
        written = _written()
        if (latest := max(written.values(), default=0)) > written.get(path, 0):
            with suppress(OSError):
                os.utime(path, ns=(latest + _COARSEST_CLOCK_NS,) * 2)


@dataclass(frozen=True)
class FinishedGame:
    """Storing it removes the game's save."""

    name: str

    def store(self, warn: Warn) -> None:
        remove(_claim(self.name))
        let_go()


def _options_by_game(fields: Fields) -> Fields:
    variants = fields["setup"].pop("variants", {})
    shared = {name: variants.pop(name, False) for name in ("hints", "secret")}
    options = {name: value for name, value in variants.items() if value is not None}
    return {**fields, "setup": {**fields["setup"], **shared, "options": options}}


FORMAT = Format(SavedGame, (_options_by_game,))


def _path(name: str) -> Path:
    return home() / "saves" / f"{Path(name).name}.json"


def _claim(name: str) -> Path:
    """Where this copy of the program keeps a game. If another is playing it, they part ways."""
    for path in (_path(name), _path(f"{name}-{os.getpid()}")):
        if _claimed == [path]:
            return path
    with locked(path := _path(name)):
        let_go()
        if _is_in_play(path):
            path = _path(f"{name}-{os.getpid()}")
        file_lock(path.with_suffix(".lock")).acquire(0)
        _claimed.append(path)
    return path


def let_go() -> None:
    """Give up the save that was being played, so that it can be offered again."""
    while _claimed:
        lock = _claimed.pop().with_suffix(".lock")
        file_lock(lock).release()
        with suppress(OSError):
            lock.unlink()


def _is_in_play(path: Path) -> bool:
    """Whether another running copy has claimed a save."""
    if path.with_suffix(".lock").exists():
        try:
            with file_lock(path.with_suffix(".lock")).acquire(0):
                pass
        except OSError as error:
            return isinstance(error, TimeoutError)
    return False


def _written() -> dict[Path, int]:
    written: dict[Path, int] = {}
    for path in (home() / "saves").glob("*.json"):
        with suppress(OSError):  # Another copy of the program may have just finished it.
            written[path] = path.stat().st_mtime_ns
    return written


def last_save(warn: Warn, playable: Callable[[SavedGame], bool]) -> SavedGame | None:
    return next(saves(warn, playable), None)


def saves(warn: Warn, playable: Callable[[SavedGame], bool]) -> Iterator[SavedGame]:
    """The unfinished games that are not in play, the latest first. Damaged ones are set aside."""
    written = _written()
    for path in sorted(written, key=written.__getitem__, reverse=True):
        if _is_in_play(path) or (saved := FORMAT.read(path, warn)) is None:
            continue
        if playable(saved):
            yield replace(saved, name=path.stem, setup=_with_media_found(saved.setup))
        else:
            warn(keep_aside(path))


def _with_media_found(setup: Setup) -> Setup:
    """A save names its pictures and sounds by whole paths, which a move or a restore breaks."""

    def found(card: Card) -> Card:
        return replace(card, image_file=_here(card.image_file), sound_file=_here(card.sound_file))

    if setup.deck is None:
        return setup
    universes = (replace(u, cards=tuple(map(found, u.cards))) for u in setup.deck.universes)
    return replace(setup, deck=replace(setup.deck, universes=tuple(universes)))


def _here(file: str) -> str:
    """The same file in this computer's folder of decks, if it is no longer where it was."""
    parts = re.split(r"[\\/]", file)
    if "decks" not in parts or os.path.lexists(file):
        return file
    moved = (home().joinpath(*parts[n:]) for n, part in enumerate(parts) if part == "decks")
    return next((str(path.resolve()) for path in moved if os.path.lexists(path)), file)
