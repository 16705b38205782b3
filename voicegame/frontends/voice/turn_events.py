"""What turn-taking is told, and what it orders. Times are seconds on the transport's clock."""

from __future__ import annotations

from dataclasses import dataclass

from voicegame.audio.mixer import Cut, Duck, SetVolume
from voicegame.dialogue.effects import Background, Chime, Clip, Effect, Question
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.frontends.signals import (
    Busy,
    Hearing,
    Hush,
    Listening,
    OpenMicrophone,
    PushToTalk,
    Reached,
    Speaking,
)
from voicegame.synthesis.render_queue import Sentence

Sound = Sentence | Chime | Clip | None
"""None is the wait for all sound to have left the speaker."""


@dataclass(frozen=True)
class Perform:
    """The conversation's next effect, and its sentences if it is spoken.

    Those of a question are said only if an answer over the game's voice is not made out.
    """

    effect: Effect
    sentences: tuple[Sentence, ...] = ()


@dataclass(frozen=True)
class Interject:
    """Something to say that is no part of the conversation, such as a key's choice."""

    sentences: tuple[Sentence, ...]
    hushes: bool = False
    """It takes the place of all else that was to be said."""
    waits: bool = False
    """It is kept for the start of the conversation's next line."""


@dataclass(frozen=True)
class Started:
    """When the sound of a Say begins and ends for the child, who may hear it late."""

    number: int
    begins: float
    ends: float


@dataclass(frozen=True)
class Ended:
    """The speaker is ready for the next sound."""

    number: int


@dataclass(frozen=True)
class Ready:
    """The recogniser can hear the answers to a question."""

    question: int


@dataclass(frozen=True)
class Deafened:
    """The game's echo has begun to hide the child, or has died."""

    on: bool


@dataclass(frozen=True)
class Voice:
    """Someone has begun or paused, or has gone on for longer than a click or a bump lasts."""

    question: int
    began: float
    is_on: bool
    is_sustained: bool
    is_half_heard: bool = False
    """A long utterance began while the game's echo hid it."""


@dataclass(frozen=True)
class Abandoned:
    """What seemed an utterance was the room, or the game's own echo."""

    question: int


@dataclass(frozen=True)
class Elapsed:
    number: int


Event = (
    Perform
    | Interject
    | Hush
    | OpenMicrophone
    | PushToTalk
    | Busy
    | Hearing
    | Started
    | Ended
    | Ready
    | Deafened
    | Voice
    | Abandoned
    | Heard
    | Elapsed
)


@dataclass(frozen=True)
class Say:
    """Play a sound in place of any other. Started and Ended come back with its number."""

    number: int
    sound: Sound
    after_breath: bool


@dataclass(frozen=True)
class SetBackground:
    background: Background | None


@dataclass(frozen=True)
class Prepare:
    """Listen for this question's answers from now on."""

    question: Question


@dataclass(frozen=True)
class Attend:
    """Whether speech is listened to at all, and whether the game is waiting for it."""

    on: bool
    awaited: bool


@dataclass(frozen=True)
class StartTimer:
    """It replaces the timer before."""

    number: int
    seconds: float


Posted = Reached | Listening | Speaking | Heard | Silence
Action = Say | Cut | Duck | SetVolume | SetBackground | Prepare | Attend | StartTimer | Posted
