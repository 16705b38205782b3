"""What the hosts of the four alphabet games share: the characters, and cards picked by number."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from voicegame.dialogue.effects import Line, Option
from voicegame.dialogue.hosts.base import Host
from voicegame.dialogue.scene import Area, Row, Tile
from voicegame.games.base import Move, Seat, State, View
from voicegame.games.characters import JOKERS
from voicegame.language.characters import characters
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.letters import letter_name
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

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

    def recite(self, letters: Iterable[str]) -> Words:
        """Letters said one by one."""
        names = [self.letter(letter) for letter in letters if letter.isalpha()]
        return Words(", ".join(n.written for n in names), ", ".join(n.spoken for n in names))

    def tile(self, card: str) -> Tile:
        character = characters(self.talk.locale)[card]
        return Tile(character.name, character.picture, "★" if card in JOKERS else card[0].upper())

    def hand_row(self, seat: Seat, tiles: Iterable[Tile]) -> Row:
        player = self.players[seat]
        title = self.talk.locale.text("cast-hand", player=player.name)
        return Row(Area.HAND, title, tuple(tiles), only_for=seat, picture=player.picture)

    def pairs_row(self, seat: Seat, cards: Iterable[str]) -> Row:
        """The pairs that a player has won, one card for each."""
        player = self.players[seat]
        title = self.talk.locale.text("cast-pairs", player=player.name)
        return Row(Area.BOARD, title, tuple(map(self.tile, cards)), picture=player.picture)

    def card_option(self, intent: str, card: str) -> Option:
        return Option(Intent.of(intent, character=card), self.card(card), self.tile(card).picture)

    def number_option(self, number: int) -> Option:
        label = self.talk.locale.words("cast-number", number=number)
        return Option(Intent.of("pick", number=str(number)), label, str(number))

    def hidden_tile(self, number: int) -> Tile:
        """A face-down card that is picked by its number."""
        option = self.number_option(number)
        return Tile(option.label.written, corner=str(number), face_down=True, intent=option.intent)

    def describe_number(self, intent: Intent) -> Words | None:
        slots = ("number", "ordinal", "second")
        numbers = [int(each) for slot in slots if (each := intent.get(slot))]
        labels = [self.number_option(number).label for number in numbers]
        return self.talk.locale.join(labels) if labels else None

    def tally(self, message: str, counts: Sequence[int]) -> Line:
        """Everyone's count in one sentence, from the messages MESSAGE-you and MESSAGE-of."""
        parts = (
            self.talk.locale.words(
                f"{message}-you" if seat == self.only_child else f"{message}-of",
                player=self.name(seat),
                count=count,
            )
            for seat, count in enumerate(counts)
        )
        return self.talk.line("cast-tally", counts=self.talk.locale.join(parts))


@lru_cache(maxsize=32)
def number_grammar(locale: Locale, intents: tuple[str, ...], last: int) -> Grammar:
    """Intents with the slots number, second or ordinal, for cards numbered from 1 to the last."""
    heard = last + _NUMBERS_PAST_THE_LAST
    numbers, ordinals = locale.terms("number")[:heard], locale.terms("ordinal")[:heard]
    return locale.grammar(intents, number=numbers, second=numbers, ordinal=ordinals)
