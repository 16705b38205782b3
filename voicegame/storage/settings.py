"""What the game remembers from one start to the next."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from voicegame.storage.files import Format, Warn, home


@dataclass(frozen=True)
class Child:
    """A name that an adult typed once, and its respelling for the voice, if it needs one."""

    name: str
    spoken: str = ""


@dataclass(frozen=True)
class Settings:
    """None means that nobody has chosen yet."""

    language: str | None = None
    children: tuple[Child, ...] = ()
    last_players: tuple[str, ...] = ()
    last_game: str | None = None
    """The name of its save, which the menu offers if the game is unfinished."""
    games_played: dict[str, int] = field(default_factory=dict)
    """By game and deck, so that the first ones can teach more."""
    pace: int = 0
    """Steps faster than the usual speech, or slower if negative."""
    volume: int = 0
    """Steps louder than usual, or quieter if negative."""
    engines: dict[str, str] = field(default_factory=dict)
    """By language."""
    microphone: str | None = None
    speaker: str | None = None
    voices: dict[str, str] = field(default_factory=dict)
    """By language."""
    screen_reader: Literal["nobody", "adult", "player"] | None = None
    push_to_talk: bool = False
    interruptions: bool = True
    """Whether a child may talk over the game."""


@dataclass(frozen=True)
class SettingsChange:
    """Only what changed is stored, so that two copies of the game keep each other's choices."""

    fields: dict[str, Any]

    def store(self, warn: Warn) -> None:
        _FORMAT.write(home() / _FILE, replace(load_settings(warn), **self.fields))


_FORMAT = Format(Settings, version=1)
_FILE = "settings.json"


def load_settings(warn: Warn) -> Settings:
    return _FORMAT.read(home() / _FILE, warn) or Settings()
