"""Riddles: a hidden card, the pictures to choose from, and each player's finds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.games.pictures import Pictured, Pictures
from voicegame.dialogue.scene import DRAWN, Area, Deed, Moment, Row, Tile
from voicegame.games.base import Event, Seat
from voicegame.games.riddles import Missed, Solved, State, finds
from voicegame.language.grammar import Intent


class RiddlesPictures(Pictures[State]):
    emblem = f"{DRAWN}riddle"

    def standing(self, state: State, seat: Seat) -> tuple[int | None, int | None]:
        return None, self.game.view(state, seat).stars[seat]

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        for seat in self.seats:
            title = self.locale.text("riddles-finds", player=self.setup.players[seat].name)
            yield Row(Area.BOARD, title, tuple(map(self.tile, finds(state, seat))), owner=seat)
        if self.game.turn(state) is not None:
            view = self.game.view(state, 0)
            tiles = tuple(
                replace(self.tile(card), intent=Intent.of("guess", card=card))
                if card in view.left
                else self.gap
                for card in view.choices
            )
            yield Row(Area.CENTRE, "", tiles)

    def posed(self, seat: Seat) -> Moment:
        return Moment(Deed.SHOWS, (Tile(self.back.label, f"{DRAWN}riddle"),), seat)

    def hint(self, seat: Seat, cards: Iterable[str | int]) -> Moment:
        """It only names the cards that are left, so none of them lights up."""
        return Moment(Deed.SHOWS, tuple(map(self.tile, cards)), seat)

    def of(self, event: Event, events: Sequence[Event], state: State) -> Pictured:
        match event:
            case Missed(guess=str(guess)):
                yield Moment(Deed.WRONG, (self.tile(guess),), event.seat)
            case Solved():
                deed = Deed.RIGHT if event.found else Deed.SHOWS
                yield Moment(deed, (self.tile(event.card),), event.seat)
