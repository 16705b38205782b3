"""Where each card of Universes Battle may be, going only by what the whole table has heard."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from voicegame.games.base import Seat
from voicegame.games.universes import ASKS_REMEMBERED, PastAsk

BOWL = -1
"""A place for a card, as a seat is."""


@dataclass(frozen=True)
class Whereabouts:
    """While nobody slips and nothing is misheard, every card really is in one of its places."""

    places: dict[str, tuple[int, ...]]
    """Of each card that is still in play."""
    hands: tuple[int | None, ...]
    """How many cards each player holds. None once the count has proved wrong."""
    bowl: int
    bowl_in_doubt: bool = False
    """The children must be asked whether it is empty. Meanwhile it counts as one card."""
    past: tuple[PastAsk, ...] = ()

    @classmethod
    def dealt(cls, cards: Sequence[str], players: int, hand_size: int) -> Whereabouts:
        places = dict.fromkeys(cards, (BOWL, *range(players)))
        return cls(places, (hand_size,) * players, len(cards) - hand_size * players)

    def holder(self, card: str) -> Seat | None:
        """The player who must have a card, if there is one."""
        places = self.places.get(card, ())
        return places[0] if len(places) == 1 and places[0] != BOWL else None

    def may_hold_all(self, seat: Seat, cards: Collection[str], drawing: bool = False) -> bool:
        """Drawing: the player has just taken a card, which the referee has yet to count."""
        places = {seat, BOWL} if drawing else {seat}
        size = self.hands[seat]
        has_enough = size is None or size + drawing >= len(cards)
        return has_enough and all(places & set(self.places[card]) for card in cards)

    def is_sound(self, seats: range, unbuilt: set[str], cards: Collection[str]) -> bool:
        return (
            self.places.keys() == unbuilt
            and all(each and set(each) <= {BOWL, *seats} for each in self.places.values())
            and len(self.hands) == len(seats)
            and all(size is None or size >= 0 for size in (*self.hands, self.bowl))
            and all(
                ask.card in cards and {ask.asker, ask.target} <= set(seats) for ask in self.past
            )
        )


class Notes:
    """The whereabouts while they are being changed."""

    def __init__(self, known: Whereabouts) -> None:
        self.places = {card: set(places) for card, places in known.places.items()}
        self.hands = list(known.hands)
        self.bowl = known.bowl
        self.bowl_in_doubt = known.bowl_in_doubt
        self.past = list(known.past)

    def kept(self) -> Whereabouts:
        places = {card: tuple(sorted(each)) for card, each in self.places.items()}
        past = tuple(self.past[-ASKS_REMEMBERED:])
        return Whereabouts(places, tuple(self.hands), self.bowl, self.bowl_in_doubt, past)

    def is_out(self, seat: Seat) -> bool:
        return self.hands[seat] == 0 and not self.bowl

    def heard(self, ask: PastAsk) -> None:
        self.past.append(ask)

    def give(self, card: str, giver: Seat, taker: Seat) -> None:
        self.places[card] = {taker}
        self._count(taker, 1)
        self._count(giver, -1)

    def rule_out(self, card: str, *places: int) -> None:
        left = self.places[card] - set(places)
        self.places[card] = left or self._anywhere() - set(places) or set(range(len(self.hands)))

    def draw(self, seat: Seat, hoped_for: str | None = None, *, lucky: bool = False) -> None:
        for card, places in self.places.items():
            if card == hoped_for and lucky:
                self.places[card] = {seat}
            elif card != hoped_for and not lucky and BOWL in places:
                places.add(seat)
        self._count(seat, 1)
        if self.bowl > 1:
            self.bowl -= 1
        elif None in self.hands or {BOWL} in self.places.values():
            self.doubt_the_bowl()
        else:
            self._empty_the_bowl()

    def lay_down(self, seat: Seat, cards: Collection[str]) -> None:
        for card in cards:
            del self.places[card]
        self._count(seat, -len(cards))

    def doubt_the_bowl(self) -> None:
        self.bowl, self.bowl_in_doubt = 1, True

    def told_of_bowl(self, *, is_empty: bool) -> None:
        was_miscounted = not self.bowl_in_doubt and is_empty == bool(self.bowl)
        self.bowl, self.bowl_in_doubt = max(self.bowl, 1), False
        if was_miscounted or (not is_empty and None not in self.hands):
            self.start_afresh()
        if is_empty:
            self._empty_the_bowl()

    def told_of_hand(self, seat: Seat, *, is_empty: bool) -> None:
        size = self.hands[seat]
        if size is not None and is_empty == bool(size):
            self.start_afresh()
        if is_empty:
            self.hands[seat] = 0
            self._vacate(seat)

    def start_afresh(self, forgotten: Iterable[str] = ()) -> None:
        """Something was wrong. Keep only who was last heard to get each card, bar these cards."""
        unknown = list(forgotten)
        self.hands = [None] * len(self.hands)
        self.past = [ask for ask in self.past if ask.card not in unknown]
        last = {ask.card: ask for ask in self.past}
        for card in (*self.places, *unknown):
            ask = last.get(card)
            self.places[card] = {ask.asker} if ask and ask.obtained else self._anywhere()

    def _anywhere(self) -> set[int]:
        seats = {seat for seat, size in enumerate(self.hands) if size != 0}
        return seats | {BOWL} if self.bowl else seats

    def _count(self, seat: Seat, change: int) -> None:
        if (size := self.hands[seat]) is None:
            return
        self.hands[seat] = size + change
        if size + change < 0 or (size + change == 0 and {seat} in self.places.values()):
            self.hands = [None] * len(self.hands)
        elif size + change == 0:
            self._vacate(seat)

    def _empty_the_bowl(self) -> None:
        self.bowl, self.bowl_in_doubt = 0, False
        self._vacate(BOWL)

    def _vacate(self, place: int) -> None:
        for card in self.places:
            self.rule_out(card, place)
