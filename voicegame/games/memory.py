"""Memory: turn over two cards, and keep them if they match."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations

from voicegame.games.base import (
    LEFT,
    Cards,
    DeckNames,
    Event,
    GameOptions,
    Level,
    RefusalError,
    Seat,
    Step,
    chance_at,
    check_players,
    count_pairs,
    flag,
    leaders,
    number,
    shuffled,
)
from voicegame.games.characters import CHARACTERS, TWINS, are_twins

PLAYERS = range(1, 7)
FULL_PAIRS, QUICK_PAIRS = 12, 6
TWINS_FROM_PAIRS = 6
GENTLE_REMEMBERS = 4


@dataclass(frozen=True)
class Options(GameOptions):
    pairs: int | None = number("pairs in play")
    words: bool = flag("pair a written word with its picture or its sound")


@dataclass(frozen=True)
class Flip:
    """The only move: turn over the card at a place, counted from 1."""

    place: int


@dataclass(frozen=True)
class State:
    """A whole game. Takers has an entry for each card, and seen ends with the latest place."""

    cards: Cards
    takers: tuple[Seat | None, ...]
    players: int
    seed: int
    turn: Seat | None = 0
    face_up: int | None = None
    seen: tuple[int, ...] = ()


@dataclass(frozen=True)
class View:
    """What everyone knows. Seen holds the places and cards still on the table, the latest last."""

    size: int
    places: tuple[int, ...]
    face_up: int | None
    seen: tuple[tuple[int, str], ...]
    pairs_won: tuple[int, ...]
    seat: Seat

    @property
    def face_down(self) -> list[int]:
        return [place for place in self.places if place != self.face_up]


@dataclass(frozen=True)
class Flipped(Event):
    seat: Seat
    place: int
    card: str


@dataclass(frozen=True)
class Matched(Event):
    seat: Seat
    twins: bool


@dataclass(frozen=True)
class Missed(Event):
    seat: Seat


def deal(
    players: int, seed: int, options: Options, faces: Sequence[str] = CHARACTERS
) -> Step[State]:
    """Lay out pairs of the characters, or of any other card ids."""
    check_players(players, PLAYERS)
    chance = chance_at(seed, "deal")
    picked = shuffled(dict.fromkeys(faces), chance)
    usual = QUICK_PAIRS if options.quick else FULL_PAIRS
    pairs = count_pairs(options.pairs, usual, players, len(picked))
    if pairs >= TWINS_FROM_PAIRS:
        picked.sort(key=lambda face: face not in TWINS)
    cards = tuple(shuffled(picked[:pairs] * 2, chance))
    return Step(State(cards, (None,) * len(cards), players, seed), ())


def match(one: str, other: str) -> bool:
    return one == other or are_twins(one, other)


def known_pair(view: View, remembered: int | None = None) -> tuple[int, int] | None:
    """Two places known to match, going by the last cards seen. A face-up card comes first."""
    seen = view.seen[::-1][:remembered]
    for (place, card), (other_place, other) in combinations(seen, 2):
        if match(card, other) and view.face_up in (None, place):
            return place, other_place
    return None


class Memory:
    """The rules of memory."""

    state_type = State

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        left = {place for place, taker in enumerate(state.takers, 1) if taker is None}
        faces = Counter(state.cards[place - 1] for place in left)
        faces[TWINS[0]] += faces.pop(TWINS[1], 0)
        return (
            set(state.cards) <= set(chain(*deck.values()) if deck else CHARACTERS)
            and len(state.takers) == len(state.cards)
            and all(count % 2 == 0 for count in faces.values())
            and state.players == len(seats)
            and set(state.takers) <= {None, *seats}
            and state.face_up in (None, *left)
            and all(1 <= place <= len(state.cards) for place in state.seen)
        )

    def turn(self, state: State) -> Seat | None:
        return state.turn

    def legal_moves(self, state: State) -> list[Flip]:
        return [Flip(place) for place in self.view(state, 0).face_down]

    def apply(self, state: State, move: Flip) -> Step[State]:
        seat, place, first = state.turn, move.place, state.face_up
        if seat is None:
            raise RefusalError("game-over")
        if not 1 <= place <= len(state.cards):
            raise RefusalError("no-such-place")
        if state.takers[place - 1] is not None:
            raise RefusalError("already-taken")
        if place == first:
            raise RefusalError("already-turned")

        card = state.cards[place - 1]
        flipped = Flipped(seat, place, card)
        state = replace(state, seen=(*(each for each in state.seen if each != place), place))
        if first is None:
            return Step(replace(state, face_up=place), (flipped,))
        if not match(state.cards[first - 1], card):
            turn = (seat + LEFT) % state.players
            return Step(replace(state, face_up=None, turn=turn), (flipped, Missed(seat)))
        takers = tuple(
            seat if each in (first, place) else taker for each, taker in enumerate(state.takers, 1)
        )
        state = replace(state, takers=takers, face_up=None, turn=seat if None in takers else None)
        return Step(state, (flipped, Matched(seat, twins=state.cards[first - 1] != card)))

    def view(self, state: State, seat: Seat) -> View:
        places = tuple(place for place, taker in enumerate(state.takers, 1) if taker is None)
        seen = tuple((place, state.cards[place - 1]) for place in state.seen if place in places)
        won = tuple(state.takers.count(each) // 2 for each in range(state.players))
        return View(len(state.cards), places, state.face_up, seen, won, seat)

    def winners(self, state: State) -> tuple[Seat, ...]:
        return leaders(self.view(state, 0).pairs_won)

    def choose(self, view: View, level: Level, chance: random.Random) -> Flip:
        """Take a pair from memory, or try a new place. A gentle friend's memory is short.

        It is shorter on a small table, and fails altogether while the friend is ahead.
        """
        is_ahead = leaders(view.pairs_won) == (view.seat,) and len(view.pairs_won) > 1
        short = 0 if is_ahead else min(GENTLE_REMEMBERS, max(2, view.size // GENTLE_REMEMBERS))
        if pair := known_pair(view, short if level is Level.GENTLE else None):
            return Flip(pair[0] if view.face_up is None else pair[1])
        seen = dict(view.seen)
        unseen = [place for place in view.face_down if place not in seen]
        return Flip(chance.choice(unseen or view.face_down))
