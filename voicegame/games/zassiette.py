"""Zassiette: take cards from your neighbour, lay down pairs, and don't be left with Zassiette."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import dataclass, replace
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
    count_pairs,
    deal_out,
    frozen,
    leaders,
    number,
    seats_after,
    shuffled,
)
from voicegame.games.characters import CHARACTERS, ZASSIETTE

PLAYERS = range(2, 7)
USUAL_PAIRS = 8
DEALS_FOR_TWO, DEALS_FOR_MORE, QUICK_DEALS = 5, 3, 1
_LEAST_KEPT, _KEPT_IN_ONE_DEAL = 2, 4


@dataclass(frozen=True)
class Options(GameOptions):
    pairs: int | None = number("pairs in play")
    deals: int | None = number("deals in a game")


@dataclass(frozen=True)
class Take:
    """The only move: take the card at a position in the hand on offer, counted from 1."""

    position: int


@dataclass(frozen=True)
class State:
    """A whole game. Laid holds one card for each pair that a seat has put down in this deal."""

    hands: Piles
    laid: Piles
    losses: tuple[int, ...]
    pairs: int
    deals: int
    seed: int
    giver: Seat = 0
    takes: int = 0


@dataclass(frozen=True)
class View:
    """One player's hand, sorted so that it hides the positions, and what everyone knows."""

    seat: Seat
    hand: Cards
    hand_sizes: tuple[int, ...]
    laid: Piles
    giver: Seat
    losses: tuple[int, ...]
    deals: int

    @property
    def positions(self) -> range:
        return range(1, self.hand_sizes[self.giver] + 1)


@dataclass(frozen=True)
class Dealt(Event):
    """A deal begins. Laid holds the pairs that each seat put down at once."""

    number: int
    laid: Piles


@dataclass(frozen=True)
class Kept(Event):
    """The cards that a deal leaves in one hand, for that player only."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class Took(Event):
    taker: Seat
    giver: Seat
    position: int


@dataclass(frozen=True)
class Saw(Event):
    """Which card was taken: one such event for the taker, and one for the giver."""

    card: str


@dataclass(frozen=True)
class Paired(Event):
    seat: Seat
    card: str


@dataclass(frozen=True)
class Safe(Event):
    """A player has no cards left."""

    seat: Seat


@dataclass(frozen=True)
class Lost(Event):
    """A player is left with Zassiette, and the deal is over."""

    seat: Seat


def deal(players: int, seed: int, options: Options) -> Step[State]:
    check_players(players, PLAYERS)
    pairs = count_pairs(options.pairs, USUAL_PAIRS, players, len(CHARACTERS))
    deals = options.deals
    if deals is None:
        deals = QUICK_DEALS if options.quick else DEALS_FOR_TWO if players == 2 else DEALS_FOR_MORE
    elif deals < 1:
        raise SetupError("deals", least=1, given=deals)
    return _next_deal(State((), (), (0,) * players, pairs, deals, seed))


def _next_deal(state: State) -> Step[State]:
    number = sum(state.losses) + 1
    chance = chance_at(state.seed, f"deal {number}")
    cards = [*chance.sample(CHARACTERS, state.pairs) * 2, ZASSIETTE]
    least = _LEAST_KEPT
    if state.deals == 1:
        # A game of one deal must not be over after one take.
        least = max(least, min(len(cards) // len(state.losses) - 2, _KEPT_IN_ONE_DEAL))
    while True:
        dealt = deal_out(cards, len(state.losses), chance)
        hands = frozen([card for card in hand if hand.count(card) == 1] for hand in dealt)
        if all(len(hand) >= least for hand in hands):
            break
    laid = frozen(sorted({card for card in hand if hand.count(card) == 2}) for hand in dealt)
    kept = (Kept(seat, tuple(sorted(hand)), only_for=seat) for seat, hand in enumerate(hands))
    return Step(replace(state, hands=hands, laid=laid, giver=0), (Dealt(number, laid), *kept))


def _next_with_cards(hands: Piles, after: Seat) -> Seat:
    return next(seat for seat in seats_after(after, len(hands)) if hands[seat])


class Zassiette:
    """The rules of Zassiette. The turn belongs to the player who takes a card."""

    state_type = State

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        cards = Counter(chain(*state.hands, *state.laid, *state.laid))
        return (
            cards.pop(ZASSIETTE, 0) == 1
            and set(cards) <= set(CHARACTERS)
            and list(cards.values()) == [2] * len(cards)
            and len(cards) == state.pairs >= 2 * len(seats)
            and len(state.hands) == len(state.laid) == len(state.losses) == len(seats)
            and state.giver in seats
            and 0 <= min(state.losses) <= sum(state.losses) < state.deals
        )

    def turn(self, state: State) -> Seat | None:
        over = sum(state.losses) == state.deals
        return None if over else _next_with_cards(state.hands, state.giver)

    def legal_moves(self, state: State) -> list[Take]:
        taker = self.turn(state)
        return [] if taker is None else [Take(each) for each in self.view(state, taker).positions]

    def apply(self, state: State, move: Take) -> Step[State]:
        taker, giver = self.turn(state), state.giver
        if taker is None:
            raise RefusalError("game-over")
        if move not in self.legal_moves(state):
            raise RefusalError("no-such-position")

        hands, laid = [list(hand) for hand in state.hands], [list(each) for each in state.laid]
        card = hands[giver].pop(move.position - 1)
        events: list[Event] = [Took(taker, giver, move.position)]
        events += [Saw(card, only_for=seat) for seat in (taker, giver)]
        if card in hands[taker]:
            hands[taker].remove(card)
            laid[taker].append(card)
            events.append(Paired(taker, card))
        else:
            hands[taker].append(card)
        events += [Safe(seat) for seat in (giver, taker) if not hands[seat]]

        chance = chance_at(state.seed, state.takes)
        mixed = frozen(shuffled(hand, chance) for hand in hands)
        offers = taker if mixed[taker] else _next_with_cards(mixed, taker)
        state = replace(state, hands=mixed, laid=frozen(laid), giver=offers, takes=state.takes + 1)
        if sum(map(len, mixed)) > 1:
            return Step(state, tuple(events))

        losses = tuple(lost + (seat == offers) for seat, lost in enumerate(state.losses))
        state = replace(state, losses=losses)
        following = Step(state, ()) if self.turn(state) is None else _next_deal(state)
        return Step(following.state, (*events, Lost(offers), *following.events))

    def view(self, state: State, seat: Seat) -> View:
        hand, sizes = tuple(sorted(state.hands[seat])), tuple(map(len, state.hands))
        return View(seat, hand, sizes, state.laid, state.giver, state.losses, state.deals)

    def winners(self, state: State) -> tuple[Seat, ...]:
        return leaders([-lost for lost in state.losses])

    def choose(self, view: View, level: Level, chance: random.Random) -> Take:
        """A shuffled hand gives nothing away, so both levels play alike."""
        return Take(chance.choice(view.positions))
