"""Alphabet battle: everyone turns a card, and the latest letter takes them all."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain

from voicegame.games.base import (
    Cards,
    DeckNames,
    Event,
    GameOptions,
    Level,
    Piles,
    RefusalError,
    Seat,
    SetupError,
    Step,
    chance_at,
    check_players,
    deal_out,
    frozen,
    leaders,
    number,
    shuffled,
)
from voicegame.games.characters import DECK, rank

PLAYERS = range(2, 7)
FULL_ROUNDS, QUICK_ROUNDS = 21, 11
ENDLESS = 0


@dataclass(frozen=True)
class Options(GameOptions):
    rounds: int | None = number("rounds, or 0 for no limit")
    callers: tuple[Seat, ...] = ()
    """Who takes turns to give the word that starts a round. By default, everyone."""


class Move(StrEnum):
    """A round is two moves, so that the cards can be looked at before they are won."""

    TURN_OVER = "turn-over"
    SETTLE = "settle"


@dataclass(frozen=True)
class State:
    """A whole game. The table is empty, or holds one card for each seat."""

    piles: Piles
    won: Piles
    rounds: int
    seed: int
    callers: tuple[Seat, ...] = (0,)
    table: Cards = ()
    played: int = 0


@dataclass(frozen=True)
class View:
    """Nobody knows their own pile, so everyone sees the same."""

    table: Cards
    counts: tuple[int, ...]
    played: int
    rounds: int


@dataclass(frozen=True)
class Turned(Event):
    """Everyone turned a card: one for each seat."""

    cards: Cards


@dataclass(frozen=True)
class Fought(Event):
    """Two tied players each turned another card, or None for a player with none left."""

    seats: tuple[Seat, ...]
    cards: tuple[str | None, ...]


@dataclass(frozen=True)
class Took(Event):
    """The winner took the cards on the table."""

    seat: Seat
    count: int


@dataclass(frozen=True)
class Paid(Event):
    """A battle's loser paid one card, face down."""

    payer: Seat
    winner: Seat


@dataclass(frozen=True)
class TookBack(Event):
    """Neither side could fight on, so everyone took their own cards back."""


def deal(players: int, seed: int, options: Options) -> Step[State]:
    check_players(players, PLAYERS)
    rounds = options.rounds
    if rounds is None:
        rounds = QUICK_ROUNDS if options.quick else FULL_ROUNDS
    elif rounds < ENDLESS:
        raise SetupError("rounds", least=ENDLESS, given=rounds)
    piles = deal_out(DECK, players, chance_at(seed, "deal"))
    callers = options.callers or tuple(range(players))
    return Step(State(piles, ((),) * players, rounds, seed, callers), ())


def _counts(state: State) -> tuple[int, ...]:
    """Each player's cards. One on the table is still its owner's."""
    piles = zip(state.piles, state.won, strict=True)
    return tuple(len(pile) + len(won) + bool(state.table) for pile, won in piles)


class _Round:
    """A state while a move is being played out."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.piles = [list(pile) for pile in state.piles]
        self.won = [list(pile) for pile in state.won]
        self.laid = [[card] for card in state.table]
        self.chance = chance_at(state.seed, f"{state.played}/{len(state.table)}")
        self.events: list[Event] = []

    def turn_over(self) -> Step[State]:
        table = tuple(card for seat in range(len(self.piles)) if (card := self._top(seat)))
        self.events.append(Turned(table))
        return self._step(table, self.state.played)

    def settle(self) -> Step[State]:
        highest = leaders([rank(card) for card in self.state.table])
        winner = highest[0] if len(highest) == 1 else self._fight(highest)
        if winner is None:
            for seat, cards in enumerate(self.laid):
                self.won[seat] += cards
            self.events.append(TookBack())
        else:
            prize = [card for cards in self.laid for card in cards]
            self.won[winner] += prize
            self.events.append(Took(winner, len(prize)))
            for loser in highest:
                if loser != winner and (payment := self._top(loser)):
                    self.won[winner].append(payment)
                    self.events.append(Paid(loser, winner))
        return self._step((), self.state.played + 1)

    def _fight(self, seats: tuple[Seat, ...]) -> Seat | None:
        while True:
            cards = tuple(self._top(seat) for seat in seats)
            self.events.append(Fought(seats, cards))
            if not any(cards):
                return None
            for seat, card in zip(seats, cards, strict=True):
                self.laid[seat] += [card] if card else []
            higher = leaders([rank(card) if card else -1 for card in cards])
            if len(higher) == 1:
                return seats[higher[0]]

    def _top(self, seat: Seat) -> str | None:
        if not self.piles[seat]:
            self.piles[seat], self.won[seat] = shuffled(self.won[seat], self.chance), []
        return self.piles[seat].pop(0) if self.piles[seat] else None

    def _step(self, table: Cards, played: int) -> Step[State]:
        piles, won = frozen(self.piles), frozen(self.won)
        state = replace(self.state, piles=piles, won=won, table=table, played=played)
        return Step(state, tuple(self.events))


class Battle:
    """The rules of alphabet battle. The turn belongs to the round's caller."""

    state_type = State

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        return (
            Counter(chain(*state.piles, *state.won, state.table)) == Counter(DECK)
            and len(state.piles) == len(state.won) == len(seats)
            and len(state.table) in (0, len(seats))
            and set(state.callers) <= set(seats)
            and state.played >= 0
        )

    def turn(self, state: State) -> Seat | None:
        out_of_rounds = state.rounds != ENDLESS and state.played >= state.rounds
        if out_of_rounds or 0 in _counts(state):
            return None
        return state.callers[state.played % len(state.callers)]

    def legal_moves(self, state: State) -> list[Move]:
        if self.turn(state) is None:
            return []
        return [Move.SETTLE if state.table else Move.TURN_OVER]

    def apply(self, state: State, move: Move) -> Step[State]:
        if self.turn(state) is None:
            raise RefusalError("game-over")
        if move not in self.legal_moves(state):
            raise RefusalError(f"cannot-{move}")
        return _Round(state).settle() if state.table else _Round(state).turn_over()

    def view(self, state: State, seat: Seat) -> View:
        return View(state.table, _counts(state), state.played, state.rounds)

    def winners(self, state: State) -> tuple[Seat, ...]:
        return leaders(_counts(state))

    def choose(self, view: View, level: Level, chance: random.Random) -> Move:
        """There is never a choice, so both levels play alike."""
        return Move.SETTLE if view.table else Move.TURN_OVER
