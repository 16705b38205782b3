"""Ending a sitting in a good place: between two activities, or else between two rounds."""

from __future__ import annotations

from voicegame.dialogue.asking.leaving import Leaving
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent


def between_activities(talk: Talk) -> Script[None]:
    """Say goodbye, rather than begin something that there is no time for."""
    if talk.sitting.seconds_left() <= talk.sitting.margin:
        yield from _end(talk)


def before_a_turn(talk: Talk, *, begins_a_round: bool) -> Script[None]:
    """The children are told first, and all get as many turns. No game is cut that would be lost."""
    sitting = talk.sitting
    left = sitting.seconds_left()
    if left > sitting.margin:
        return
    if not sitting.is_announced:
        sitting.is_announced = True
        yield talk.line("sitting-nearly-over")
    elif talk.can_save and left <= (0 if begins_a_round else -sitting.margin):
        yield from _end(talk)


def _end(talk: Talk) -> Script[None]:
    yield talk.line("sitting-over")
    raise Leaving(Intent("goodbye"))
