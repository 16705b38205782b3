"""What a child means at a riddle, when it is not simply the name of a card."""

from __future__ import annotations

from collections.abc import Collection

from voicegame.dialogue.asking.guesses import is_sure, meant
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.intents import is_remark
from voicegame.language.locale import load_locale
from voicegame.language.matching.mentions import named_things
from voicegame.language.matching.normalising import split_words, without_article
from voicegame.language.words import word_list

NOT_A_CARD = Intent("not-a-card")


class Guessing:
    """The guesses at one riddle."""

    def __init__(self, grammar: Grammar, cards: Collection[str]) -> None:
        self._grammar, self._cards = grammar, cards
        self._locale = load_locale(grammar.language)
        self._has_had_a_hint = False

    def reread(self, guess: Guess, typed: str) -> Guess:
        if meant(guess) == "hint":
            # The same four names again would leave a child who is stuck there for ever.
            is_stuck, self._has_had_a_hint = self._has_had_a_hint, True
            return Guess(Decision.ACCEPT, (Intent("next-clue"),)) if is_stuck else guess
        if (card := self._card_implied(guess, typed)) in self._cards:
            return Guess(Decision.CONFIRM, (Intent.of("guess", card=card),))
        if not is_sure(guess) and self._is_some_other_thing(guess, typed):
            return Guess(Decision.ACCEPT, (NOT_A_CARD,))
        return guess

    def _card_implied(self, guess: Guess, typed: str) -> str | None:
        """As by "a pig says oink", or by "green grapes"."""
        if meant(guess) == "cry":
            return guess.best.get("thing")
        denials = self._locale.table("remarks")["denials"].split()
        if guess.ranked or not set(denials).isdisjoint(split_words(typed, self._locale)):
            return None
        named = [thing for thing in named_things(typed, self._grammar) if thing in self._cards]
        return named[0] if len(named) == 1 else None

    def _is_some_other_thing(self, guess: Guess, typed: str) -> bool:
        """A child does not know which things are cards. "A rock" is no slip for the crocodile."""
        words = split_words(typed, self._locale)
        name = without_article(words, self._locale)
        if len(name) != 1 or is_remark(guess):
            return False
        return name[0] in word_list(self._locale) or (name != words and not guess.ranked)
