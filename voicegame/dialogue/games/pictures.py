"""What a game must provide to be seen, and what all games share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

from voicegame.dialogue.scene import Area, Badge, Deed, Moment, Row, Scene, Tile
from voicegame.dialogue.tiles import card_tile, character_tile
from voicegame.games.base import Event, Game, Seat, State
from voicegame.language.grammar import Intent
from voicegame.language.locale import Locale
from voicegame.storage.saves import Setup

Pictured = Iterator[Moment | Scene]
_Kind = TypeVar("_Kind", bound=Event)


class Pictures(ABC, Generic[State]):
    """One game as it is seen. Cards are the words of its deck, or else the characters."""

    emblem: ClassVar[str]

    def __init__(
        self, locale: Locale, setup: Setup, game: Game[State, Any, Any], *, secret: bool
    ) -> None:
        self.locale = locale
        self.setup = setup
        self.game = game
        self.secret = secret
        self.seats = range(len(setup.players))
        self.children = [seat for seat in self.seats if setup.players[seat].level is None]
        self._words = {card.name: card for card in setup.deck.cards} if setup.deck else {}
        self._places: dict[Seat, list[str | None]] = defaultdict(list)

    @abstractmethod
    def rows(self, state: State, viewer: Seat | None) -> Iterable[Row]:
        """The table and the viewer's hand: the same rows all game long, so that nothing moves."""

    @abstractmethod
    def standing(self, state: State, seat: Seat) -> tuple[int | None, int | None]:
        """A player's cards and points. None for what this game does not count."""

    @abstractmethod
    def of(self, event: Event, events: Sequence[Event], state: State) -> Pictured:
        """One of the events that led to a state, to go just before its words."""

    def scene(self, state: State) -> Scene:
        turn = self.game.turn(state)
        winners = self.game.winners(state) if turn is None else ()
        badges = tuple(
            replace(self._badge(state, seat), active=seat == turn, winner=seat in winners)
            for seat in self.seats
        )
        title = self.locale.text(f"{self.setup.game}-title")
        rows = tuple(self.rows(state, self.viewer(state)))
        if self.secret:
            # Every child's hand is there, and whoever looks is given only their own.
            hands = (r for s in self.children for r in self.rows(state, s) if r.only_for == s)
            rows = (*(row for row in rows if row.only_for is None), *hands)
        return Scene(title, badges, rows, self.emblem, self.secret)

    def viewer(self, state: State) -> Seat | None:
        """The child who is playing or, during a friend's turn, the next one to."""
        turn = self.game.turn(state) or 0
        return min(self.children, key=lambda seat: (seat - turn) % len(self.seats), default=None)

    def _badge(self, state: State, seat: Seat) -> Badge:
        player, (cards, points) = self.setup.players[seat], self.standing(state, seat)
        counts = {"table-cards": cards, f"table-points-{self.setup.game}": points}
        status = ", ".join(self.locale.text(m, count=n) for m, n in counts.items() if n is not None)
        friend = seat not in self.children
        return Badge(player.name, player.picture, status, cards=cards, points=points, friend=friend)

    def hint(self, seat: Seat, cards: Iterable[str | int]) -> Moment:
        """The cards, or the numbered places, that a hint means."""
        return Moment(Deed.HINT, tuple(map(self.tile, cards)), seat, only_for=seat)

    def tried(self, seat: Seat, card: str | int, *, right: bool = False) -> Moment:
        """An answer to a quiz, or a move that the rules refuse."""
        return Moment(Deed.RIGHT if right else Deed.WRONG, (self.tile(card),), seat, only_for=seat)

    def refusal(self, seat: Seat) -> Moment:
        """A move that the rules refuse, when the others must not know which."""
        return Moment(Deed.WRONG, (self.back,), seat)

    def tile(self, card: str | int) -> Tile:
        """A number stands for the face-down card that is picked by it."""
        if isinstance(card, int):
            label = self.locale.text("table-number", number=card)
            intent = Intent.of("pick", number=str(card))
            return Tile(label, corner=str(card), face_down=True, intent=intent)
        return card_tile(self._words[card]) if self._words else character_tile(self.locale, card)

    @property
    def back(self) -> Tile:
        return Tile(self.locale.text("table-back"), face_down=True)

    @property
    def gap(self) -> Tile:
        return Tile(self.locale.text("table-gap"), empty=True)

    def hand_row(self, seat: Seat, cards: Sequence[str], tile: Callable[[str], Tile]) -> Row:
        """A card that leaves makes a gap, and the next to come fills it."""
        places, unplaced = self._places[seat], Counter(sorted(cards))
        for place, card in enumerate(places):
            if card and unplaced[card]:
                unplaced[card] -= 1
            else:
                places[place] = None
        for card in unplaced.elements():
            if None not in places:
                places.append(None)
            places[places.index(None)] = card
        tiles = tuple(tile(card) if card else self.gap for card in places)
        return Row(Area.HAND, "", tiles, only_for=seat, holder=seat)

    def pairs_row(self, seat: Seat, cards: Iterable[str]) -> Row:
        """The pairs that a player has won, one card for each."""
        title = self.locale.text("table-pairs", player=self.setup.players[seat].name)
        return Row(Area.BOARD, title, tuple(map(self.tile, cards)), owner=seat)


def place_of(event: Event, events: Sequence[Event]) -> int:
    """Two events may be equal, and still not be the same one."""
    return next(place for place, each in enumerate(events) if each is event)


def following(event: Event, events: Sequence[Event], kind: type[_Kind]) -> _Kind | None:
    """The very next event, if it is of this kind. A secret one is not among the events."""
    after = next(iter(events[place_of(event, events) + 1 :]), None)
    return after if isinstance(after, kind) else None
