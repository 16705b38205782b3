"""Universes Battle as its referee knows it. A move is something that a child has said aloud.

The children have the last word: `doubt` tells why a move cannot be true, and `apply` takes it all
the same, forgetting whatever it contradicts.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice

from voicegame.games import universes
from voicegame.games.base import (
    LEFT,
    RIGHT,
    DeckNames,
    Event,
    RefusalError,
    Seat,
    Step,
    leaders,
    seats_after,
)
from voicegame.games.refereed.base import Overruled, Refereed
from voicegame.games.refereed.whereabouts import BOWL, Notes, Whereabouts
from voicegame.games.universes import Ask, Asked, Built, Dealt, Drew, Options, Saw, Universe


class Phase(StrEnum):
    """What the referee is waiting to hear."""

    DEAL = "deal"
    ASK = "ask"
    ANSWER = "answer"
    DRAW = "draw"


@dataclass(frozen=True)
class Ready:
    """The cards have been dealt."""

    ready: bool = True


@dataclass(frozen=True)
class Answer:
    given: bool


@dataclass(frozen=True)
class Draw:
    lucky: bool


@dataclass(frozen=True)
class Build:
    """A player has a whole universe. With no builder, nobody has."""

    builder: Seat | None
    universe: str


@dataclass(frozen=True)
class Bowl:
    bowl_is_empty: bool


@dataclass(frozen=True)
class Hand:
    seat: Seat
    is_empty: bool


@dataclass(frozen=True)
class Turn:
    """The children say whose turn it really is."""

    turn: Seat


Move = Ready | Ask | Answer | Draw | Build | Bowl | Hand | Turn


@dataclass(frozen=True)
class State:
    """All that the table has heard."""

    universes: tuple[Universe, ...]
    known: Whereabouts
    turn: Seat | None
    direction: int
    dealer: Seat
    phase: Phase = Phase.DEAL
    request: Ask | None = None
    """The one that is being answered, or drawn for."""
    again: bool = False
    """The player has just had the card that they asked for."""

    @property
    def seats(self) -> range:
        return range(len(self.known.hands))

    @property
    def unbuilt(self) -> list[Universe]:
        return [universe for universe in self.universes if universe.builder is None]

    def universe_of(self, card: str) -> Universe | None:
        return next((universe for universe in self.universes if card in universe.cards), None)

    def targets(self) -> list[Seat]:
        """Those who may be asked, as far as the referee knows."""
        return [seat for seat in self.seats if seat != self.turn and self.known.hands[seat] != 0]

    def builders(self, universe: Universe) -> list[Seat]:
        """Those who could be holding all of a universe."""
        return [seat for seat in self.seats if self.known.may_hold_all(seat, universe.cards)]

    def due(self) -> Build | None:
        """A universe that must be whole by now. It has no builder if nobody has cards left."""
        for universe in self.unbuilt:
            holders = {self.known.holder(card) for card in universe.cards}
            if set(self.known.hands) == {0} or (len(holders) == 1 and None not in holders):
                return Build(holders.pop(), universe.id)
        return None


@dataclass(frozen=True)
class Lost(Event):
    """Nobody has a card that cannot be in the bowl."""

    card: str


@dataclass(frozen=True)
class Emptied(Event):
    """By the referee's count, the bowl is now empty. With a seat, that hand is, for good."""

    seat: Seat | None = None


def _deal_unseen(
    deck: DeckNames, players: int, seed: int, options: Options
) -> Step[universes.State]:
    """A printed set cannot be drawn by lot, so the first universes are always those in play."""
    usual = universes.QUICK_UNIVERSES if options.quick else universes.FULL_UNIVERSES
    count = usual if options.universes is None else options.universes
    # An impossible count is left for the usual rules to refuse.
    first = dict(islice(deck.items(), count or None))
    return universes.deal(first, players, seed, options)


def in_play(deck: DeckNames, options: Options) -> tuple[Universe, ...]:
    """The cards that a game with these options is played with, and so those to print."""
    dealt = _deal_unseen(deck, universes.PLAYERS[0], 0, options).state
    return tuple(replace(universe, builder=None) for universe in dealt.universes)


def deal(deck: DeckNames, players: int, seed: int, options: Options) -> Step[State]:
    """Settle what the children are to deal, by the usual rules."""
    usual = _deal_unseen(deck, players, seed, options)
    [dealt] = (event for event in usual.events if isinstance(event, Dealt))
    played = in_play(deck, options)
    known = Whereabouts.dealt([c for each in played for c in each.cards], players, dealt.hand_size)
    first = (dealt.dealer + LEFT) % players
    return Step(State(played, known, first, usual.state.direction, dealt.dealer), ())


