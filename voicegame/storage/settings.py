"""What the game remembers from one start to the next."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from msgspec import Meta

from voicegame.storage.files import Fields, Format, Warn, home
from voicegame.storage.profiles import Name, Steps

LONGEST_SITTING = 240


@dataclass(frozen=True)
class _SavedName:
    name: Name
    spoken: str = ""


@dataclass(frozen=True)
class UnfiledNames:
    """What version 1 kept about children. It waits here until the roster has stored it."""

    children: tuple[_SavedName, ...] = ()
    last_players: tuple[Name, ...] = ()
    games_played: dict[str, Annotated[int, Meta(ge=0, le=10**6)]] = field(default_factory=dict)


@dataclass(frozen=True)
class Settings:
    """None means that nobody has chosen yet."""

    language: str | None = None
    last_game: str | None = None
    """The name of its save, which the menu offers if the game is unfinished."""
    pace: Steps = 0
    """Steps faster than the usual speech, or slower if negative."""
    volume: Steps = 0
    """Steps louder than usual, or quieter if negative."""
    engines: dict[str, str] = field(default_factory=dict)
    """By language."""
    microphone: str | None = None
    speaker: str | None = None
    voices: dict[str, str] = field(default_factory=dict)
    """By language."""
    screen_reader: Literal["nobody", "adult", "player", "braille"] | None = None
    """With "braille", the game keeps its voice and also prints each line."""
    push_to_talk: bool = False
    interruptions: bool = True
    """Whether a child may talk over the game."""
    answer_friends: bool = True
    """Whether the child is the one to answer when a computer friend asks for a card."""
    sitting: Annotated[int, Meta(ge=0, le=LONGEST_SITTING)] = 0
    """The minutes after which the game finds a place to end, or 0 for none."""
    region: str | None = None
    """Whose words the game says. By default, those of the computer's country."""
    unfiled: UnfiledNames | None = None


@dataclass(frozen=True)
class SettingsChange:
    """Only what changed is stored, so that two copies of the game keep each other's choices."""

    fields: dict[str, Any]

    def store(self, warn: Warn) -> None:
        FORMAT.update(home() / _FILE, lambda old: replace(old or Settings(), **self.fields), warn)


def _children_leave(fields: Fields) -> Fields:
    names = {key: fields.pop(key) for key in UnfiledNames.__annotations__ if key in fields}
    return {**fields, "unfiled": names if any(names.values()) else None}


FORMAT = Format(Settings, (_children_leave,))
_FILE = "settings.json"


def load_settings(warn: Warn) -> Settings:
    return FORMAT.read(home() / _FILE, warn) or Settings()
