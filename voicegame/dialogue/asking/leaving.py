"""The one way to go somewhere else: out of a game, back a question, or back a move."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voicegame.dialogue.asking.guesses import is_sure
from voicegame.dialogue.effects import Line
from voicegame.dialogue.replies.remarks import name_of
from voicegame.dialogue.talk import Talk
from voicegame.language.grammar import Grammar, Guess, Intent
from voicegame.language.intents import WAYS_OUT, Scope, commands

UNDO = Intent("undo")


class Leaving(Exception):  # noqa: N818 (it is no error)
    """The player wants to be elsewhere. Whichever script can take them there catches it."""

    def __init__(self, wish: Intent) -> None:
        super().__init__(wish)
        self.wish = wish
        """Undo or a way out of a game, with the game or the player that was named."""

    def only(self, *names: str) -> str:
        """The name of the wish, if it is one of these. Any other wish goes on its way."""
        if self.wish.name not in names:
            raise self
        return self.wish.name


@contextmanager
def stopping(*names: str) -> Iterator[None]:
    """These wishes only end the block."""
    try:
        yield
    except Leaving as leaving:
        leaving.only(*names)


def question(talk: Talk, wish: Intent) -> Line:
    if game := wish.get("game"):
        return talk.line("confirm-game", game=name_of(talk, game))
    if player := talk.topics.players.get(wish.get("player") or ""):
        return talk.line(f"confirm-{wish.name}-of", player=player.words)
    return talk.line(f"confirm-{wish.name}")


def replies(talk: Talk, wish: Intent) -> Grammar:
    """What is listened for besides yes and no."""
    return talk.locale.grammar(["stay", "really", *["game"] * (wish.name == "other-game")])


def restating(talk: Talk, wish: Intent) -> Callable[[Guess], Intent | None]:
    """Reads a reply as the same wish again, perhaps with the game that it now names."""

    def restated(reply: Guess) -> Intent | None:
        # An answer that is always misheard as "goodbye" must not end the program.
        if not is_sure(reply):
            return None
        said = reply.best
        if (game := said.get("game")) and wish.name == "other-game":
            return Intent.of(wish.name, game=game) if game != talk.topics.game else None
        if said.get("player") not in (None, wish.get("player")):
            return None
        # Stop and goodbye, the ways out that are always open, stand for each other.
        both_end = {said.name, wish.name} <= set(WAYS_OUT) & set(commands(Scope.EVERYWHERE))
        return wish if said.name in ("really", wish.name) or both_end else None

    return restated
