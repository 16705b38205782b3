"""The alphabet game: lay cards whose names hold the right letters, and be first to have none."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain

from voicegame.games.base import (
    LEFT,
    RIGHT,
    Cards,
    DeckNames,
    Event,
    GameOptions,
    Level,
    Piles,
    RefusalError,
    Seat,
    Step,
    chance_at,
    check_players,
    frozen,
    leaders,
    shuffled,
)
from voicegame.games.characters import (
    CHARACTERS,
    DECK,
    JOKERS,
    are_twins,
    linking_letter,
)

PLAYERS = range(2, 7)
FULL_HAND, QUICK_HAND = 8, 5
PENALTY = 2
GENTLE_FORGETS = 1 / 3


class Phase(StrEnum):
    """How far a turn has gone."""

    START = "start"
    DRAWN = "drawn"  # The card just drawn may be laid.
    EXTRA = "extra"  # Any card that fits may be laid.
    FOLLOW = "follow"  # The top card's twin or double may be laid.
    WILD = "wild"  # A joker has been laid, and a card must go on it.
    LAST_CARD = "last-card"  # The pause in which to say "Zamotza".


@dataclass(frozen=True)
class Options(GameOptions):
    """A quick game has smaller hands."""


@dataclass(frozen=True)
class Play:
    """Lay a card, perhaps saying "Zamotza" with it."""

    card: str
    zamotza: bool = False


class Action(StrEnum):
    """The moves that name no card. To pass is to decline a card, or to let the pause go by."""

    DRAW = "draw"
    PASS = "pass"
    ZAMOTZA = "zamotza"


Move = Play | Action


@dataclass(frozen=True)
class State:
    """A whole game. The first discard is the top card."""

    hands: Piles
    pile: Cards
    discards: Cards
    turn: Seat | None
    seed: int
    direction: int = LEFT
    phase: Phase = Phase.START
    replaying: bool = False  # This turn has earned an extra play.
    called: bool = False  # "Zamotza" has been said in this turn.
    passes: int = 0
    shuffles: int = 0


@dataclass(frozen=True)
class View:
    """One player's hand, the newest card last, and what the whole table knows."""

    seat: Seat
    hand: Cards
    top: str
    hand_sizes: tuple[int, ...]
    pile_size: int
    phase: Phase
    replaying: bool


@dataclass(frozen=True)
class Dealt(Event):
    hand_size: int
    top: str


@dataclass(frozen=True)
class Laid(Event):
    seat: Seat
    card: str
    on: str


@dataclass(frozen=True)
class Reversed(Event):
    """One twin followed the other, and play changes direction."""


@dataclass(frozen=True)
class Drew(Event):
    seat: Seat


