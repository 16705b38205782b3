"""The menu's way to the games that are played with printed cards."""

from __future__ import annotations

from voicegame.dialogue.asking.picking import pick
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Option, Question
from voicegame.dialogue.games.registry import REFEREES
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent

GAME = "real-cards"
"""What it is called among the menu's games."""
EMBLEM = "🃏"


def games_for(children: int) -> list[str]:
    return [game for game, referee in REFEREES.items() if children in referee.seats]


def which_game(talk: Talk, children: int) -> Script[str | None]:
    """None if there are too few players, which is said."""
    games, locale = games_for(children), talk.locale
    if not games:
        yield talk.line("referee-needs-two")
        yield talk.line("referee-add-a-player")
    if len(games) < 2:
        return next(iter(games), None)
    terms = [term for term in locale.terms("game") if term.value in games]
    options = tuple(
        Option(
            Intent.of("game", game=term.value),
            locale.words(f"{term.value}-title"),
            REFEREES[term.value].pictures_type.emblem,
            sentence=term.forms[0],
        )
        for term in terms
    )
    names = locale.join((option.sentence for option in options), "list-or")
    request = Request(
        [talk.line("referee-which-game", games=names)],
        Question(options, locale.grammar(["game"], game=terms)),
        listed=[option.intent for option in options],
    )
    return (yield from pick(talk, request)).intent.get("game")
