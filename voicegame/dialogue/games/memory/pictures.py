"""Memory: the numbered places, and each player's pairs."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.games.pictures import Pictured, Pictures, place_of
from voicegame.dialogue.scene import DRAWN, Area, Deed, Moment, Row, Tile
from voicegame.games.base import Event, Seat
from voicegame.games.characters import TWINS
from voicegame.games.memory import Flipped, Matched, Missed, State


class MemoryPictures(Pictures[State]):
    emblem = f"{DRAWN}game-memory"

    def standing(self, state: State, seat: Seat) -> tuple[int | None, int | None]:
        return None, state.takers.count(seat) // 2

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        return self._table(state, [state.face_up])

    def _table(self, state: State, shown: Collection[int | None]) -> Iterator[Row]:
        for seat in self.seats:
            won = (c for c, taker in zip(state.cards, state.takers, strict=True) if taker == seat)
            twins_last = sorted(won, key=lambda card: (card in TWINS, card))
            yield self.pairs_row(seat, twins_last[::2])
        tiles = (
            self._face(state, place) if place in shown else self.tile(place) if free else self.gap
            for place, free in enumerate((taker is None for taker in state.takers), 1)
        )
        yield Row(Area.CENTRE, "", tuple(tiles))

    def _face(self, state: State, place: int) -> Tile:
        return replace(self.tile(state.cards[place - 1]), corner=str(place), marked=True)

    def of(self, event: Event, events: Sequence[Event], state: State) -> Pictured:
        places = [each.place for each in events if isinstance(each, Flipped)]
        if len(places) % 2 != (state.face_up is not None):
            # The first card of the first two was turned by an earlier move.
            places.insert(0, state.seen[-2] if len(places) == 1 else 0)
        later = sum(isinstance(each, Flipped) for each in events[place_of(event, events) + 1 :])
        last = len(places) - later - 1
        to_come = places[last - last % 2 :]
        shown = [place for place in to_come[: last % 2 + 1] if place]
        faces = tuple(replace(self._face(state, place), marked=False) for place in shown)
        match event:
            case Flipped():
                takers = (None if p in to_come else t for p, t in enumerate(state.takers, 1))
                then = replace(state, takers=tuple(takers), turn=event.seat)
                yield replace(self.scene(then), rows=tuple(self._table(then, shown)))
                yield Moment(Deed.PLAYS, faces, event.seat)
            case Matched() | Missed():
                deed = Deed.WINS if isinstance(event, Matched) else Deed.WRONG
                yield Moment(deed, faces, event.seat)
