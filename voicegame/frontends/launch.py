"""What to start, as the command line or the adults' page has settled it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from voicegame.games.base import Level
from voicegame.storage.profiles import Profile
from voicegame.storage.progress import Exercise


class Activity(StrEnum):
    MENU = "menu"
    GAME = "game"
    RESUME = "resume"
    LETTERS = "letters"
    CLASS = "class"
    """Practice for each pupil of the class in turn."""


@dataclass(frozen=True)
class Ways:
    """How the game is heard, seen and answered. None leaves a choice as it was remembered."""

    text: bool = False
    page: bool = False
    tablets: bool = False
    switches: bool = False
    screen_reader: str | None = None
    push_to_talk: bool | None = None
    interruptions: bool | None = None
    answer_friends: bool | None = None
    sitting: int | None = None
    region: str | None = None


@dataclass(frozen=True)
class Table:
    """How a game is dealt."""

    friends: int | None = None
    level: Level | None = None
    options: Mapping[str, bool | int] = field(default_factory=dict)
    hints: bool = False
    secret: bool = False


@dataclass(frozen=True)
class Study:
    """What is practised, if not each child's assignment."""

    letters: str = ""
    sounds: str = ""
    exercises: tuple[Exercise, ...] = ()
    extra_exercises: tuple[Exercise, ...] = ()
    questions: int = 0
    class_file: Path | None = None
    """A class list to import first."""


@dataclass(frozen=True)
class Launch:
    """By default, the spoken menu."""

    activity: Activity = Activity.MENU
    game: str = ""
    players: str | Sequence[Profile] | None = None
    """Names as they were typed, or children who were picked. With none, the game asks."""
    deck: Path | None = None
    table: Table = field(default_factory=Table)
    study: Study = field(default_factory=Study)
    ways: Ways = field(default_factory=Ways)
    language: str | None = None
    engine: str = "auto"
    seed: int | None = None
    log: Path | None = None
