"""Universes Battle as a team: all the players but the last share one hand against the last."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace

from voicegame.games import universes
from voicegame.games.base import Event, Level, Seat, Step, check_players, leaders
from voicegame.games.universes import Ask, Built, Dealt, Drew, Options, Saw, State, View

PLAYERS = range(3, 8)


def rival(state: State) -> Seat:
    return len(state.hands) - 1


def holder(state: State) -> Seat:
    """Who holds the team's hand."""
    return next((seat for seat, hand in enumerate(state.hands[:-1]) if hand), 0)


def sides(state: State) -> tuple[int, int]:
    """The universes built by the team, and by the rival."""
    *team, against = universes.scores(state.universes, len(state.hands))
    return sum(team), against


def deal(
    deck: Mapping[str, Sequence[str]], players: int, seed: int, options: Options
) -> Step[State]:
    """Deal for two, and seat the rest of the team between them."""
    check_players(players, PLAYERS)
    two = universes.deal(deck, 2, seed, options)
    seat = {None: None, 0: 0, 1: players - 1}

    def reseated(event: Event) -> Event:
        if isinstance(event, Dealt):
            return replace(event, dealer=event.dealer and players - 1)
        assert isinstance(event, Built | Drew | Saw)
        return replace(event, seat=event.seat and players - 1, only_for=seat[event.only_for])

    state = replace(
        two.state,
        hands=(two.state.hands[0], *[()] * (players - 2), two.state.hands[1]),
        universes=tuple(replace(each, builder=seat[each.builder]) for each in two.state.universes),
        turn=seat[two.state.turn],
    )
    return _shared(state, [reseated(event) for event in two.events])


def _handed(state: State, seat: Seat) -> State:
    hands = [state.hands[holder(state)] if each == seat else () for each in range(rival(state))]
    return replace(state, hands=(*hands, state.hands[-1]))


def _shared(state: State, events: Sequence[Event]) -> Step[State]:
    """What one of the team sees, they all do. The rival decides from its own view alone."""
    told = (e if e.only_for == rival(state) else replace(e, only_for=None) for e in events)
    return Step(state, tuple(told))


class Team(universes.Universes):
    """Those who wait for the hand have no cards, so the usual rules pass them by."""

    def __init__(self, children: int = PLAYERS[-1]) -> None:
        self._children = children
        """They have the first seats. One of them always answers the rival."""

    def apply(self, state: State, move: Ask) -> Step[State]:
        step = super().apply(state, move)
        after, last = step.state, rival(state)
        if after.turn not in (state.turn, None):
            askers = (ask.asker for ask in reversed(after.past) if ask.asker != last)
            mate = (next(askers, -1) + 1) % last
            if after.turn != last:
                after = replace(_handed(after, mate), turn=mate)
            else:
                after = _handed(after, mate if mate < self._children else 0)
        return _shared(after, step.events)

    def winners(self, state: State) -> tuple[Seat, ...]:
        seats = (range(rival(state)), [rival(state)])
        return tuple(seat for side in leaders(sides(state)) for seat in seats[side])

    def choose(self, view: View, level: Level, chance: random.Random) -> Ask:
        """Whatever one of the team asked, or was asked, concerns the same hand."""
        last = len(view.hand_sizes) - 1
        now = next(seat for seat, size in enumerate(view.hand_sizes) if size)
        past = tuple(
            replace(ask, target=now) if ask.asker == last else replace(ask, asker=now)
            for ask in view.past
        )
        return super().choose(replace(view, past=past), level, chance)
