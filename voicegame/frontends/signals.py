"""What front ends tell each other. None of it reaches the conversation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voicegame.dialogue.effects import Effect
from voicegame.language.spoken_text import Words
from voicegame.problem import Note


@dataclass(frozen=True)
class Reached:
    """The voice has come to this effect, or was hushed past it. Each comes once, in order.

    With no voice, it follows the effect at once. Captions and pictures keep time by it.
    """

    effect: Effect


@dataclass(frozen=True)
class Hush:
    """Cut the speech short. The game itself is not affected."""


@dataclass(frozen=True)
class OpenMicrophone:
    """Cut the speech short and listen now: the talk key was pressed."""


@dataclass(frozen=True)
class Listening:
    """The game has said all it had to and waits for a spoken answer, or no longer does."""

    open: bool


@dataclass(frozen=True)
class Speaking:
    """The game hears someone speak to it, or no longer does."""

    on: bool


@dataclass(frozen=True)
class Announce:
    """Say this at once, in place of any other speech: the option that a key has moved to."""

    words: Words


@dataclass(frozen=True)
class Busy:
    """Someone is using keys or the page, so the silence is not worth a nudge."""


@dataclass(frozen=True)
class Notice:
    """Something that the adult should read. The session puts it in words."""

    note: Note


@dataclass(frozen=True)
class NoticeText:
    """A notice in the language of the moment, for the front ends to show."""

    text: str
    on_a_page: str = ""
    """The same for an adult who has no terminal, where that differs."""


@dataclass(frozen=True)
class Voiced:
    """Whether lines are being spoken aloud. It changes when the voice or the speaker fails."""

    on: bool


@dataclass(frozen=True)
class Hearing:
    """Whether speech can be heard. It changes when the microphone or the recogniser fails."""

    on: bool


@dataclass(frozen=True)
class PushToTalk:
    """From now on the microphone opens only on a key, or by itself again."""

    on: bool


@dataclass(frozen=True)
class Tablets:
    """By `Player.key`, the children who have a tablet just now, and whether with earphones."""

    earphones: Mapping[str, bool]


@dataclass(frozen=True)
class Whisper:
    """A sentence for one child's earphones, as 16-bit sound at PLAY_RATE. No sound means stop."""

    child: str
    sound: bytes = field(default=b"", repr=False)


@dataclass(frozen=True)
class Quit:
    """Leave now: the input has ended, or Ctrl+C was pressed. The game is already saved."""

    status: int = 0


Signal = (
    Reached
    | Hush
    | OpenMicrophone
    | Listening
    | Speaking
    | Announce
    | Busy
    | NoticeText
    | Voiced
    | Hearing
    | PushToTalk
    | Tablets
    | Whisper
)
"""What every front end receives, the sender included."""
