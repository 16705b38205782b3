"""What a child can ask about: the cards, the characters, the players and the games' words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from voicegame.decks import in_region, whole_deck
from voicegame.language.characters import characters
from voicegame.language.grammar import Grammar, Slot, Term
from voicegame.language.locale import Locale, languages
from voicegame.language.matching.mentions import FOREIGN, named_things
from voicegame.language.questions import deck_topics, usual_topics
from voicegame.storage.profiles import name_term
from voicegame.storage.saves import Player, Setup


class Topics:
    """The built-in cards can be asked about in any game. A game's own cards come first."""

    def __init__(self, locale: Locale, setup: Setup | None = None) -> None:
        self.locale = locale
        self.game = setup.game if setup else None
        own = [setup.deck] if setup and setup.deck else []
        built_in = in_region(whole_deck(locale.code), locale)
        decks = [built_in, *(d for d in own if not set(d.universes) <= set(built_in.universes))]
        self.cards = {card.name: card for deck in decks for card in deck.cards}
        self.universes = {each.name: each for deck in decks for each in deck.universes}
        self.players: dict[str, Player] = {}
        self.children = sum(player.level is None for player in setup.players) if setup else 0
        slots = [
            *map(deck_topics, reversed(decks)),
            *usual_topics(locale),
            Slot("cry", tuple(Term(c.name, (c.sound,)) for c in self.cards.values() if c.sound)),
            *([_translations(locale)] if own else []),
        ]
        self.grammar = Grammar(locale.code, (), topics=tuple(slots))
        self.add_players(setup.players if setup else ())

    def add_players(self, players: Iterable[Player]) -> None:
        new = {player.name: player for player in players if player.name not in self.players}
        self.players |= new
        names = Slot("player", tuple(name_term(each.words) for each in new.values()))
        self.grammar = replace(self.grammar, topics=(*self.grammar.topics, names))

    def is_card(self, thing: str) -> bool:
        return thing in self.cards or thing in characters(self.locale)

    def last_named(self, sentences: Iterable[str]) -> str | None:
        """What "it" means, given the game's sentences from the latest back. A card comes first."""
        other = None
        for sentence in sentences:
            for thing in reversed(named_things(sentence, self.grammar)):
                if self.is_card(thing):
                    return thing
                other = other or thing
        return other


def _translations(locale: Locale) -> Slot:
    """The built-in cards under their names in the other languages."""
    names: dict[str, list[str]] = {}
    for code in languages():
        if code != locale.code:
            for card in whole_deck(code).cards:
                names.setdefault(card.picture, []).append(card.name)
    ours = (
        card for card in in_region(whole_deck(locale.code), locale).cards if card.picture in names
    )
    return Slot(FOREIGN, tuple(Term(card.name, tuple(names[card.picture])) for card in ours))
