"""A question of the menu, from which there is always a way back."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.request import Answer, Request
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.questions import CHANGES_OF_PLAYERS, EXITS


class BackError(Exception):
    """The player wants the question before, or the very first one."""

    def __init__(self, *, to_the_start: bool = False) -> None:
        super().__init__()
        self.to_the_start = to_the_start


def pick(talk: Talk, request: Request, takes: Collection[str] = ()) -> Script[Answer]:
    """`takes` names the ways out of a game that are answers here. May raise BackError."""
    first = request.question.options[0].intent
    request = replace(
        request, commands=["choose", "undo"], choose=request.choose or (lambda: first), in_menu=True
    )
    while True:
        answer = yield from ask(talk, request)
        name = answer.intent.name
        if name in takes or name not in ("undo", *EXITS, *CHANGES_OF_PLAYERS):
            return answer
        if name in ("undo", "restart"):
            raise BackError(to_the_start=name == "restart")
        if name == "other-game":
            talk.wants_other_game, talk.next_game = True, answer.intent.get("game")
        yield talk.line("menu-first-this")
