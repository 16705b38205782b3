"""One game from the deal to the result: turns, computer friends, undo and saving."""

from __future__ import annotations

import uuid
from collections import deque
from dataclasses import replace
from typing import Any, Generic

import msgspec

from voicegame.dialogue.asking import StoppedError
from voicegame.dialogue.effects import Chime, Record, Store
from voicegame.dialogue.hosts.base import Host, UndoError
from voicegame.dialogue.hosts.registry import HOSTS
from voicegame.dialogue.players import with_profiles
from voicegame.dialogue.talk import Script, Talk
from voicegame.games.base import (
    Event,
    Level,
    Move,
    RefusalError,
    Seat,
    SetupError,
    State,
    Step,
    View,
    chance_at,
)
from voicegame.language.locale import load_locale
from voicegame.problem import ProblemError
from voicegame.storage.saves import FinishedGame, SavedGame, Setup

TAUGHT_GAMES = 3
"""How many games of each kind come with hints unasked."""

_UNDO_DEPTH = 20


def new_game(talk: Talk, setup: Setup) -> Script[None]:
    """Deal now, raising ProblemError if that cannot be done, and give the script of the game."""
    children = [talk.roster.get(player.child) for player in setup.players if player.level is None]
    if any(child is None or child.record(setup.game).played < TAUGHT_GAMES for child in children):
        setup = replace(setup, hints=True)
    host = HOSTS[setup.game](talk, setup)
    try:
        deal = host.deal()
    except SetupError as error:
        title = talk.locale.text(f"{setup.game}-title")
        raise ProblemError(f"setup-{error.reason}", game=title, **error.details) from error
    return _Match(host, deal.state, f"{setup.game}-{uuid.uuid4().hex}", 0).begin(deal.events)


def resumed_game(talk: Talk, saved: SavedGame) -> Script[None]:
    """The script that goes on with a saved game, in that game's language."""
    talk.locale = load_locale(saved.setup.language)
    host = HOSTS[saved.setup.game](talk, with_profiles(talk.roster, saved.setup))
    state = msgspec.convert(saved.state, host.game.state_type)
    return _Match(host, state, saved.name, saved.moves).resume()


class _Match(Generic[State, Move, View]):
    def __init__(self, host: Host[State, Move, View], state: State, name: str, moves: int) -> None:
        self.host = host
        self.game = host.game
        self.talk = host.talk
        self.state = state
        self.name = name
        self.moves = moves
        self.last_mover: Seat | None = None
        self.before_moves: deque[State] = deque(maxlen=_UNDO_DEPTH)

    def begin(self, events: tuple[Event, ...]) -> Script[None]:
        yield from self._sit_down()
        yield from self.host.opening(self.state)
        yield from self.host.narrate(self._knowable(events), self.state)
        yield from self._play()

    def resume(self) -> Script[None]:
        yield from self._sit_down()
        players = self.talk.locale.join(map(self.host.name, range(len(self.host.players))))
        title = self.talk.locale.text(f"{self.host.setup.game}-title")
        yield self.talk.line("resuming", game=title, players=players)
        yield from self.host.recap(self.state)
        yield from self._play()

    def _sit_down(self) -> Script[None]:
        self.talk.audience = self.host.audience
        yield self._save()
        yield self.talk.remember(last_game=self.name)
        yield self.host.scene(self.state)

    def _play(self) -> Script[None]:
        try:
            while (seat := self.game.turn(self.state)) is not None:
                level = self.host.players[seat].level
                if level is None:
                    yield from self._child_plays(seat)
                else:
                    yield from self._friend_plays(seat, level)
        except StoppedError:
            yield from self._conclude(finished=False)
            yield self.talk.line("kept-for-later")
            raise
        for seat in self.host.children:
            yield self.talk.record(self.host.players[seat].child, self.host.setup.game, played=1)
        yield from self._conclude(finished=True)

    def _child_plays(self, seat: Seat) -> Script[None]:
        again, self.last_mover = seat == self.last_mover, seat
        questions = self.talk.questions
        try:
            move = yield from self.host.turn(self.state, seat, again=again)
        except UndoError:
            yield from self._undo()
            return
        try:
            step = self.game.apply(self.state, move)
        except RefusalError as refusal:
            lines = list(self.host.refused(self.state, seat, move, refusal.reason))
            told = all(self.talk.audience.may_know(line.only_for) for line in lines)
            yield from lines if told else [self.talk.line("refused-in-secret")]
            return
        # A move that the host made unasked belongs to the one before it, and goes with it.
        if self.talk.questions > questions:
            self.before_moves.append(self.state)
        yield from self._advance(seat, move, step)
        yield self.host.scene(self.state)
        yield from self.host.narrate(self._knowable(step.events), self.state)

    def _friend_plays(self, seat: Seat, level: Level) -> Script[None]:
        self.last_mover = seat
        yield from self.host.friend_begins(self.state, seat)
        events: list[Event] = []
        while self.game.turn(self.state) == seat:
            chance = chance_at(self.host.setup.seed, f"friend/{self.moves}")
            move = self.game.choose(self.game.view(self.state, seat), level, chance)
            step = self.game.apply(self.state, move)
            events += step.events
            yield from self._advance(seat, move, step)
        yield from self.host.narrate(self._knowable(tuple(events)), self.state)
        yield self.host.scene(self.state)

    def _advance(self, seat: Seat, move: Move, step: Step[State]) -> Script[None]:
        self.state = step.state
        self.moves += 1
        yield self._save()
        details: dict[str, Any] = {"player": self.host.players[seat].name, "number": self.moves}
        yield Record("move", {**details, "move": msgspec.to_builtins(move)})

    def _undo(self) -> Script[None]:
        if not self.before_moves:
            yield self.talk.line("nothing-to-undo")
            return
        self.state = self.before_moves.pop()
        self.last_mover = None
        yield self._save()
        yield Record("undo", {})
        yield self.host.scene(self.state)
        yield self.talk.line("undone")

    def _conclude(self, *, finished: bool) -> Script[None]:
        winners = self.game.winners(self.state)
        if finished:
            yield self.talk.line("game-over")
        yield from self.host.score(self.state)
        if finished:
            yield Chime.WIN
        yield from self.host.result(self.state)
        names = [self.host.players[seat].name for seat in winners]
        yield Record("game_over", {"winners": names, "finished": finished})

    def _knowable(self, events: tuple[Event, ...]) -> list[Event]:
        return [event for event in events if self.talk.audience.may_know(event.only_for)]

    def _save(self) -> Store:
        if self.game.turn(self.state) is None:
            return Store(FinishedGame(self.name))
        state = msgspec.to_builtins(self.state)
        return Store(SavedGame(self.name, self.host.setup, state, self.moves))
