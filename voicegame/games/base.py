"""The one interface that every game offers."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

Seat = int
"""A player's place, counted from 0. The player on the left has the next seat."""

LEFT = 1
RIGHT = -1

Cards = tuple[str, ...]
"""Card ids. In a pile, the first is on top."""

Piles = tuple[Cards, ...]
"""Some cards for each seat."""
DeckNames = Mapping[str, Sequence[str]]
"""The cards of each universe. It is empty for a game with the characters."""

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


class Level(StrEnum):
    """How hard a computer friend tries."""

    GENTLE = "gentle"
    CLEVER = "clever"


@dataclass(frozen=True)
class GameOptions:
    """Each game's Options adds its own fields. Those made with `flag` or `number` become flags."""

    quick: bool = field(default=False, metadata={"help": "a short game"})


def flag(does: str) -> Any:
    """An option that is off unless it is asked for."""
    return field(default=False, metadata={"help": does})


def number(counts: str) -> Any:
    """An option that is None for the game's usual number."""
    return field(default=None, metadata={"help": counts})


@dataclass(frozen=True)
class Event:
    """Something that happened. Each game has its own subclasses."""

    only_for: Seat | None = field(default=None, kw_only=True)
    """The one player who may know of it, or None if everyone may."""


@dataclass(frozen=True)
class Step(Generic[State]):
    """A new state, and what happened on the way to it."""

    state: State
    events: tuple[Event, ...]


class RefusalError(Exception):
    """A move that the rules do not allow. The reason is an id, for the host to put in words."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class SetupError(Exception):
    """Players, cards or options that cannot make a game. The reason is an id."""

    def __init__(self, reason: str, **details: int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Game(Protocol[State, Move, View]):
    """A game's rules. A state is immutable, holds its own seed, and survives JSON."""

    @property
    def state_type(self) -> type[State]:
        """The class that a saved state is read back into."""

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        """Whether a saved state has every card in one place, and every seat at the table."""

    def turn(self, state: State) -> Seat | None:
        """Whose turn it is, or None once the game is over."""

    def legal_moves(self, state: State) -> Sequence[Move]:
        """Every move open to the player whose turn it is."""

    def apply(self, state: State, move: Move) -> Step[State]:
        """Play a move, or raise RefusalError."""

    def view(self, state: State, seat: Seat) -> View:
        """What one player is entitled to know."""

    def winners(self, state: State) -> tuple[Seat, ...]:
        """Who has won, or who would if the game were ended now."""

    def choose(self, view: View, level: Level, chance: random.Random) -> Move:
        """A computer friend's move, made from its own view alone."""


def chance_at(seed: int, moment: int | str) -> random.Random:
    """Randomness that depends only on a game's seed and on how far the game has gone."""
    return random.Random(f"{seed}/{moment}")


def check_players(players: int, allowed: range) -> None:
    """Raise SetupError unless a game can seat this many."""
    if players not in allowed:
        raise SetupError("players", least=allowed[0], most=allowed[-1], given=players)


def leaders(scores: Sequence[int]) -> tuple[Seat, ...]:
    """The seats with the highest score: a tie shares the win."""
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def seats_after(seat: Seat, players: int, direction: int = LEFT) -> list[Seat]:
    """Every seat in playing order, from this one's neighbour round to itself."""
    return [(seat + direction * distance) % players for distance in range(1, players + 1)]


def shuffled(cards: Iterable[str], chance: random.Random) -> list[str]:
    """The same cards in a random order."""
    result = list(cards)
    chance.shuffle(result)
    return result


def frozen(piles: Iterable[Iterable[str]]) -> Piles:
    """Working lists of cards, as a state holds them."""
    return tuple(tuple(pile) for pile in piles)


def deal_out(cards: Iterable[str], players: int, chance: random.Random) -> Piles:
    """Shuffle and deal every card. The odd cards go round from a seat drawn by lot."""
    mixed, first = shuffled(cards, chance), chance.randrange(players)
    return frozen(mixed[(seat - first) % players :: players] for seat in range(players))


def count_pairs(wanted: int | None, usual: int, players: int, available: int) -> int:
    """How many pairs to play with: at least two for each player."""
    least = 2 * players
    if available < least:
        raise SetupError("too-few-cards", least=least, given=available)
    if wanted is None:
        return min(max(usual, least), available)
    if not least <= wanted <= available:
        raise SetupError("pairs", least=least, most=available, given=wanted)
    return wanted
