"""Zassiette: the hand that is held out, the child's own, and each player's pairs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from voicegame.dialogue.games.pictures import Pictured, Pictures, following
from voicegame.dialogue.scene import DRAWN, Area, Deed, Moment, Row
from voicegame.games.base import Event, Seat
from voicegame.games.characters import ZASSIETTE
from voicegame.games.zassiette import Dealt, Lost, Paired, Saw, State, Took


class ZassiettePictures(Pictures[State]):
    emblem = f"{DRAWN}zassiette"

    def standing(self, state: State, seat: Seat) -> tuple[int | None, int | None]:
        return len(state.hands[seat]), sum(state.losses) - state.losses[seat]

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        yield from (self.pairs_row(seat, pairs) for seat, pairs in enumerate(state.laid))
        taker = self.game.turn(state)
        facing = taker if taker is not None and viewer == state.giver else state.giver
        places = range(1, len(state.hands[facing]) + 1)
        if taker is None:
            tiles = [self.tile(ZASSIETTE)]
        else:
            tiles = [self.tile(place) if facing == state.giver else self.back for place in places]
        yield Row(Area.CENTRE, self.setup.players[facing].name, tuple(tiles), owner=facing)
        if viewer is not None and taker is not None:
            yield self.hand_row(viewer, state.hands[viewer], self.tile)

    def of(self, event: Event, events: Sequence[Event], state: State) -> Pictured:
        match event:
            case Dealt() if event.number > 1:
                self._places.clear()
                yield Moment(Deed.SHOWS, (self.back,) * 3)
            case Took():
                saw = following(event, events, Saw)
                tile = self.tile(saw.card if saw else event.position)
                only_for = saw.only_for if saw else None
                yield Moment(Deed.GIVES, (tile,), event.giver, event.taker, only_for=only_for)
            case Paired():
                yield Moment(Deed.WINS, (self.tile(event.card),) * 2, event.seat)
            case Lost():
                yield Moment(Deed.LOSES, (self.tile(ZASSIETTE),), event.seat)
