"""One game from the deal to the result: turns, computer friends, undo and saving."""

from __future__ import annotations

import uuid
from collections import deque
from dataclasses import replace
from typing import Any, Generic

import msgspec

from voicegame.dialogue.asking.leaving import UNDO, Leaving
from voicegame.dialogue.effects import Chime, Line, Record, Store
from voicegame.dialogue.games.host import Host
from voicegame.dialogue.games.registry import host_of
from voicegame.dialogue.games.tablets import kept_for, wait_for_tablets
from voicegame.dialogue.players.seating import with_profiles
from voicegame.dialogue.practice.invitation import Invitations
from voicegame.dialogue.scene import Deed, Moment
from voicegame.dialogue.talk import Script, Talk
from voicegame.dialogue.world.gains import keep_result
from voicegame.dialogue.world.letting_go import before_a_turn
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

_UNDO_DEPTH = 20
_DEALS_TRIED = 50


def new_game(talk: Talk, setup: Setup) -> Script[None]:
    """Deal now, raising ProblemError if that cannot be done, and give the script of the game."""
    title = talk.locale.text(f"{setup.game}-title")
    for tries in range(_DEALS_TRIED):
        host = host_of(setup.game, setup.options)(talk, replace(setup, seed=setup.seed + tries))
        try:
            deal = host.deal()
        except SetupError as error:
            raise ProblemError(f"setup-{error.reason}", game=title, **error.details) from error
        match = _Match(host, deal.state, f"{setup.game}-{uuid.uuid4().hex}", 0)
        if match.reaches_a_child():
            return match.begin(deal.events)
    raise ProblemError("setup-no-turn", game=title)


def resumed_game(talk: Talk, saved: SavedGame) -> Script[None]:
    """The script that goes on with a saved game, in that game's language."""
    talk.locale = load_locale(saved.setup.language)
    setup = with_profiles(talk.roster, saved.setup)
    host = host_of(setup.game, setup.options)(talk, setup)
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
        self.invitations = Invitations(host.talk)
        self.before_moves: deque[State] = deque(maxlen=_UNDO_DEPTH)

    def begin(self, events: tuple[Event, ...]) -> Script[None]:
        yield from self._sit_down()
        yield from self.host.opening(self.state)
        yield Chime.SHUFFLE
        yield from self._tell(events)
        yield from self._play()

    def resume(self) -> Script[None]:
        yield from self._sit_down()
        players = self.talk.locale.join(map(self.host.name, range(len(self.host.players))))
        title = self.talk.locale.text(f"{self.host.setup.game}-title")
        yield self.talk.line("resuming", game=title, players=players)
        yield from self.host.recap(self.state)
        yield from self._play()

    def reaches_a_child(self) -> bool:
        """With very few cards, the friends may finish the game before any child has had a turn."""
        state, moves = self.state, self.moves
        while (seat := self.game.turn(state)) in self.host.friends:
            state = self.game.apply(state, self._friends_move(state, seat, moves)).state
            moves += 1
        return seat is not None

    def _sit_down(self) -> Script[None]:
        self.talk.sit_down(self.host.setup, self.host.audience)
        yield self._save()
        yield self.talk.remember(last_game=self.name)
        yield self.host.pictures.scene(self.state)
        if self.host.on_tablets:
            yield from wait_for_tablets(self.talk, self.host.children)

    def _play(self) -> Script[None]:
        host = self.host
        while (seat := self.game.turn(self.state)) is not None:
            plays = self._child_plays if seat in host.children else self._friend_plays
            try:
                yield from plays(seat)
            except Leaving as leaving:
                if leaving.wish != UNDO:
                    yield from self._break_off(leaving.wish.name)
                    raise
                yield from self._undo()
        yield self.talk.line("game-over")
        score, result = list(host.score(self.state)), list(host.result(self.state))
        self.talk.result = [*score, *result[:1]]
        yield from score
        yield Chime.WIN
        yield from result
        for seat in host.children:
            yield from host.coach.finished(seat, host.growth(self.state, seat))
        yield from keep_result(self.talk, host.setup, self.game.winners(self.state))
        yield self._ending(finished=True)

    def _break_off(self, wish: str) -> Script[None]:
        """Nobody has won a game that is kept."""
        yield self._ending(finished=False)
        if wish == "restart":
            del self.talk.unfinished[self.host.setup.game]
            yield Store(FinishedGame(self.name))
        elif self.talk.can_save:
            yield self.talk.line("kept-for-later")

    def _child_plays(self, seat: Seat) -> Script[None]:
        again, self.last_mover = seat == self.last_mover, seat
        host, questions = self.host, self.talk.questions
        yield from before_a_turn(self.talk, begins_a_round=seat == host.children[0] and not again)
        if host.setup.deck and not host.secret and not host.setup.options.get("words"):
            held = sorted(host.held(self.state, seat) or ())
            yield from self.invitations.offer(host.players[seat].child, held)
            questions = self.talk.questions
        move = yield from host.turn(self.state, seat, again=again)
        try:
            step = self.game.apply(self.state, move)
        except RefusalError as refusal:
            yield from host.coach.trouble(seat)
            told = list(host.refused(self.state, seat, move, refusal.reason))
            lines = (each for each in told if isinstance(each, Line))
            is_open = all(self.talk.audience.may_know(line.only_for) for line in lines)
            in_secret = host.pictures.refusal(seat), self.talk.line("refused-in-secret")
            yield from told if is_open else in_secret
            if not is_open and host.whispers_to(seat):
                yield from kept_for(seat, told)
            return
        # A move that the host made unasked belongs to the one before it, and goes with it.
        was_asked = self.talk.questions > questions
        if was_asked:
            self.before_moves.append(self.state)
        yield from self._advance(seat, move, step)
        yield from self._tell(step.events)
        if was_asked:
            yield from host.coach.moved(seat)

    def _friend_plays(self, seat: Seat) -> Script[None]:
        """Moves in a row are told together, up to one that a child has a part in."""
        self.last_mover = seat
        yield from self.host.friend_begins(self.state, seat)
        events: tuple[Event, ...] = ()
        while self.game.turn(self.state) == seat:
            move = self._friends_move(self.state, seat, self.moves)
            if self.host.asks_a_child(self.state, move):
                yield from self._tell(events)
                events = ()
                yield from self.host.put_to_child(self.state, seat, move)
            step = self.game.apply(self.state, move)
            events += step.events
            yield from self._advance(seat, move, step)
        yield from self._tell(events)

    def _friends_move(self, state: State, seat: Seat, moves: int) -> Move:
        level = self.host.players[seat].level or Level.GENTLE
        chance = chance_at(self.host.setup.seed, f"friend/{moves}")
        return self.game.choose(self.game.view(state, seat), level, chance)

    def _tell(self, events: tuple[Event, ...]) -> Script[None]:
        if events:
            yield from self.host.tell(events, self.state)
        yield self.host.pictures.scene(self.state)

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
        yield self.host.pictures.scene(self.state)
        yield Moment(Deed.UNDOES)
        yield self.talk.line("undone")

    def _ending(self, *, finished: bool) -> Record:
        names = [self.host.players[seat].name for seat in self.game.winners(self.state)]
        return Record("game_over", {"winners": names, "finished": finished})

    def _save(self) -> Store:
        setup, unfinished = self.host.setup, self.talk.unfinished
        if self.game.turn(self.state) is None:
            unfinished.pop(setup.game, None)
            return Store(FinishedGame(self.name))
        state = msgspec.to_builtins(self.state)
        unfinished[setup.game] = SavedGame(self.name, setup, state, self.moves)
        return Store(unfinished[setup.game])
