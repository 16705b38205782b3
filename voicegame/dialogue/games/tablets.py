"""A game in which each child's hand is on their own tablet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.repair import GAME, Step
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Effect, Line, Question
from voicegame.dialogue.scene import Moment
from voicegame.dialogue.talk import Script, Talk
from voicegame.games.base import Seat
from voicegame.language.grammar import Intent
from voicegame.language.questions import command_grammar

READY = Intent.of("resume", tablets="ready")
"""Ends the wait for the tablets. The page gives it by itself once every child has one."""

# The adults talk while they scan the codes, and they take their time.
_PATIENT = replace(GAME, spoken_misses=(Step.KEEP_LISTENING,), nudges=False)


def wait_for_tablets(talk: Talk, seats: Iterable[Seat]) -> Script[None]:
    """Hold the deal for children who have no tablet yet. Nobody is waited for twice."""
    missing = {talk.players[seat].key for seat in seats if not talk.has_tablet(seat)}
    if missing - talk.waited_for:
        talk.waited_for |= missing
        option = replace(talk.option("resume", "▶️"), intent=READY)
        question = Question((option,), command_grammar(talk.locale, ("resume",)))
        yield from ask(talk, Request([talk.line("tablets-wait")], question, policy=_PATIENT))


def is_the_wait(question: Question) -> bool:
    return any(option.intent == READY for option in question.options)


def owner_of(effect: Effect) -> Seat | None:
    """The one player who may know of an effect, if it is not for everybody."""
    return effect.only_for if isinstance(effect, Line | Moment) else None


def kept_for(seat: Seat, effects: Iterable[Effect]) -> Iterator[Effect]:
    """A whole reply for one child, since even its harmless lines may depend on their hand."""
    return (replace(e, only_for=seat) for e in effects if isinstance(e, Line | Moment))
