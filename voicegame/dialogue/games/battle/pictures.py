"""Alphabet battle: each player's pile and turned card, under the alphabet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from voicegame.dialogue.games.pictures import Pictured, Pictures
from voicegame.dialogue.scene import DRAWN, Area, Deed, Moment, Row, Tile
from voicegame.dialogue.signs import about
from voicegame.games.base import Event, Seat
from voicegame.games.battle import Fought, Paid, State, Took, TookBack, Turned
from voicegame.games.characters import rank
from voicegame.language.grammar import Intent


class BattlePictures(Pictures[State]):
    emblem = f"{DRAWN}game-battle"

    def standing(self, state: State, seat: Seat) -> tuple[int | None, int | None]:
        return self.game.view(state, seat).counts[seat], None

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        letters = tuple(Tile(each, each) for each in ascii_uppercase)
        yield Row(Area.GUIDE, self.locale.text("table-alphabet"), letters)
        turned: Mapping[Seat, str] = dict(enumerate(state.table))
        for seat, count in enumerate(self.game.view(state, 0).counts):
            word = Intent("turn-over") if seat == viewer else None
            pile = Tile(self.locale.text("table-cards", count=count), "", str(count), True)
            card = self._turned(turned[seat]) if seat in turned else self.gap
            name = self.setup.players[seat].name
            yield Row(Area.CENTRE, name, (replace(pile, intent=word), card), owner=seat)

    def _turned(self, card: str) -> Tile:
        return replace(self.tile(card), intent=Intent.of("later", character=card))

    def which_is_later(self) -> Moment:
        return about(Tile(self.locale.text("table-alphabet"), f"{DRAWN}later", unwritten=True))

    def order(self, cards: Iterable[str]) -> Moment:
        """The cards' initials, which light up in the alphabet."""
        return Moment(Deed.HINT, tuple(Tile(c[0].upper(), c[0].upper()) for c in sorted(cards)))

    def of(self, event: Event, events: Sequence[Event], state: State) -> Pictured:
        match event:
            case Turned():
                yield self.scene(state)
                yield self._faces(event.cards)
            case Fought():
                yield self._faces([card for card in event.cards if card])
            case Took():
                yield self._takes(event, events, state)
            case Paid():
                yield Moment(Deed.GIVES, (self.back,), event.payer, event.winner)
            case TookBack():
                yield Moment(Deed.TIES, (self.back, self.back))

    def _faces(self, cards: Sequence[str]) -> Moment:
        tied = cards.count(max(cards, key=rank, default="")) > 1
        return Moment(Deed.TIES if tied else Deed.PLAYS, tuple(map(self.tile, cards)))

    def _takes(self, took: Took, events: Sequence[Event], state: State) -> Moment:
        """The cards in the alphabet's order, with the one that won them marked."""
        payments = sum(isinstance(event, Paid) for event in events)
        prize = sorted(state.won[took.seat][-took.count - payments :][: took.count], key=rank)
        fights = [event for event in events if isinstance(event, Fought)]
        best = fights[-1].cards[fights[-1].seats.index(took.seat)] if fights else prize[-1]
        tiles = tuple(replace(self.tile(card), marked=card == best) for card in prize)
        return Moment(Deed.WINS, tiles, took.seat)
