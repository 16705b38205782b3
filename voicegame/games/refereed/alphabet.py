"""The alphabet game as its referee knows it. A move is something that a child has said aloud.

The children have the last word: `doubt` tells why a move cannot be right, and `apply` takes it all
the same.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from voicegame.games import alphabet
from voicegame.games.alphabet import (
    PENALTY,
    Action,
    Called,
    Drew,
    Forgot,
    Laid,
    Options,
    Passed,
    Phase,
    Play,
    Reversed,
)
from voicegame.games.base import (
    LEFT,
    RIGHT,
    Cards,
    DeckNames,
    Event,
    RefusalError,
    Seat,
    Step,
    leaders,
)
from voicegame.games.characters import CHARACTERS, DECK, JOKERS, are_twins
from voicegame.games.refereed.base import Overruled, Refereed

JOKER = JOKERS[0]
"""It stands for either, since a child who says "my joker" does not say which."""
_COPIES = 2


@dataclass(frozen=True)
class Top:
    """The card that was turned over first, or that the children say is really on top."""

    top: str


@dataclass(frozen=True)
class Count:
    """A player says how many cards they hold. With none, they have won."""

    seat: Seat
    cards: int


@dataclass(frozen=True)
class Turn:
    """The children say whose turn it really is, and which way play goes."""

    turn: Seat
    direction: int


Move = Play | Action | Top | Count | Turn


@dataclass(frozen=True)
class State:
    """All that the table has heard."""

    hands: tuple[int, ...]
    """How many cards each player holds. A count of none wins once its player confirms it."""
    pile: int
    turn: Seat | None
    discards: Cards = ()
    """Those that are surely out of play, the top card first. Empty until the cards are dealt."""
    direction: int = LEFT
    phase: Phase = Phase.START
    replaying: bool = False
    called: bool = False

    def is_spent(self, card: str) -> bool:
        return self.discards.count(_as_heard(card)) >= _COPIES


@dataclass(frozen=True)
class PileUsedUp(Event):
    """By the referee's count, the discards must now be shuffled."""


def deal(players: int, seed: int, options: Options) -> Step[State]:
    """Settle what the children are to deal, by the usual rules."""
    usual = alphabet.deal(players, seed, options).state
    return Step(State(tuple(map(len, usual.hands)), len(usual.pile), usual.turn), ())


def _as_heard(card: str) -> str:
    return JOKER if card in JOKERS else card


def doubt(state: State, move: Move) -> str | None:
    """Why a move cannot be right, going by what has been heard, or None if it can."""
    if isinstance(move, Count):
        return "has-cards" if state.hands[move.seat] and not move.cards else None
    if not isinstance(move, Play) or not state.discards:
        return None
    # The usual rules judge a hand of just that card. Whether another would fit is a secret.
    view = alphabet.View(0, (move.card,), state.discards[0], (), 0, state.phase, state.replaying)
    return alphabet.refusal(view, move.card) or ("spent" if state.is_spent(move.card) else None)


def playable(state: State) -> list[str]:
    """The different cards that could be laid now, by a player who held them."""
    return [card for card in (*CHARACTERS, JOKER) if doubt(state, Play(card)) is None]


def refusal(state: State, move: Move) -> str | None:
    """Why a move means nothing just now, whoever insists on it."""
    if state.turn is None:
        return "game-over"
    if not state.discards:
        if not isinstance(move, Top):
            return "not-now"
        return "joker-first" if move.top in JOKERS else None
    if isinstance(move, Action) and move not in _actions(state.phase):
        return f"cannot-{move}"
    return None


def _actions(phase: Phase) -> list[Action]:
    if phase is Phase.LAST_CARD:
        return [Action.ZAMOTZA, Action.PASS]
    return [] if phase is Phase.WILD else [Action.DRAW if phase is Phase.START else Action.PASS]


