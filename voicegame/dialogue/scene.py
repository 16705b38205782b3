"""The table as a sighted player sees it, in terms that suit any game."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from voicegame.games.base import Seat
from voicegame.language.grammar import Intent


@dataclass(frozen=True)
class Tile:
    """A card, or the place for one."""

    label: str
    picture: str = ""
    """An emoji, or a letter or braille cell to be shown large."""
    corner: str = ""
    """A letter or a place's number."""
    face_down: bool = False
    empty: bool = False
    """With a picture, it is the outline of a card that is still missing."""
    intent: Intent | None = None
    """What touching it means, whenever that is an option of the question."""
    marked: bool = False
    """It draws the eye: just won, just turned, or the answer."""


class Area(StrEnum):
    """Where on the table a row lies."""

    BOARD = "board"
    """What has been built or won, shown small."""
    CENTRE = "centre"
    """The cards in play."""
    HAND = "hand"


@dataclass(frozen=True)
class Row:
    """Cards that belong together."""

    area: Area
    title: str
    tiles: tuple[Tile, ...]
    only_for: Seat | None = None
    complete: bool = False
    picture: str = ""
    """An emoji that stands for the title, such as the face of the row's owner."""


@dataclass(frozen=True)
class Badge:
    """A player at the table."""

    name: str
    picture: str
    status: str
    active: bool = False
    winner: bool = False


@dataclass(frozen=True)
class Scene:
    """All that is on show. It replaces the scene before it."""

    title: str
    players: tuple[Badge, ...] = ()
    rows: tuple[Row, ...] = ()
    picture: str = ""
