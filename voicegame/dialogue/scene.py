"""The table as a sighted player sees it, and what happens on it, in terms that suit any game."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from voicegame.games.base import Seat
from voicegame.language.grammar import Intent

DRAWN = "drawing:"
"""Before the name of one of the game's own drawings, it makes that name a picture."""


@dataclass(frozen=True)
class Tile:
    """A card, or the place for one."""

    label: str
    picture: str = ""
    """An emoji, a drawing, an image's path, a letter or a braille cell. Or else the label is."""
    corner: str = ""
    """A letter or a place's number."""
    face_down: bool = False
    empty: bool = False
    """With a picture, it is the outline of a card that is still missing."""
    intent: Intent | None = None
    """What touching it means, whenever that is an option of the question."""
    marked: bool = False
    """It draws the eye: just won, just turned, or the answer."""
    unwritten: bool = False
    """Only the picture is shown, since the written label would give an exercise away."""


class Area(StrEnum):
    """Where on the table a row lies."""

    BOARD = "board"
    """What has been built or won, shown small."""
    CENTRE = "centre"
    """The cards in play."""
    GUIDE = "guide"
    """What helps to choose a card, shown small above those in play."""
    PILE = "pile"
    """What is drawn from, at the side of the table."""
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
    """An emoji that stands for the title."""
    owner: Seat | None = None
    """The player whose face goes with the row."""
    setting: str = ""
    """The landscape in which the row stands, named as its Background is."""
    holder: Seat | None = None
    """Who holds the hand that the row is part of."""


@dataclass(frozen=True)
class Badge:
    """A player at the table."""

    name: str
    picture: str
    status: str
    active: bool = False
    winner: bool = False
    cards: int | None = None
    """How many cards they hold, for those who cannot read the status."""
    points: int | None = None
    friend: bool = False
    """A computer friend, whose win gets no confetti."""
    team: int | None = None
    """Those of one team sit together, and their cards and points are counted once."""


@dataclass(frozen=True)
class Piece:
    """One grapheme of a written word, such as "ch", or a punctuation mark."""

    text: str
    silent: bool = False
    marked: bool = False
    """It is being taught, or was missed."""


Lettering = Literal["print", "capitals", "joined"]


@dataclass(frozen=True)
class Scene:
    """All that is on show. It replaces the scene before it."""

    title: str
    players: tuple[Badge, ...] = ()
    rows: tuple[Row, ...] = ()
    picture: str = ""
    secret: bool = False
    """Hands are secret, so all that was shown for one player alone goes away with their rows."""
    afresh: bool = False
    """A new task begins, so the picture of the last event is put away."""
    alarm: bool = False
    """The title is a call for an adult, which must be seen from across the room."""
    high_contrast: bool = False
    """A child who is there has low vision."""
    writing: tuple[tuple[Piece, ...], ...] = ()
    """Words to be read, very large. A screen reader gets them only if they are braille cells."""
    current_word: int | None = None
    lettering: Lettering = "print"
    """The hand in which the writing is shown, and every picture that is made of letters."""


class Deed(StrEnum):
    """What can be seen to happen. `by` and `other` are those of the Moment."""

    ASKS = "asks"
    """`by` asks `other` for the tiles."""
    GIVES = "gives"
    """The tiles go from `by` to `other`."""
    REFUSES = "refuses"
    """`by` does not have the tiles that `other` asked for."""
    DRAWS = "draws"
    """The tiles go from the place to `by`."""
    PLAYS = "plays"
    """`by` lays the tiles down, or turns them over."""
    WINS = "wins"
    """`by` wins the tiles: a round, a pair."""
    BUILDS = "builds"
    LOSES = "loses"
    """`by` is left with the tiles."""
    PASSES = "passes"
    CALLS = "calls"
    """`by` calls out what the tiles say."""
    TIES = "ties"
    """Neither of the tiles beats the other."""
    RIGHT = "right"
    """The tiles are what `by` answered or tried, and it was right."""
    WRONG = "wrong"
    """The same, and it was wrong or not allowed."""
    HINT = "hint"
    """The tiles are what a hint means. They light up wherever they lie, by intent or label."""
    SHOWS = "shows"
    """The tiles are being talked about: a card described, a clue, the answer."""
    HIDES = "hides"
    """Everyone but `by` must look away."""
    UNDOES = "undoes"
    """The last move is taken back."""
    WONDERS = "wonders"
    """The tiles are what a question is about."""
    RESTS = "rests"
    """Nothing is played until somebody comes back."""


@dataclass(frozen=True)
class Moment:
    """One event as a picture. It comes just before its words, and the new Scene after them."""

    deed: Deed
    tiles: tuple[Tile, ...] = ()
    by: Seat | None = None
    other: Seat | None = None
    place: str = ""
    """An emoji for the pile that is drawn from, or the `setting` of what is built."""
    only_for: Seat | None = None