class _Table:
    """A state while a move is being taken in."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state = state
        self.seat = seat
        self.events: list[Event] = []

    def take(self, move: Move) -> None:
        if doubt(self.state, move):
            self.events.append(Overruled())
            self.state = replace(self.state, discards=self.state.discards[:1])
        match move:
            case Play():
                self._lay(_as_heard(move.card), called=move.zamotza)
            case Action.DRAW:
                self._draw(1)
                self.events.append(Drew(self.seat))
                self.state = replace(self.state, phase=Phase.DRAWN)
            case Action.PASS if self.state.phase is Phase.LAST_CARD:
                self.events.append(Forgot(self.seat, PENALTY))
                self._draw(PENALTY)
                self._next_player()
            case Action.PASS:
                self.events.append(Passed(self.seat))
                self._finish_laying()
            case Action.ZAMOTZA:
                self.events.append(Called(self.seat))
                self._next_player()
            case Top():
                self.state = replace(self.state, discards=(_as_heard(move.top),))
                self._give_turn(self.seat)
            case Count():
                self._recount(move)
            case Turn():
                self.state = replace(self.state, direction=move.direction)
                self._give_turn(move.turn)

    def _lay(self, card: str, *, called: bool) -> None:
        state, top = self.state, self.state.discards[0]
        self.state = replace(
            state,
            discards=(card, *state.discards),
            called=state.called or called,
            replaying=state.replaying or card == top != JOKER,
        )
        self._hold(self.seat, max(state.hands[self.seat] - 1, 0))
        self.events.append(Laid(self.seat, card, top))
        if are_twins(card, top):
            self.state = replace(self.state, direction=-state.direction)
            self.events.append(Reversed())
        if card == JOKER:
            self.state = replace(self.state, phase=Phase.WILD)
            return
        self.state = replace(self.state, phase=Phase.EXTRA if card == top else Phase.FOLLOW)
        if top == JOKER or not playable(self.state):
            self._finish_laying()

    def _finish_laying(self) -> None:
        if self.state.hands[self.seat] != 1:
            self._next_player()
        elif self.state.called:
            self.events.append(Called(self.seat))
            self._next_player()
        else:
            self.state = replace(self.state, phase=Phase.LAST_CARD)

    def _draw(self, count: int) -> None:
        state = self.state
        if state.pile < count:
            self.events.append(PileUsedUp())
            pile = max(len(DECK) - sum(state.hands) - 1, count)
            state = replace(state, pile=pile, discards=state.discards[:1])
        self.state = replace(state, pile=state.pile - count)
        self._hold(self.seat, state.hands[self.seat] + count)

    def _recount(self, count: Count) -> None:
        self._hold(count.seat, count.cards)
        if not count.cards:
            # Anyone else at none by the referee's count has not confirmed it.
            hands = (n or int(seat != count.seat) for seat, n in enumerate(self.state.hands))
            self.state = replace(self.state, hands=tuple(hands), turn=None)
        elif count.seat == self.seat and self.state.phase is Phase.LAST_CARD:
            self._finish_laying()

    def _hold(self, seat: Seat, cards: int) -> None:
        hands = self.state.hands
        self.state = replace(self.state, hands=(*hands[:seat], cards, *hands[seat + 1 :]))

    def _next_player(self) -> None:
        self._give_turn((self.seat + self.state.direction) % len(self.state.hands))

    def _give_turn(self, seat: Seat) -> None:
        self.state = replace(
            self.state, turn=seat, phase=Phase.START, replaying=False, called=False
        )


class RefereedAlphabet(Refereed[State, Move]):
    """The rules of the alphabet game, for a referee."""

    state_type = State

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        return (
            len(state.hands) == len(seats)
            and all(0 <= count <= len(DECK) for count in (*state.hands, state.pile))
            and set(state.discards) <= {*CHARACTERS, JOKER}
            and state.direction in (LEFT, RIGHT)
        )

    def turn(self, state: State) -> Seat | None:
        return state.turn

    def legal_moves(self, state: State) -> list[Move]:
        if state.turn is None:
            return []
        if not state.discards:
            return [Top(card) for card in CHARACTERS]
        if 0 in state.hands:
            return [Count(state.hands.index(0), 0)]
        return [*map(Play, playable(state)), *_actions(state.phase)]

    def apply(self, state: State, move: Move) -> Step[State]:
        if reason := refusal(state, move):
            raise RefusalError(reason)
        table = _Table(state, state.turn or 0)
        table.take(move)
        return Step(table.state, tuple(table.events))

    def winners(self, state: State) -> tuple[Seat, ...]:
        return leaders([-cards for cards in state.hands])
