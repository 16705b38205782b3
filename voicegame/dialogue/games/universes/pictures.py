"""Universes Battle: a planet for each universe, a bowl, and the hand laid out by universe."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicegame.decks.lore import EMBLEMS, setting_of
from voicegame.dialogue.games.pictures import Pictured, Pictures, following
from voicegame.dialogue.scene import DRAWN, Area, Deed, Moment, Row, Tile
from voicegame.games.base import Cards, Event, Seat
from voicegame.games.universes import (
    Asked,
    Built,
    Drew,
    MagnetCame,
    Pulled,
    Saw,
    State,
    Universe,
    scores,
)
from voicegame.language.grammar import Intent

BOWL = f"{DRAWN}bowl"


class UniversesPictures(Pictures[State]):
    emblem = f"{DRAWN}game-universes"

    def standing(self, state: State, seat: Seat) -> tuple[int | None, int | None]:
        return len(state.hands[seat]), scores(state.universes, len(self.seats))[seat]

    def rows(self, state: State, viewer: Seat | None) -> Iterator[Row]:
        left = len(state.pile)
        bowl = Tile(
            self.locale.text("table-cards", count=left), BOWL, str(left), intent=Intent("go-fish")
        )
        yield Row(Area.PILE, self.locale.text("table-bowl"), (bowl,))
        for universe in state.universes:
            built = universe.builder is not None
            tiles = tuple(self.tile(card) if built else self.gap for card in universe.cards)
            yield self._row(Area.BOARD, universe, tiles)
        if viewer is not None and state.turn is not None:
            for universe in state.universes:
                tiles = tuple(self._in_hand(card, state.hands[viewer]) for card in universe.cards)
                yield replace(self._row(Area.HAND, universe, tiles), only_for=viewer, holder=viewer)

    def _row(self, area: Area, universe: Universe, tiles: tuple[Tile, ...]) -> Row:
        setting = setting_of(self.locale, universe.id)
        picture = EMBLEMS.get(setting) or self.tile(universe.cards[0]).picture
        built = universe.builder is not None
        return Row(area, universe.id, tiles, None, built, picture, universe.builder, setting)

    def _in_hand(self, card: str, hand: Cards) -> Tile:
        if card in hand:
            return self.tile(card)
        return replace(self.tile(card), empty=True, intent=Intent.of("ask", card=card))

    def ask(self, asker: Seat, target: Seat, card: str) -> Moment:
        """The request itself. The picture of the event Asked is the reply to it."""
        return Moment(Deed.ASKS, (self.tile(card),), asker, target)

    def put_to(self, asker: Seat, child: Seat, card: str) -> Moment:
        """A request that a child answers, by pressing the card in their hand or else the bowl."""
        return Moment(Deed.ASKS, (replace(self.tile(card), intent=Intent("give")),), asker, child)

    def reply_hint(self, card: str, *, has: bool) -> Moment:
        bowl = Tile(self.locale.text("table-bowl"), BOWL, intent=Intent("go-fish"))
        return Moment(
            Deed.HINT, (replace(self.tile(card), intent=Intent("give")) if has else bowl,)
        )

    def of(self, event: Event, events: Sequence[Event], state: State) -> Pictured:
        match event:
            case Asked():
                deed = Deed.GIVES if event.given else Deed.REFUSES
                yield Moment(deed, (self.tile(event.card),), event.target, event.asker)
            case Pulled():
                pulled = tuple(map(self.tile, event.cards))
                yield Moment(Deed.GIVES, pulled, event.target, event.asker)
            case MagnetCame():
                yield Moment(Deed.SHOWS, (Tile(self.locale.text("magnet"), "🧲"),))
            case Drew():
                saw = following(event, events, Saw)
                tile = replace(self.tile(saw.card), marked=event.lucky) if saw else self.back
                only_for = saw.only_for if saw else None
                yield Moment(Deed.DRAWS, (tile,), event.seat, place=BOWL, only_for=only_for)
            case Built():
                [cards] = (each.cards for each in state.universes if each.id == event.universe)
                setting = setting_of(self.locale, event.universe)
                yield Moment(Deed.BUILDS, tuple(map(self.tile, cards)), event.seat, place=setting)
