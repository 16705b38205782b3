"""A question of the menu, from which there is always a way back."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TypeVar

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.leaving import Leaving
from voicegame.dialogue.asking.repair import MENU
from voicegame.dialogue.asking.request import Answer, Request
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent
from voicegame.language.intents import CHANGES_OF_PLAYERS, WAYS_OUT

T = TypeVar("T")

BACK = ("undo", "restart")
"""The wishes for the question before, and for the very first one."""


def pick(talk: Talk, request: Request, takes: Collection[str] = ()) -> Script[Answer]:
    """`takes` names the ways out that are answers here. To go back or on raises Leaving."""
    first = request.question.options[0].intent
    request = replace(
        request, commands=["choose", "undo"], choose=request.choose or (lambda: first), policy=MENU
    )
    while True:
        answer = yield from ask(talk, request)
        name = answer.intent.name
        if name in takes or name not in (*BACK, *WAYS_OUT):
            return answer
        if name not in CHANGES_OF_PLAYERS:
            raise Leaving(answer.intent)
        yield talk.line("menu-first-this")


def first_this(talk: Talk, step: Callable[[], Script[T]]) -> Script[tuple[T, Intent | None]]:
    """A step that must come before any game. Gives the game that was asked for meanwhile too."""
    wanted = None
    while True:
        try:
            return (yield from step()), wanted
        except Leaving as leaving:
            leaving.only("other-game")
            wanted = leaving.wish
        yield talk.line("menu-first-this")
