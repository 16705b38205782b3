"""What is said and shown to a child in danger, and to one who tells of being harmed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from voicegame.dialogue.effects import Chime, Effect, Line, Volume
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.talk import Talk
from voicegame.language.emergency import emergency_number
from voicegame.language.spoken_text import Words

_CALLING_VOLUME = 3


def alarm(talk: Talk) -> Iterator[Effect]:
    yield Scene(talk.locale.text("danger-title"), picture="🚨", afresh=True, alarm=True)
    yield Volume(_CALLING_VOLUME)
    yield replace(talk.line("danger-get-an-adult"), vital=True)
    yield Chime.ALARM
    yield talk.line("danger-call")
    if number := emergency_number(talk.locale):
        yield talk.line("danger-number", number=Words(*number))
    yield talk.line("danger-waiting")


def call_again(talk: Talk) -> Iterator[Effect]:
    yield Chime.ALARM
    yield talk.line("danger-call")
    yield talk.line("danger-get-an-adult")
    yield talk.line("danger-waiting")


def all_clear(talk: Talk, scene: Scene) -> Iterator[Effect]:
    yield Volume(talk.settings.volume)
    yield scene


def disclosure(talk: Talk) -> Line:
    """It asks nothing and promises nothing. The adult at the computer may be the one meant."""
    return replace(talk.line("confidential-harm"), confidential=True)


def worry(talk: Talk) -> Line:
    """For a sentence that may be either of the two, and may well be neither."""
    return replace(talk.line("confidential-worry"), confidential=True)
