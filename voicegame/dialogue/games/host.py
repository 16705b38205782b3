"""What a game must provide to be played aloud, and what all games share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, Literal, TypeVar

import msgspec

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.leaving import UNDO, Leaving
from voicegame.dialogue.asking.request import Answer, Request
from voicegame.dialogue.effects import Effect, Line
from voicegame.dialogue.games.coach import Coach
from voicegame.dialogue.games.pictures import Pictures
from voicegame.dialogue.games.tablets import kept_for, owner_of
from voicegame.dialogue.replies.friends import Mood, friend_line, in_character
from voicegame.dialogue.replies.remarks import games_played, name_of, reply, subject
from voicegame.dialogue.scene import Deed, Moment
from voicegame.dialogue.talk import Audience, Script, Talk
from voicegame.games.base import (
    Event,
    Game,
    GameOptions,
    Level,
    Move,
    Seat,
    State,
    Step,
    View,
    chance_at,
)
from voicegame.language.grammar import Intent, Term
from voicegame.language.intents import Scope, commands
from voicegame.language.locale import Value
from voicegame.language.spoken_text import Words
from voicegame.storage.profiles import name_term
from voicegame.storage.saves import Setup

Options = TypeVar("Options", bound=GameOptions)

_MOVES_FOR_A_FEELING = 3


class Host(ABC, Generic[State, Move, View]):
    """Puts one game into words. All that must outlive a move is in the game's state.

    The locales give each game the messages "NAME-title" and "menu-about-NAME", and its names
    under [terms.game].
    """

    game: Game[State, Move, View]
    seats: ClassVar[range]
    options_type: ClassVar[type[GameOptions]]
    pictures_type: ClassVar[type[Pictures[Any]]]
    deck_use: ClassVar[Literal["always", "optional", "never"]] = "never"
    """Whether the game is played with a deck of words."""
    full_game_is_long: ClassVar[bool] = False
    """If so, the menu suggests the quick game."""
    hides_hands: ClassVar[bool] = False
    """Whether children keep their cards from each other, when tablets let them."""

    def __init__(self, talk: Talk, setup: Setup) -> None:
        self.talk = talk
        self.setup = setup
        self.players = setup.players
        self.children = [seat for seat, each in enumerate(self.players) if each.level is None]
        self.friends = [seat for seat, each in enumerate(self.players) if each.level is not None]
        self.only_child = self.children[0] if len(self.children) == 1 else None
        """The child who can be called "you" at any time, if there is just one."""
        self.on_tablets = talk.tablets is not None and self.hides_hands and len(self.children) > 1
        self.secret = self.on_tablets or (setup.secret and len(self.children) > 1)
        self.audience = Audience(frozenset(() if self.secret else self.children))
        self.pictures = self.pictures_type(talk.locale, setup, self.game, secret=self.secret)
        self.coach = Coach(talk, setup)
        self._feelings: Counter[tuple[Seat, Mood]] = Counter()

    @abstractmethod
    def deal(self) -> Step[State]:
        """Start a game, or raise SetupError."""

    @abstractmethod
    def opening(self, state: State) -> Iterable[Effect]:
        """The welcome. For a newcomer, it teaches just enough for the first turn."""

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
    def refused(self, state: State, seat: Seat, move: Move, reason: str) -> Iterable[Effect]:
        """Explain why the rules refuse a move."""

    @abstractmethod
    def hand(self, state: State, seat: Seat) -> Iterable[Line]:
        """Answer "my cards"."""

    @abstractmethod
    def hint(self, state: State, seat: Seat) -> Iterable[Effect]:
        """Tell a child what they could play."""

    @abstractmethod
    def score(self, state: State) -> Iterable[Line]:
        """How everyone stands. It is also said at the end, before the winners."""

    @classmethod
    def usual_friends(cls, children: int) -> int:
        return int(children < 2)

    @classmethod
    def most_children(cls) -> int:
        return cls.seats[-1]

    def suited_options(self) -> dict[str, bool | int]:
        """What the menu chooses for these children, going by `coach.level`."""
        return {}

    def growth(self, state: State, seat: Seat) -> int:
        """By how many levels a finished game moves a child."""
        return 1 if seat in self.game.winners(state) else -1

    def held(self, state: State, seat: Seat) -> Collection[str] | None:
        """The cards that a child may be told they have. None if the game has no such hand."""
        return None

    def side(self, seat: Seat) -> Sequence[Seat]:
        """Those who share a child's cards, the child among them."""
        return [seat]

    def asks_a_child(self, state: State, move: Move) -> bool:
        """Whether a friend's move is first put to a child, by `put_to_child`."""
        return False

    def put_to_child(self, state: State, seat: Seat, move: Move) -> Script[None]:
        """The child plays their part in a friend's move. It does not change the move."""
        yield from ()

    def recap(self, state: State) -> list[Line]:
        """Where things stand, after a pause or on resuming."""
        return list(self.score(state))

    def friend_begins(self, state: State, seat: Seat) -> Iterable[Line]:
        """A friend is known by its voice, so its turn is only announced if there are several."""
        if len(self.friends) > 1:
            yield self.talk.line("friends-turn", player=self.name(seat))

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
        if self.friends and len(winners) < len(self.players):
            friend = next((seat for seat in self.friends if seat in winners), self.friends[0])
            mood: Mood = "wins" if friend in winners else "loses"
            yield in_character(self.talk, self.players[friend].name, mood)

    def options(self, kind: type[Options], **settled: object) -> Options:
        """The game's options as they were chosen, with those that the host settles itself."""
        return msgspec.convert({**self.setup.options, **settled}, kind)

    def whispers_to(self, seat: Seat) -> bool:
        """Whether a child's secrets go to their own tablet just now."""
        return self.secret and self.talk.has_tablet(seat)

    def tell(self, events: Sequence[Event], state: State) -> Iterator[Effect]:
        """Narrate what all may know, and then to each tablet what its child alone saw.

        So `narrate` may be called more than once for a move, and must store nothing.
        """
        saw = [s for s in self.children if self.on_tablets and any(e.only_for == s for e in events)]
        known = [event for event in events if self.talk.audience.may_know(event.only_for)]
        yield from (each for each in self.narrate(known, state) if owner_of(each) not in saw)
        for seat in saw:
            with self.talk.apart(seat):
                told = list(self.narrate([e for e in events if e.only_for in (None, seat)], state))
            yield from (each for each in told if owner_of(each) == seat)

    def name(self, seat: Seat) -> Words:
        return self.players[seat].words

    def player_term(self, seat: Seat) -> Term:
        return name_term(self.name(seat), str(seat))

    def friend_says(self, seat: Seat, message: str, /, **values: Value) -> Line:
        return friend_line(self.talk, self.players[seat].name, message, **values)

    def friend_feels(self, seat: Seat, mood: Mood) -> Iterator[Line]:
        """A friend's own exclamation. It is funnier for not coming every time."""
        self._feelings[seat, mood] += 1
        if self._feelings[seat, mood] % _MOVES_FOR_A_FEELING == 1:
            yield in_character(self.talk, self.players[seat].name, mood)

    def your_turn(self, seat: Seat) -> Line:
        return replace(self.talk.line("your-turn", player=self.name(seat)), cue=True)

    def tally(self, message: str, counts: Iterable[int]) -> Line:
        """Everyone's count in one sentence, from the messages MESSAGE-you and MESSAGE-of."""
        parts = (self._count(message, seat, count) for seat, count in enumerate(counts))
        return self.talk.line("tally", counts=self.talk.locale.join(parts))

    def _count(self, message: str, seat: Seat, count: int) -> Words:
        who = "you" if seat == self.only_child else "of"
        return self.talk.locale.words(f"{message}-{who}", player=self.name(seat), count=count)

    def best_move(self, state: State, seat: Seat) -> Move:
        """What a hint points to and "choose for me" plays: the same each time that it is asked."""
        view = self.game.view(state, seat)
        return self.game.choose(view, Level.CLEVER, chance_at(self.setup.seed, repr(view)))

    def ask(self, state: State, seat: Seat, request: Request) -> Script[Answer]:
        """Ask a child something, with all the commands of a game. To undo raises Leaving."""

        def telling(lines: Callable[[], Iterable[Effect]]) -> Callable[[Intent], Script[None]]:
            return lambda _: self.confide(state, seat, lines())

        own_name = self.players[seat].name
        asides: dict[str, Callable[[Intent], Iterable[Effect]]] = {
            "cards": lambda _: self.confide(state, seat, self.hand(state, seat), shown=True),
            "hint": telling(lambda: self.hint(state, seat)),
            "score": telling(lambda: self.score(state)),
            "rules": telling(self.rules),
            "turn": telling(lambda: [self._whose_turn(state, seat)]),
            "count": lambda _: self.how_many(state),
            "have": lambda remark: self.confide(state, seat, self._has(state, seat, remark)),
            "where": lambda remark: self.confide(state, seat, self.where(state, seat, remark)),
            "spell-name": lambda _: reply(self.talk, Intent.of("spell", player=own_name)),
            "played": lambda _: [games_played(self.talk, self.players[seat].child)],
            "quarrel": lambda _: [self.talk.line("remark-quarrel"), self._whose_turn(state, seat)],
            "long": lambda _: [self.talk.line("remark-long"), *self.score(state)],
            "hard": lambda _: self._make_easier(state, seat),
            "easy": lambda _: [*self.coach.too_easy(seat), self.talk.line("remark-harder")],
        }
        secret = request.question.secret and self.secret
        rows = self.pictures.scene(state).rows if self.secret else ()
        in_game = replace(
            request,
            question=replace(
                request.question,
                player=seat,
                secret=secret,
                hand=tuple(row for row in rows if row.only_for == seat),
            ),
            commands=(*request.commands, *commands(Scope.IN_A_GAME)),
            asides={**asides, **request.asides},
            remarks=("about", "spell", "count", *request.remarks),
            recap=lambda: [*self.recap(state), self._whose_turn(state, seat)],
        )
        answer = yield from ask(self.talk, in_game)
        if answer.intent.name == UNDO.name:
            raise Leaving(UNDO)
        if answer.helped and self.game.turn(state) == seat:
            yield from self.coach.trouble(seat)
        return answer

    def how_many(self, state: State) -> Iterator[Line]:
        """Answer "how many cards?"."""
        counts = [self.pictures.standing(state, each)[0] for each in range(len(self.players))]
        if None in counts:
            yield from self.score(state)
        else:
            yield self.tally("cards", (count or 0 for count in counts))

    def _has(self, state: State, seat: Seat, remark: Intent) -> Iterator[Line]:
        talk, held, card = self.talk, self.held(state, seat), subject(self.talk, remark)
        player = remark.get("player")
        if player and not remark.get("thing"):
            card = None
        if player not in (None, *(self.players[each].name for each in self.side(seat))):
            yield talk.line("remark-no-peeking")
        elif held is None or card is None or not talk.topics.is_card(card):
            yield from self.hand(state, seat)
        else:
            message = "remark-you-have" if card in held else "remark-you-lack"
            yield talk.aside(seat, message, card=name_of(talk, card))

    def where(self, state: State, seat: Seat, remark: Intent) -> Iterator[Line]:
        """Answer "where is the cow?"."""
        card = remark.get("thing") or ""
        if card in (self.held(state, seat) or ()):
            yield self.talk.aside(seat, "remark-you-have", card=name_of(self.talk, card))
        elif self.hides_hands:
            # Said to the whole room, it would tell that the child lacks the card.
            yield self.talk.aside(seat, "remark-where")
        else:
            yield self.talk.line("remark-where")

    def _make_easier(self, state: State, seat: Seat) -> Script[None]:
        yield self.talk.line("remark-easier")
        if self.game.turn(state) == seat:
            yield from self.confide(state, seat, self.hint(state, seat))
        yield from self.coach.too_hard(seat)

    def _whose_turn(self, state: State, asked: Seat) -> Line:
        seat = self.game.turn(state)
        if seat is None or seat == asked:
            return self.talk.line("turn-is", player=self.name(asked))
        return self.talk.line("turn-of", player=self.name(seat))

    def confide(
        self, state: State, seat: Seat, effects: Iterable[Effect], *, shown: bool = False
    ) -> Script[None]:
        """Say what a child asked to hear. With secret hands, the others first cover their ears."""
        effects = list(effects)
        if not self.secret or all(e.only_for is None for e in effects if isinstance(e, Line)):
            yield from effects
            return
        if self.whispers_to(seat):
            yield self.talk.line("tablets-just-for")
            yield from kept_for(seat, effects)
            return
        yield Moment(Deed.HIDES, by=seat)
        yield self.talk.line("cover-ears", player=self.name(seat))
        self.talk.audience = Audience(frozenset({seat}))
        if shown:
            yield self.pictures.scene(state)
        yield from effects
        self.talk.audience = self.audience
        yield self.pictures.scene(state)
        yield self.talk.line("uncover-ears")
