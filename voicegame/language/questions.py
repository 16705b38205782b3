"""The grammars that live play and `voicegame hear` have in common."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from voicegame.language.deck import Card, Deck
from voicegame.language.grammar import Grammar, Term
from voicegame.language.locale import Locale

COMMANDS = ("repeat", "help", "slower", "faster", "pause", "stop")
"""Understood at every question."""

GAME_COMMANDS = ("hint", "choose", "cards", "turn", "score", "undo", "rules")
"""Understood at every question of a game."""


@lru_cache(maxsize=32)
def command_grammar(locale: Locale, names: tuple[str, ...] = COMMANDS + GAME_COMMANDS) -> Grammar:
    """The ways to say intents that have no slot."""
    return locale.grammar(names).with_unusual(COMMANDS + GAME_COMMANDS)


def card_term(card: Card) -> Term:
    return Term(card.name, (card.name, *card.aliases))


def request_grammar(locale: Locale, deck: Deck, players: Sequence[Term]) -> Grammar:
    """A turn of Universes Battle. It holds the whole deck, lest a wrong card pass for a right one.

    "ask" comes with any of the slots card, universe and player.
    """
    grammar = locale.grammar(
        ["ask", "missing", "cards-of"],
        card=[card_term(card) for card in deck.cards],
        universe=[Term(universe.name, (universe.name,)) for universe in deck.universes],
        player=players,
    )
    return replace(grammar, context=frozenset({"universe"}))
