"""Making sure of a wish to leave a game, which a child must never do by mistake."""

from __future__ import annotations

from voicegame.dialogue.asking.guesses import is_sure
from voicegame.dialogue.effects import Line
from voicegame.dialogue.replies.remarks import name_of
from voicegame.dialogue.talk import Talk
from voicegame.language.grammar import Grammar, Guess, Intent

_ENDINGS = {"stop", "goodbye"}


def question(talk: Talk, wish: Intent) -> Line:
    if game := wish.get("game"):
        return talk.line("confirm-game", game=name_of(talk, game))
    if player := talk.topics.players.get(wish.get("player") or ""):
        return talk.line("confirm-leave-of", player=player.words)
    return talk.line(f"confirm-{wish.name}")


def replies(talk: Talk, wish: Intent) -> Grammar:
    """What is listened for besides yes and no."""
    return talk.locale.grammar(["stay", "really", *["game"] * (wish.name == "other-game")])


def is_open(guess: Guess, wish: Intent) -> bool:
    """Whether to ask once more.

    A remark settles nothing, since "why do we have to stop" has the cue of "we have to stop".
    """
    if guess.remark:
        named = Intent.of(
            wish.name, **{slot: guess.remark.get(slot) for slot in ("game", "player")}
        )
        return _repeats(guess.remark, wish) and wish.covers(named)
    return not is_sure(guess) and not (guess.ranked and guess.best.name in ("no", "stay"))


def confirmed(talk: Talk, guess: Guess, wish: Intent) -> Intent | None:
    """The wish, if it holds, with the game that the answer has named."""
    if not guess.ranked or not (is_sure(guess) or guess.best.name == "yes"):
        return None
    if game := guess.best.get("game"):
        return Intent.of(wish.name, game=game) if game != talk.topics.game else None
    return wish if guess.best.name in ("yes", "really") or _repeats(guess.best, wish) else None


def _repeats(said: Intent, wish: Intent) -> bool:
    return said.name == wish.name or {said.name, wish.name} == _ENDINGS
