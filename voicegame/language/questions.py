"""The grammars that live play and `voicegame hear` have in common."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from voicegame.language.characters import characters
from voicegame.language.deck import Card, Deck
from voicegame.language.grammar import Grammar, Slot, Term
from voicegame.language.intents import Scope, commands
from voicegame.language.locale import Locale

UNUSUAL_HELPS = ("what-else", "contents", "who-asked")
HELPS = ("missing", "cards-of", *UNUSUAL_HELPS)
"""What a child may ask to hear in Universes Battle."""
_EVERY_COMMAND = commands(Scope.EVERYWHERE, Scope.WITH_A_MENU, Scope.IN_A_GAME)


@lru_cache(maxsize=64)
def command_grammar(locale: Locale, names: tuple[str, ...] = _EVERY_COMMAND) -> Grammar:
    """The ways to say intents that have no slot. Wherever these are heard, so are remarks."""
    grammar = locale.grammar(names).with_unusual(_EVERY_COMMAND)
    return replace(grammar, topics=usual_topics(locale))


@cache
def usual_topics(locale: Locale) -> tuple[Slot, ...]:
    """The characters, the games and their words, and the computer friends."""
    cast = (character.term(card) for card, character in characters(locale).items())
    names = zip(locale.table("menu")["friends"], locale.terms("friend"), strict=True)
    friends = tuple(Term(name, (name, *kind.forms)) for name, kind in names)
    things = (*cast, *locale.terms("word"), *locale.terms("game"))
    return Slot("thing", things), Slot("player", friends), Slot("game", tuple(locale.terms("game")))


def deck_topics(deck: Deck) -> Slot:
    """A deck's cards and universes, as things that a remark may be about."""
    universes = (Term(universe.name, (universe.name,)) for universe in deck.universes)
    return Slot("thing", (*map(card_term, deck.cards), *universes))


def card_term(card: Card) -> Term:
    return Term(card.name, (card.name, *card.aliases))


def request_grammar(
    locale: Locale, deck: Deck, players: Sequence[Term], in_play: Collection[str] | None = None
) -> Grammar:
    """A turn of Universes Battle. It holds the whole deck, lest a wrong card pass for a right one.

    "ask" comes with any of the slots card, universe and player. A card that is not in play takes
    more evidence than one that is.
    """
    universes = [Term(universe.name, (universe.name,)) for universe in deck.universes]

    def asking(intents: Sequence[str], cards: Sequence[Card]) -> Grammar:
        terms = [card_term(card) for card in cards]
        return locale.grammar(intents, card=terms, universe=universes, player=players)

    usual = [card for card in deck.cards if in_play is None or card.name in in_play]
    grammar = asking(["ask", *HELPS], usual).with_unusual(UNUSUAL_HELPS)
    if others := [card for card in deck.cards if in_play and card.name not in in_play]:
        requests = asking(["ask"], others).with_unusual(["ask"]).templates
        grammar |= Grammar(locale.code, tuple(t for t in requests if t.has_slot("card")))
    return replace(grammar, context=frozenset({"universe"}), topics=(deck_topics(deck),))