def doubt(state: State, move: Move) -> str | None:
    """Why a move cannot be true, going by what has been heard, or None if it can."""
    known, request = state.known, state.request
    match move:
        case Ask():
            return _doubt_of_ask(state, move)
        case Answer() if request and move.given:
            return None if request.target in known.places[request.card] else "lacks"
        case Answer() if request:
            return None if set(known.places[request.card]) - {request.target, state.turn} else "has"
        case Build() if move.builder is not None:
            [universe] = (each for each in state.universes if each.id == move.universe)
            if universe.builder is not None:
                return "already-built"
            if request and move.builder == state.turn:
                cards = tuple(card for card in universe.cards if card != request.card)
                universe = replace(universe, cards=cards)
            is_drawing = state.phase is Phase.DRAW and move.builder == state.turn
            return (
                None
                if known.may_hold_all(move.builder, universe.cards, is_drawing)
                else "not-whole"
            )
    return None


def _doubt_of_ask(state: State, ask: Ask) -> str | None:
    known, universe = state.known, state.universe_of(ask.card)
    if universe is None:
        return None
    if universe.builder is not None:
        return "already-built"
    if known.holder(ask.card) == state.turn:
        return "already-held"
    if not any(state.turn in known.places[card] for card in universe.cards):
        return "universe-not-held"
    return "no-cards" if known.hands[ask.target] == 0 else None


def refusal(state: State, move: Move) -> str | None:
    """Why a move means nothing just now, whoever insists on it."""
    if state.turn is None:
        return "game-over"
    if isinstance(move, Ask) and state.universe_of(move.card) is None:
        return "not-in-play"
    if isinstance(move, Ask) and move.target == state.turn:
        return "asked-self"
    if isinstance(move, Build) and all(each.id != move.universe for each in state.universes):
        return "universe-not-in-play"
    needed = {Ready: Phase.DEAL, Answer: Phase.ANSWER, Draw: Phase.DRAW}.get(type(move))
    is_in_time = state.phase is needed if needed else state.phase is not Phase.DEAL
    return None if is_in_time else "not-now"


class _Table:
    """A state while a move is being taken in."""

    def __init__(self, state: State, asker: Seat) -> None:
        self.before = self.state = state
        self.asker = asker
        self.notes = Notes(state.known)
        self.events: list[Event] = []

    def take(self, move: Move) -> None:
        request, is_doubted = self.state.request, doubt(self.state, move) is not None
        if is_doubted:
            self.events.append(Overruled())
        match move:
            case Ready():
                self._give_turn(self.asker)
            case Ask():
                self._ask(move, is_doubted)
            case Answer() if request:
                self._answer(request, move.given, is_doubted)
            case Draw() if request:
                self._draw_for(request, lucky=move.lucky)
            case Build():
                self._build(move, is_doubted)
            case _:
                self._correct(move)

    def _correct(self, move: Move) -> None:
        request = self.state.request
        match move:
            case Bowl():
                self.notes.told_of_bowl(is_empty=move.bowl_is_empty)
                if move.bowl_is_empty and request and self.state.phase is Phase.DRAW:
                    self._conclude(request, obtained=False)
            case Hand():
                self.notes.told_of_hand(move.seat, is_empty=move.is_empty)
                if self.state.phase is Phase.ANSWER:
                    self._give_turn(self.asker)
            case Turn():
                if self.notes.hands[move.turn] == 0:
                    self.notes.start_afresh()
                self._give_turn(move.turn)

    def _ask(self, ask: Ask, is_doubted: bool) -> None:
        if is_doubted and (universe := self.state.universe_of(ask.card)):
            self._set_builder(universe.id, None)
            self.notes.start_afresh(universe.cards)
        self.state = replace(self.state, phase=Phase.ANSWER, request=ask)

    def _answer(self, request: Ask, given: bool, is_doubted: bool) -> None:
        notes, card = self.notes, request.card
        self.events.append(Asked(self.asker, request.target, card, given))
        if is_doubted:
            if not given and not notes.bowl:
                self.events.append(Lost(card))
                notes.doubt_the_bowl()
            notes.start_afresh([card])
        if given:
            notes.give(card, request.target, self.asker)
            self._conclude(request, obtained=True)
            return
        notes.rule_out(card, self.asker, request.target)
        if BOWL in notes.places[card] or notes.bowl_in_doubt:
            self.state = replace(self.state, phase=Phase.DRAW)
        elif notes.bowl:
            self._draw_for(request, lucky=False)
        else:
            self._conclude(request, obtained=False)

    def _draw_for(self, request: Ask, *, lucky: bool) -> None:
        self.events.append(Drew(self.asker, lucky=lucky))
        if lucky:
            self.events.append(Saw(self.asker, request.card))
        self.notes.draw(self.asker, request.card, lucky=lucky)
        self._conclude(request, obtained=lucky)

    def _conclude(self, request: Ask, *, obtained: bool) -> None:
        self.notes.heard(universes.PastAsk(self.asker, request.target, request.card, obtained))
        self._give_turn(self.asker if obtained else self._next(self.asker), again=obtained)

    def _build(self, build: Build, is_doubted: bool) -> None:
        [cards] = (each.cards for each in self.state.universes if each.id == build.universe)
        if is_doubted or build.builder is None:
            self._set_builder(build.universe, None)
            self.notes.start_afresh(cards)
        if build.builder is None:
            return
        request, is_asker = self.state.request, build.builder == self.asker
        # In their joy, a child may skip the answer that made the universe whole.
        if request and is_asker and self.state.phase is Phase.DRAW:
            self._draw_for(request, lucky=request.card in cards)
        elif request and is_asker and request.card in cards:
            self.take(Answer(given=True))
        elif request and request.card in cards:
            self._give_turn(self.asker)
        self.notes.lay_down(build.builder, cards)
        self._set_builder(build.universe, build.builder)
        self.events.append(Built(build.builder, build.universe))
        if is_asker and self.state.again and self.state.phase is Phase.ASK:
            self._give_turn(self._next(self.asker))

    def _set_builder(self, name: str, builder: Seat | None) -> None:
        changed = (replace(u, builder=builder) if u.id == name else u for u in self.state.universes)
        self.state = replace(self.state, universes=tuple(changed))

    def _next(self, seat: Seat) -> Seat:
        return (seat + self.state.direction) % len(self.state.seats)

    def _give_turn(self, seat: Seat, *, again: bool = False) -> None:
        self.state = replace(self.state, turn=seat, phase=Phase.ASK, request=None, again=again)

    def finish(self, move: Move) -> Step[State]:
        """Refill the empty hands, the giver's before the asker's, and pass by those who are out."""
        notes, players = self.notes, len(self.state.seats)
        if not self.state.unbuilt:
            over = replace(self.state, known=notes.kept(), turn=None)
            return Step(over, tuple(self.events))
        for seat in seats_after(self.asker, players):
            if notes.hands[seat] == 0 and notes.bowl and not notes.bowl_in_doubt:
                notes.draw(seat)
                self.events.append(Drew(seat, refill=True))
        if not isinstance(move, Bowl | Hand):
            self.events += self._emptied()
        turn, request = self.state.turn or 0, self.state.request
        if request and notes.is_out(request.target) and self.state.phase is Phase.ANSWER:
            self._give_turn(turn)
        if notes.is_out(turn):
            after = seats_after(turn, players, self.state.direction)
            self._give_turn(next((seat for seat in after if not notes.is_out(seat)), turn))
        return Step(replace(self.state, known=notes.kept()), tuple(self.events))

    def _emptied(self) -> Iterator[Event]:
        before = self.before.known
        if before.bowl and not self.notes.bowl:
            yield Emptied()
        for seat in self.state.seats:
            if before.hands[seat] != 0 and self.notes.is_out(seat):
                yield Emptied(seat)


