"""What comes out of the conversation."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import Protocol

from voicegame.dialogue.scene import Moment, Row, Scene
from voicegame.games.base import Seat
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.spoken_text import Words
from voicegame.storage.files import Warn
from voicegame.storage.saves import Player


@dataclass(frozen=True)
class Line:
    """One message: a few short sentences."""

    words: Words
    only_for: Seat | None = None
    """The one player who may know of it. Front ends get only the lines that may be heard."""
    voice: int = 0
    """0 is the game's own voice; computer friends count from 1."""
    language: str | None = None
    """Set only for a line that is not in the language of the conversation."""
    cue: bool = False
    """From this line on, the child knows which question is coming, and may answer it."""
    vital: bool = False
    """The child must know this, such as a card drawn. It is still told after an interruption."""
    caption: str | None = None
    """What the page prints, if the written words would give an exercise away."""
    confidential: bool = False
    """It tells what a child has confided, so nothing keeps it: no log, history or "repeat"."""


@dataclass(frozen=True)
class Private:
    """For one child's tablet. The speaker, the terminal and the shared screen never show it."""

    child: str
    """Their `Player.key`."""
    effect: Line | Moment | Scene
    whispered: bool = False
    """It is a line for their earphones, and the speaker keeps silent meanwhile."""


@dataclass(frozen=True)
class Seating:
    """Tells the tablets who sits where from now on. Outside a game, nobody does."""

    players: tuple[Player, ...]


class Chime(StrEnum):
    """A short sound. None of them carries a meaning that the words leave out."""

    LISTENING = "listening"
    CARD = "card"
    DRAW = "draw"
    WIN = "win"
    BUILD = "build"
    FLIP = "flip"
    SHUFFLE = "shuffle"
    BOWL = "bowl"
    ALARM = "alarm"


@dataclass(frozen=True)
class Option:
    """One answer, as a button, a step for a switch, or a suggestion."""

    intent: Intent
    label: Words
    picture: str = ""
    group: str = ""
    """A heading shared with its neighbours, when there are many options."""
    sentence: str = ""
    """How a player would say it, if that is not simply the label."""
    unwritten: bool = False
    """The page shows only the picture, since the written label would give an exercise away."""

    @property
    def utterance(self) -> str:
        return self.sentence or self.label.spoken


class Earliest(Enum):
    """How soon a spoken answer can count. "Stop", "wait" and "repeat" count at any moment."""

    AT_ONCE = auto()
    """The child knows that it is coming, as with their own next move."""
    AT_CUE = auto()
    AT_END = auto()
    """It must be heard out, as "did you say the cow?" must."""


@dataclass(frozen=True)
class Question:
    """What the game is waiting for. Its prompt has already gone out as lines."""

    options: tuple[Option, ...]
    grammar: Grammar
    """All that is listened for, which includes wrong answers."""
    player: Seat | None = None
    wait: float | None = None
    """Seconds after which silence is the answer. With no open microphone, Enter stands for it."""
    free_text: bool = False
    """Besides the options, any typed text is an answer, as for a name."""
    secret: bool = False
    """The options would give a secret hand away: show them only on request."""
    hand: tuple[Row, ...] = ()
    """With secret hands: the player's own rows, which the page shows only on request."""
    shows: Moment | None = None
    """Its own picture, unless the table is that. It is on show for as long as the question is."""
    earliest: Earliest = Earliest.AT_CUE
    """`ask` turns AT_ONCE into AT_CUE when the question before was another child's."""
    upcoming: tuple[Words, ...] = ()
    """Sentences that may well come next, for the voice to prepare."""
    commands: tuple[Option, ...] = ()
    """The commands that work now. Filled in by `ask`, as is the id."""
    id: int = 0


@dataclass(frozen=True)
class Pace:
    """The speed of speech from now on, in steps from the usual one."""

    steps: int


@dataclass(frozen=True)
class Volume:
    """The loudness of all sound from now on, in steps from the usual one."""

    steps: int


@dataclass(frozen=True)
class Clip:
    """A short recording, such as an animal's cry, played between two lines."""

    path: Path


@dataclass(frozen=True)
class Background:
    """A quiet sound under the lines that follow. It ends at the next question."""

    name: str


class Document(Protocol):
    """Something that knows where it is stored."""

    def store(self, warn: Warn) -> None:
        """Write it, or raise ProblemError."""


@dataclass(frozen=True)
class Store:
    """Store a document now."""

    document: Document


@dataclass(frozen=True)
class Record:
    """An entry for the log."""

    event: str
    details: dict[str, object]


@dataclass(frozen=True)
class End:
    """The conversation is over."""


Effect = (
    Line
    | Private
    | Seating
    | Chime
    | Clip
    | Background
    | Question
    | Scene
    | Moment
    | Pace
    | Volume
    | Store
    | Record
    | End
)
