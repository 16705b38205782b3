"""Riddles: find a card of the deck from up to three clues."""

from __future__ import annotations

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from voicegame.games.base import (
    Cards,
    DeckNames,
    Event,
    GameOptions,
    Level,
    RefusalError,
    Seat,
    SetupError,
    Step,
    chance_at,
    check_players,
    leaders,
    number,
    shuffled,
)

PLAYERS = range(1, 7)
FULL_RIDDLES, QUICK_RIDDLES = 10, 5
CLUES = 3
CHOICES = 4


@dataclass(frozen=True)
class Options(GameOptions):
    riddles: int | None = number("riddles for each player")
    grows: bool = False
    """Set by the menu: the riddles are about the open universes, and the least heard come first."""


@dataclass(frozen=True)
class Riddle:
    """Its choices are for a player who points instead of speaking. One of them is the card."""

    card: str
    choices: Cards


@dataclass(frozen=True)
class Guess:
    """The only move. With no card, it asks for the next clue."""

    card: str | None = None


@dataclass(frozen=True)
class State:
    """A whole game. Found has an entry for each finished riddle, and tried for each spent clue."""

    riddles: tuple[Riddle, ...]
    players: int
    seed: int
    found: tuple[bool, ...] = ()
    tried: tuple[str | None, ...] = ()


@dataclass(frozen=True)
class View:
    """What everyone knows. The last clue is that only two choices are left."""

    clue: int
    choices: Cards
    left: Cards
    stars: tuple[int, ...]


@dataclass(frozen=True)
class Missed(Event):
    seat: Seat
    guess: str | None


@dataclass(frozen=True)
class Solved(Event):
    """The riddle is over: the player found the card, or is told it."""

    seat: Seat
    card: str
    found: bool


def deal(
    cards: Sequence[str],
    described: Collection[str],
    players: int,
    seed: int,
    options: Options,
    heard: Mapping[str, int] | None = None,
) -> Step[State]:
    """Cards with a description make the better riddles. Of those, the least heard come first."""
    check_players(players, PLAYERS)
    if len(cards) < (least := max(players, 2)):
        raise SetupError("too-few-cards", least=least, given=len(cards))
    most, each = len(cards) // players, options.riddles
    if each is None:
        usual = QUICK_RIDDLES if options.quick else FULL_RIDDLES
        each = min(max(-(-usual // players), 2), most)
    elif not 1 <= each <= most:
        raise SetupError("riddles", least=1, most=most, given=each)
    chance = chance_at(seed, "deal")
    picked = sorted(shuffled(cards, chance), key=lambda card: (heard or {}).get(card, 0))
    picked.sort(key=lambda card: card not in described)

    def riddle(card: str) -> Riddle:
        others = shuffled((other for other in cards if other != card), chance)
        # No card comes twice, so an earlier answer would be no choice at all.
        others.sort(key=set(picked[: picked.index(card)]).__contains__)
        return Riddle(card, tuple(shuffled([card, *others[: CHOICES - 1]], chance)))

    return Step(State(tuple(map(riddle, picked[: each * players])), players, seed), ())


def current(state: State) -> Riddle:
    """The riddle being asked, or the last one once the game is over."""
    return state.riddles[min(len(state.found), len(state.riddles) - 1)]


def finds(state: State, seat: Seat) -> list[str]:
    """The cards that a player has found."""
    own = list(zip(state.riddles, state.found, strict=False))[seat :: state.players]
    return [riddle.card for riddle, found in own if found]


def _left(state: State) -> Cards:
    riddle = current(state)
    left = [card for card in riddle.choices if card not in state.tried]
    if len(state.tried) < CLUES - 1:
        return tuple(left)
    others = [card for card in left if card != riddle.card]
    kept = shuffled(others, chance_at(len(state.found), " ".join(riddle.choices)))[:1]
    return tuple(card for card in left if card in (riddle.card, *kept))


class Riddles:
    """The rules of riddles. Each player in turn has a riddle of their own."""

    state_type = State

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        cards = set(chain(*deck.values()))
        return (
            all(each.card in each.choices and set(each.choices) <= cards for each in state.riddles)
            and state.players == len(seats)
            and len(state.tried) < CLUES
            and set(state.tried) <= {None, *cards} - {current(state).card}
        )

    def turn(self, state: State) -> Seat | None:
        return len(state.found) % state.players if len(state.found) < len(state.riddles) else None

    def legal_moves(self, state: State) -> list[Guess]:
        """Besides these, any other card may be guessed, in vain."""
        return [] if self.turn(state) is None else [*map(Guess, _left(state)), Guess()]

    def apply(self, state: State, move: Guess) -> Step[State]:
        seat, card = self.turn(state), current(state).card
        if seat is None:
            raise RefusalError("game-over")
        if move.card is not None and move.card in state.tried:
            raise RefusalError("already-tried")
        found = move.card == card
        events: list[Event] = [] if found else [Missed(seat, move.card)]
        if not found and len(state.tried) < CLUES - 1:
            return Step(replace(state, tried=(*state.tried, move.card)), tuple(events))
        state = replace(state, found=(*state.found, found), tried=())
        return Step(state, (*events, Solved(seat, card, found)))

    def view(self, state: State, seat: Seat) -> View:
        stars = tuple(len(finds(state, each)) for each in range(state.players))
        return View(len(state.tried), current(state).choices, _left(state), stars)

    def winners(self, state: State) -> tuple[Seat, ...]:
        return leaders(self.view(state, 0).stars)

    def choose(self, view: View, level: Level, chance: random.Random) -> Guess:
        """A friend understands no clue, and guesses among the choices."""
        return Guess(chance.choice(view.left))