class RefereedUniverses(Refereed[State, Move]):
    """The rules of Universes Battle, for a referee."""

    state_type = State

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        cards = [card for universe in state.universes for card in universe.cards]
        unbuilt = {card for universe in state.unbuilt for card in universe.cards}
        request = state.request
        return (
            len(cards) == len(set(cards))
            and all(
                each.cards
                and set(each.cards) <= set(deck[each.id])
                and each.builder in (None, *seats)
                for each in state.universes
            )
            and bool(unbuilt)
            and state.known.is_sound(seats, unbuilt, cards)
            and (request is not None) == (state.phase in (Phase.ANSWER, Phase.DRAW))
            and (request is None or (request.card in unbuilt and request.target in seats))
            and state.dealer in seats
            and state.direction in (LEFT, RIGHT)
        )

    def turn(self, state: State) -> Seat | None:
        return state.turn

    def legal_moves(self, state: State) -> list[Move]:
        if state.turn is None:
            return []
        if state.phase is Phase.DEAL:
            return [Ready()]
        moves: list[Move]
        if state.known.bowl_in_doubt:
            moves = [Bowl(True), Bowl(False)]
        elif state.phase is Phase.ANSWER:
            moves = [Answer(True), Answer(False)]
        elif state.phase is Phase.DRAW:
            moves = [Draw(True), Draw(False)]
        else:
            moves = [Ask(target, card) for card in state.known.places for target in state.targets()]
            moves += [Build(seat, u.id) for u in state.unbuilt for seat in state.builders(u)]
        return [move for move in moves if doubt(state, move) is None] or moves

    def apply(self, state: State, move: Move) -> Step[State]:
        if reason := refusal(state, move):
            raise RefusalError(reason)
        table = _Table(state, state.turn or 0)
        table.take(move)
        return table.finish(move)

    def winners(self, state: State) -> tuple[Seat, ...]:
        return leaders(universes.scores(state.universes, len(state.seats)))
