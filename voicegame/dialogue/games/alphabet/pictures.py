"""The alphabet game: the pile, the top card, the letters that it asks for, and the hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.games.pictures import Pictured, Pictures, following
from voicegame.dialogue.scene import DRAWN, Area, Deed, Moment, Row, Tile
from voicegame.games.alphabet import Called, Drew, Forgot, Laid, Passed, Reversed, Saw, State
from voicegame.games.base import Event, Seat
from voicegame.games.characters import JOKERS, letters_around
from voicegame.language.characters import magic_word
from voicegame.language.grammar import Intent

PILE = f"{DRAWN}pile"


class AlphabetPictures(Pictures[State]):
    emblem = f"{DRAWN}game-alphabet"

    def standing(self, state: State, seat: Seat) -> tuple[int | None, int | None]:
        return len(state.hands[seat]), None

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        text, top = self.locale.text, state.discards[0]
        wanted = "⭐" if top in JOKERS else letters_around(top).upper()
        letters = tuple(Tile(each, each) for each in wanted)
        yield Row(Area.GUIDE, text("table-letters"), letters, picture="🔎")
        pile = Tile(text("table-pile"), face_down=True, intent=Intent("draw"))
        yield Row(Area.CENTRE, "", (pile, self.tile(top)))
        if viewer is not None:
            yield self.hand_row(viewer, state.hands[viewer], self._in_hand)

    def _in_hand(self, card: str) -> Tile:
        return replace(self.tile(card), intent=Intent.of("lay", character=card))

    def hint_to_draw(self, seat: Seat) -> Moment:
        pile = Tile(self.locale.text("table-pile"), face_down=True)
        return Moment(Deed.HINT, (pile,), seat, only_for=seat)

    def of(self, event: Event, events: Sequence[Event], state: State) -> Pictured:
        word = magic_word(self.locale)
        match event:
            case Laid():
                yield Moment(Deed.PLAYS, (self.tile(event.card),), event.seat)
            case Reversed() if len(self.seats) > 2:
                yield Moment(Deed.SHOWS, (Tile(self.locale.text("table-reversed"), "🔄"),))
            case Drew():
                yield self._draws(event.seat, 1, following(event, events, Saw))
            case Passed():
                yield Moment(Deed.PASSES, by=event.seat)
            case Called():
                yield Moment(Deed.CALLS, (Tile(word.name, word.picture),), event.seat)
            case Forgot():
                yield Moment(Deed.WRONG, (Tile(word.name, word.picture),), event.seat)
                if event.penalty:
                    yield self._draws(event.seat, event.penalty, following(event, events, Saw))

    def _draws(self, seat: Seat, count: int, saw: Saw | None) -> Moment:
        tiles = tuple(map(self.tile, saw.cards)) if saw else (self.back,) * count
        return Moment(Deed.DRAWS, tiles, seat, place=PILE, only_for=saw.only_for if saw else None)
