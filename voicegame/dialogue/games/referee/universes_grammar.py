"""What the referee of Universes Battle listens for, at each of its questions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from voicegame.dialogue.asking.guesses import is_sure
from voicegame.language.deck import Deck
from voicegame.language.grammar import Grammar, Intent, Term
from voicegame.language.locale import Locale
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import card_term, request_grammar


class Grammars:
    """They hold the whole deck, lest a card that is not in play pass for one that is."""

    def __init__(
        self, locale: Locale, deck: Deck, players: Sequence[Term], wrong_turn: Grammar
    ) -> None:
        self._locale = locale
        self._wrong_turn = wrong_turn
        self._requests = request_grammar(locale, deck, players)
        universes = [Term(each.name, (each.name,)) for each in deck.universes]
        self._terms = {
            "card": [card_term(card) for card in deck.cards],
            "universe": universes,
            "whole": universes,
            "player": players,
        }
        self.which = self._usual("which")
        self.built = self._usual("built")
        self.replies = self._usual("give", "go-fish")
        self.helps = self._unusual("contents", "who-asked")
        self.bowl = self._unusual("bowl-empty", "bowl-not-empty")

    def as_an_answer(self, intent: Intent) -> Intent:
        """In a child's own words, "I built it" comes as a remark, with a remark's slots."""
        if intent.name != "built":
            return intent
        thing, name = intent.get("thing"), intent.get("player")
        universes = (each.value for each in self._terms["whole"] if each.value == thing)
        seats = (each.value for each in self._terms["player"] if name in (each.value, *each.forms))
        whole = next(universes, intent.get("whole"))
        return Intent.of("built", whole=whole, player=next(seats, None))

    def _usual(self, *intents: str) -> Grammar:
        return self._locale.grammar(intents, **self._terms)

    def _unusual(self, *intents: str) -> Grammar:
        return self._usual(*intents).with_unusual(intents)

    @cached_property
    def _another_request(self) -> Grammar:
        """Children put a request right by saying it again, or play on without the referee."""
        whole = (t for t in self._requests.templates if t.has_slot("card"))
        return replace(self._requests, templates=tuple(whole), rare=()).with_unusual(["ask"])

    @cached_property
    def at_a_turn(self) -> Grammar:
        corrections = self.bowl | self._wrong_turn | self._unusual("no-cards", "has-cards")
        return self._requests | self.built | self.helps | corrections

    @cached_property
    def at_an_answer(self) -> Grammar:
        others = self._wrong_turn | self._unusual("built", "no-cards")
        return self.replies | self._another_request | others

    @cached_property
    def at_a_draw(self) -> Grammar:
        """It has no card: among their names, Whisper took a French "non" for "oui"."""
        luck = self._locale.grammar(["drew", "did-not-draw"], card=[])
        return luck | self._wrong_turn | self._unusual("built", "bowl-empty")

    @cached_property
    def _drawn_cards(self) -> Grammar:
        return self._usual("drew", "did-not-draw") | self._another_request

    def read_drawn_card(self, text: str) -> Intent | None:
        """Typed text cannot be misheard, so it may name the card."""
        guess = understand(text, self._drawn_cards)
        return guess.best if is_sure(guess) and guess.best.get("card") else None
