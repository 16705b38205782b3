"""A refereed table is drawn as the usual one, with no hand.

What the referee remembers is not shown, since a child who cannot see would not have it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from voicegame.dialogue.games.alphabet.pictures import AlphabetPictures
from voicegame.dialogue.games.pictures import Pictured, Pictures
from voicegame.dialogue.games.universes.pictures import BOWL, UniversesPictures
from voicegame.dialogue.scene import Row, Tile
from voicegame.games import alphabet, universes
from voicegame.games.base import Event, Seat
from voicegame.games.characters import JOKERS
from voicegame.games.refereed import alphabet as refereed_alphabet
from voicegame.games.refereed import universes as refereed_universes


class UniversesTable(Pictures[refereed_universes.State]):
    emblem = UniversesPictures.emblem

    @cached_property
    def usual(self) -> UniversesPictures:
        return UniversesPictures(self.locale, self.setup, universes.Universes(), secret=False)

    def _with_no_cards(self, state: refereed_universes.State) -> universes.State:
        hands = ((),) * len(self.seats)
        return universes.State(state.universes, hands, (), state.turn, state.direction, 0)

    def standing(self, state: refereed_universes.State, seat: Seat) -> tuple[None, int]:
        return None, universes.scores(state.universes, len(self.seats))[seat]

    def rows(self, state: refereed_universes.State, viewer: Seat | None) -> Iterator[Row]:
        """The real bowl is on the table, and the referee's count of it may be wrong."""
        rows = self.usual.rows(self._with_no_cards(state), None)
        return (row for row in rows if all(tile.picture != BOWL for tile in row.tiles))

    def of(
        self, event: Event, events: Sequence[Event], state: refereed_universes.State
    ) -> Pictured:
        return self.usual.of(event, events, self._with_no_cards(state))


class _EitherJoker(AlphabetPictures):
    def tile(self, card: str | int) -> Tile:
        if card in JOKERS:
            return Tile(self.locale.text("referee-joker"), "🃏", "★")
        return super().tile(card)


class AlphabetTable(Pictures[refereed_alphabet.State]):
    emblem = AlphabetPictures.emblem

    @cached_property
    def usual(self) -> AlphabetPictures:
        return _EitherJoker(self.locale, self.setup, alphabet.Alphabet(), secret=False)

    def _with_no_cards(self, state: refereed_alphabet.State) -> alphabet.State:
        return alphabet.State(((),) * len(self.seats), (), state.discards, state.turn, 0)

    def standing(self, state: refereed_alphabet.State, seat: Seat) -> tuple[None, None]:
        return None, None

    def rows(self, state: refereed_alphabet.State, viewer: Seat | None) -> Iterator[Row]:
        if state.discards:
            yield from self.usual.rows(self._with_no_cards(state), None)
        else:
            before_the_deal = self._with_no_cards(replace(state, discards=JOKERS))
            for row in self.usual.rows(before_the_deal, None):
                yield replace(row, tiles=tuple(t if t.face_down else self.gap for t in row.tiles))

    def of(self, event: Event, events: Sequence[Event], state: refereed_alphabet.State) -> Pictured:
        return self.usual.of(event, events, self._with_no_cards(state))
