"""What a game must provide to be played aloud, and what all games share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, Literal, TypeVar

import msgspec

from voicegame.dialogue.asking import Answer, Request, ask
from voicegame.dialogue.effects import Effect, Line
from voicegame.dialogue.scene import Badge, Row, Scene
from voicegame.dialogue.talk import Audience, Script, Talk
from voicegame.games.base import Event, Game, GameOptions, Level, Move, Seat, State, Step, View
from voicegame.language.grammar import Intent, Term
from voicegame.language.locale import Value
from voicegame.language.questions import GAME_COMMANDS
from voicegame.language.spoken_text import Words
from voicegame.storage.profiles import name_term
from voicegame.storage.saves import Setup

Options = TypeVar("Options", bound=GameOptions)


class UndoError(Exception):
    """The player wants the last move of a child taken back."""


class Host(ABC, Generic[State, Move, View]):
    """Puts one game into words. All that must outlive a move is in the game's state.

    The locales give each game the message "NAME-title", and its names under [terms.game].
    """

    game: Game[State, Move, View]
    seats: ClassVar[range]
    options_type: ClassVar[type[GameOptions]]
    picture: ClassVar[str]
    deck_use: ClassVar[Literal["always", "optional", "never"]] = "never"
    """Whether the game is played with a deck of words."""
    full_game_is_long: ClassVar[bool] = False
    """If so, the menu suggests the quick game."""

    def __init__(self, talk: Talk, setup: Setup) -> None:
        self.talk = talk
        self.setup = setup
        self.players = setup.players
        self.children = [seat for seat, each in enumerate(self.players) if each.level is None]
        self.friends = [seat for seat, each in enumerate(self.players) if each.level is not None]
        self.only_child = self.children[0] if len(self.children) == 1 else None
        """The child who can be called "you" at any time, if there is just one."""
        self.secret = setup.secret and len(self.children) > 1
        self.audience = Audience(frozenset(() if self.secret else self.children))

    @abstractmethod
    def deal(self) -> Step[State]:
        """Start a game, or raise SetupError."""

    @abstractmethod
    def opening(self, state: State) -> Iterable[Line]:
        """The welcome. When hints are on, it teaches just enough for the first turn."""

    @abstractmethod
    def rules(self) -> Iterable[Line]:
        """The rules, in under 30 seconds."""

    @abstractmethod
    def narrate(self, events: Sequence[Event], state: State) -> Iterable[Effect]:
        """Tell of the deal, of a child's move, or of all of a friend's moves in a row."""

    @abstractmethod
    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Move]:
        """Get a child's move, through `ask`. Again: the move before was theirs too."""

    @abstractmethod
    def refused(self, state: State, seat: Seat, move: Move, reason: str) -> Iterable[Line]:
        """Explain why the rules refuse a move."""

    @abstractmethod
    def hand(self, state: State, seat: Seat) -> Iterable[Line]:
        """Answer "my cards"."""

    @abstractmethod
    def hint(self, state: State, seat: Seat) -> Iterable[Line]:
        """Tell a child what they could play."""

    @abstractmethod
    def score(self, state: State) -> Iterable[Line]:
        """How everyone stands. It is also said at the end, before the winners."""

    @abstractmethod
    def status(self, state: State, seat: Seat) -> str:
        """A few words for a player's badge."""

    @abstractmethod
    def rows(self, state: State, viewer: Seat | None) -> Iterable[Row]:
        """The cards on the table, and the viewer's hand."""

    def recap(self, state: State) -> list[Line]:
        """Where things stand, after a pause or on resuming."""
        return list(self.score(state))

    def friend_begins(self, state: State, seat: Seat) -> Iterable[Line]:
        """Announce a computer friend's turn."""
        yield self.talk.line("turn-of", player=self.name(seat))

    def result(self, state: State) -> Iterable[Line]:
        """Name the winners, kindly."""
        winners = self.game.winners(state)
        names = self.talk.locale.join(self.name(seat) for seat in winners)
        if len(winners) == len(self.players) > 1:
            yield self.talk.line("result-all")
        elif not set(winners) & set(self.children):
            yield self.talk.line("result-friend", players=names, count=len(winners))
        elif winners == (self.only_child,):
            yield self.talk.line("result-you", player=names)
        else:
            yield self.talk.line("result-children", players=names, count=len(winners))

    def scene(self, state: State) -> Scene:
        turn = self.game.turn(state)
        winners = self.game.winners(state) if turn is None else ()
        badges = tuple(
            Badge(each.name, each.picture, self.status(state, seat), seat == turn, seat in winners)
            for seat, each in enumerate(self.players)
        )
        viewer = turn if turn in self.children else self.only_child
        title = self.talk.locale.text(f"{self.setup.game}-title")
        return Scene(title, badges, tuple(self.rows(state, viewer)), self.picture)

    def options(self, kind: type[Options], **settled: object) -> Options:
        """The game's options as they were chosen, with those that the host settles itself."""
        return msgspec.convert({**self.setup.options, **settled}, kind)

    def name(self, seat: Seat) -> Words:
        return self.players[seat].words

    def player_term(self, seat: Seat) -> Term:
        return name_term(self.name(seat), str(seat))

    def friend_says(self, seat: Seat, message: str, /, **values: Value) -> Line:
        """A line in a friend's own voice. In writing, it starts with their name."""
        words = self.talk.line(message, **values).words
        written = self.talk.locale.text(
            "friend-says", player=self.players[seat].name, text=words.written
        )
        return Line(Words(written, words.spoken), voice=self.friends.index(seat) + 1)

    def best_move(self, state: State, seat: Seat) -> Move:
        """What "choose for me" plays."""
        return self.game.choose(self.game.view(state, seat), Level.CLEVER, self.talk.chance)

    def ask(self, state: State, seat: Seat, request: Request) -> Script[Answer]:
        """Ask a child something, with all the commands of a game. May raise UndoError."""

        def telling(lines: Callable[[], Iterable[Line]]) -> Callable[[Intent], Script[None]]:
            return lambda _: self.confide(state, seat, lines())

        asides = {
            "cards": telling(lambda: self.hand(state, seat)),
            "hint": telling(lambda: self.hint(state, seat)),
            "score": telling(lambda: self.score(state)),
            "rules": telling(self.rules),
            "turn": telling(lambda: [self.talk.line("turn-is", player=self.name(seat))]),
        }
        in_game = replace(
            request,
            question=replace(
                request.question, player=seat, secret=request.question.secret and self.secret
            ),
            commands=(*request.commands, *GAME_COMMANDS),
            asides={**asides, **request.asides},
            recap=lambda: [*self.recap(state), self.talk.line("turn-is", player=self.name(seat))],
        )
        answer = yield from ask(self.talk, in_game)
        if answer.intent.name == "undo":
            raise UndoError
        return answer

    def confide(self, state: State, seat: Seat, lines: Iterable[Line]) -> Script[None]:
        """Say what a child asked to hear. With secret hands, the others first cover their ears."""
        lines = list(lines)
        if not self.secret or all(line.only_for is None for line in lines):
            yield from lines
            return
        yield self.talk.line("cover-ears", player=self.name(seat))
        self.talk.audience = Audience(frozenset({seat}))
        yield self.scene(state)
        yield from lines
        self.talk.audience = self.audience
        yield self.scene(state)
        yield self.talk.line("uncover-ears")