@dataclass(frozen=True)
class Saw(Event):
    """Which cards were just drawn, for their drawer only."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class Passed(Event):
    """A player declined a card, or was stuck with nothing to draw."""

    seat: Seat
    stuck: bool = False


@dataclass(frozen=True)
class Called(Event):
    """A player said "Zamotza" in time."""

    seat: Seat


@dataclass(frozen=True)
class Forgot(Event):
    """A player did not say "Zamotza", and drew this many cards."""

    seat: Seat
    penalty: int


def deal(players: int, seed: int, options: Options) -> Step[State]:
    check_players(players, PLAYERS)
    chance = chance_at(seed, "deal")
    cards = shuffled(DECK, chance)
    size = QUICK_HAND if options.quick else FULL_HAND
    hands = frozen(cards[seat : size * players : players] for seat in range(players))
    pile = cards[size * players :]
    while pile[0] in JOKERS:
        chance.shuffle(pile)
    top, dealer = pile.pop(0), chance.randrange(players)
    state = State(hands, tuple(pile), (top,), (dealer + LEFT) % players, seed)
    return Step(state, (Dealt(size, top),))


def fits(card: str, top: str) -> bool:
    """Whether a card may follow another, by its letters or as its twin."""
    if top in JOKERS:
        return True
    return card not in JOKERS and (are_twins(card, top) or linking_letter(card, top) is not None)


def refusal(view: View, card: str) -> str | None:
    """Why this card may not be laid now, or None if it may."""
    if card not in view.hand:
        return "not-held"
    if view.phase is Phase.LAST_CARD:
        return "turn-over"
    if view.phase is Phase.DRAWN and card != view.hand[-1]:
        return "only-drawn-card"
    if card in JOKERS:
        return _joker_refusal(view)
    if view.phase is Phase.FOLLOW:
        follows = are_twins(card, view.top) or (view.replaying and card == view.top)
        return None if follows else "only-twin-or-double"
    return None if fits(card, view.top) else "does-not-fit"


def _joker_refusal(view: View) -> str | None:
    if view.phase in (Phase.EXTRA, Phase.FOLLOW):
        return "no-joker-now"
    return "joker-not-needed" if _holds_a_fit(view) else None


def _holds_a_fit(view: View) -> bool:
    return any(card not in JOKERS and fits(card, view.top) for card in view.hand)


def playable(view: View) -> list[str]:
    """The different cards that may be laid now."""
    return [card for card in dict.fromkeys(view.hand) if refusal(view, card) is None]


def open_moves(view: View) -> list[Move]:
    moves: list[Move] = [Play(card) for card in playable(view)]
    if view.phase is Phase.LAST_CARD:
        return [Action.ZAMOTZA, Action.PASS]
    if view.phase is Phase.START:
        return moves if _holds_a_fit(view) else [*moves, Action.DRAW]
    return moves if view.phase is Phase.WILD else [*moves, Action.PASS]


def _view(state: State, seat: Seat) -> View:
    sizes = tuple(len(hand) for hand in state.hands)
    hand, top = state.hands[seat], state.discards[0]
    return View(seat, hand, top, sizes, len(state.pile), state.phase, state.replaying)


class _Turn:
    """A state while one player's move is being played out."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state = state
        self.seat = seat
        self.events: list[Event] = []

    @property
    def hand(self) -> Cards:
        return self.state.hands[self.seat]

    def lay(self, move: Play) -> None:
        top, hand = self.state.discards[0], list(self.hand)
        hand.remove(move.card)
        self._hold(tuple(hand))
        self.state = replace(
            self.state,
            discards=(move.card, *self.state.discards),
            called=self.state.called or move.zamotza,
            replaying=self.state.replaying or move.card == top,
            passes=0,
        )
        self.events.append(Laid(self.seat, move.card, top))
        if are_twins(move.card, top):
            self.state = replace(self.state, direction=-self.state.direction)
            self.events.append(Reversed())

        if not hand:
            self.state = replace(self.state, turn=None)
        elif move.card in JOKERS:
            self._offer(Phase.WILD)
        elif top in JOKERS or not self._offer(Phase.EXTRA if move.card == top else Phase.FOLLOW):
            self._finish_laying()

    def draw(self) -> None:
        if cards := self._take(1):
            self.events += [Drew(self.seat), Saw(self.seat, cards, only_for=self.seat)]
            if not self._offer(Phase.DRAWN):
                self._next_player()
        else:
            self.events.append(Passed(self.seat, stuck=True))
            self._next_player(passes=self.state.passes + 1)

    def decline(self) -> None:
        if self.state.phase is Phase.LAST_CARD:
            cards = self._take(PENALTY)
            self.events += [
                Forgot(self.seat, len(cards)),
                Saw(self.seat, cards, only_for=self.seat),
            ]
            self._next_player()
        else:
            self.events.append(Passed(self.seat))
            self._finish_laying()

    def call(self) -> None:
        self.events.append(Called(self.seat))
        self._next_player()

    def _offer(self, phase: Phase) -> bool:
        """Go on to a phase, and tell whether it gives the player anything to lay."""
        self.state = replace(self.state, phase=phase)
        return bool(playable(_view(self.state, self.seat)))

    def _finish_laying(self) -> None:
        if len(self.hand) > 1:
            self._next_player()
        elif self.state.called:
            self.call()
        else:
            self.state = replace(self.state, phase=Phase.LAST_CARD)

    def _next_player(self, passes: int = 0) -> None:
        players = len(self.state.hands)
        turn = None if passes == players else (self.seat + self.state.direction) % players
        self.state = replace(
            self.state, turn=turn, phase=Phase.START, replaying=False, called=False, passes=passes
        )

    def _take(self, count: int) -> Cards:
        state = self.state
        if len(state.pile) < count:
            refill = shuffled(state.discards[1:], chance_at(state.seed, state.shuffles))
            pile, discards = (*state.pile, *refill), state.discards[:1]
            state = replace(state, pile=pile, discards=discards, shuffles=state.shuffles + 1)
        self.state = replace(state, pile=state.pile[count:])
        self._hold(self.hand + state.pile[:count])
        return state.pile[:count]

    def _hold(self, hand: Cards) -> None:
        hands = self.state.hands
        self.state = replace(self.state, hands=(*hands[: self.seat], hand, *hands[self.seat + 1 :]))


def _merit(view: View, card: str) -> tuple[bool, bool, int]:
    """Best: a card that earns another, then the one that will be hardest to lay later."""
    brings_twin = any(are_twins(card, other) for other in view.hand)
    brings_double = view.replaying and view.hand.count(card) > 1
    chances = sum(fits(card, top) for top in CHARACTERS)
    return card == view.top, brings_twin or brings_double, -chances


class Alphabet:
    """The rules of the alphabet game."""

    state_type = State

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        return (
            Counter(chain(*state.hands, state.pile, state.discards)) == Counter(DECK)
            and len(state.hands) == len(seats)
            and state.direction in (LEFT, RIGHT)
            and state.passes in seats
        )

    def turn(self, state: State) -> Seat | None:
        return state.turn

    def legal_moves(self, state: State) -> list[Move]:
        return [] if state.turn is None else open_moves(_view(state, state.turn))

    def apply(self, state: State, move: Move) -> Step[State]:
        if state.turn is None:
            raise RefusalError("game-over")
        view, turn = _view(state, state.turn), _Turn(state, state.turn)
        if isinstance(move, Play):
            if reason := refusal(view, move.card):
                raise RefusalError(reason)
            turn.lay(move)
        elif move in open_moves(view):
            {Action.DRAW: turn.draw, Action.PASS: turn.decline, Action.ZAMOTZA: turn.call}[move]()
        else:
            raise RefusalError(f"cannot-{move}")
        return Step(turn.state, tuple(turn.events))

    def view(self, state: State, seat: Seat) -> View:
        return _view(state, seat)

    def winners(self, state: State) -> tuple[Seat, ...]:
        return leaders([-len(hand) for hand in state.hands])

    def choose(self, view: View, level: Level, chance: random.Random) -> Move:
        """A gentle friend lays any card that it can, and sometimes forgets "Zamotza"."""
        gentle = level is Level.GENTLE
        if view.phase is Phase.LAST_CARD:
            return Action.PASS if gentle and chance.random() < GENTLE_FORGETS else Action.ZAMOTZA
        cards = shuffled(playable(view), chance)
        if not cards:
            return Action.DRAW
        return Play(cards[0] if gentle else max(cards, key=lambda card: _merit(view, card)))
