"""What the hosts of the four alphabet games share: the characters, and cards picked by number."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache

from voicegame.dialogue.effects import Option
from voicegame.dialogue.games.host import Host
from voicegame.games.base import Move, State, View
from voicegame.language.characters import characters
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.letters import letter_name, spelling
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

PICKS = ("pick", "pick-ordinal", "pick-first", "pick-last", "pick-any", "pointing")
"""Ways to pick a face-down card."""

_NUMBERS_PAST_THE_LAST = 5
"""Listened for as well, so that counting too far is explained and not taken for another number."""


class CastHost(Host[State, Move, View]):
    """A host whose cards are the characters."""

    def card(self, card: str) -> Words:
        return characters(self.talk.locale)[card].words

    def cards(self, cards: Iterable[str], last: str = "list-and") -> Words:
        return self.talk.locale.join(map(self.card, cards), last)

    def letter(self, text: str) -> Words:
        """A letter, or the initial of a card."""
        return letter_name(self.talk.locale, text[0])

    def recite(self, letters: str) -> Words:
        return spelling(self.talk.locale, letters.replace("-", ""))

    def card_option(self, intent: str, card: str) -> Option:
        picture = self.pictures.tile(card).picture
        return Option(Intent.of(intent, character=card), self.card(card), picture)

    def number_option(self, number: int) -> Option:
        label = self.talk.locale.words("cast-number", number=number)
        return Option(Intent.of("pick", number=str(number)), label, str(number))

    def describe_number(self, intent: Intent) -> Words | None:
        slots = ("number", "ordinal", "second")
        numbers = [int(each) for slot in slots if (each := intent.get(slot))]
        labels = [self.number_option(number).label for number in numbers]
        return self.talk.locale.join(labels) if labels else None

    def numbers_up_to(self, last: int) -> Callable[[Intent], bool]:
        """Tells whether an answer stays among the cards on the table."""
        return lambda intent: all(int(value) <= last for _, value in intent.slots if value)


@lru_cache(maxsize=32)
def number_grammar(locale: Locale, intents: tuple[str, ...], last: int) -> Grammar:
    """Intents with the slots number, second or ordinal, for cards numbered from 1 to the last."""
    heard = last + _NUMBERS_PAST_THE_LAST
    numbers, ordinals = locale.terms("number")[:heard], locale.terms("ordinal")[:heard]
    return locale.grammar(intents, number=numbers, second=numbers, ordinal=ordinals)
