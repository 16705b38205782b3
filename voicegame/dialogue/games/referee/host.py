"""What the referees share: they hold no cards, ask for what they lack, and can be overruled."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.leaving import UNDO, Leaving
from voicegame.dialogue.asking.request import Answer, Request
from voicegame.dialogue.effects import Earliest, Effect, Line, Option, Question
from voicegame.dialogue.games.coach import Coach
from voicegame.dialogue.games.host import Host
from voicegame.dialogue.games.universes.pictures import BOWL
from voicegame.dialogue.replies.remarks import reply
from voicegame.dialogue.scene import Tile
from voicegame.dialogue.signs import about
from voicegame.dialogue.talk import Script, Talk
from voicegame.games.base import Move, Seat, SetupError, State
from voicegame.language.grammar import Grammar, Intent, Term
from voicegame.storage.saves import Setup

CORRECTIONS = {
    "built": "🎉",
    "wrong-turn": "🔄",
    "no-cards": "👐",
    "has-cards": "✋",
    "bowl-empty": "🥣",
    "bowl-not-empty": BOWL,
    "wrong-top": "🔝",
    "recount": "🔢",
}
"""What children can tell the referee unasked, and the picture of its button."""


class RefereeHost(Host[State, Move, State]):
    """A move is what a child has said. It may take a question or two to make it whole."""

    def __init__(self, talk: Talk, setup: Setup) -> None:
        super().__init__(talk, replace(setup, secret=False))
        # Being at ease with the computer's cards says little of holding real ones.
        self.coach = Coach(talk, replace(setup, game=f"real-{setup.game}"))
        self.player_terms = [self.player_term(seat) for seat in range(len(self.players))]

    @classmethod
    def usual_friends(cls, children: int) -> int:
        return 0

    @abstractmethod
    def hear(self, state: State, seat: Seat, *, again: bool) -> Script[Intent]:
        """Put the question that the game is at."""

    @abstractmethod
    def settle(self, state: State, seat: Seat, intent: Intent) -> Script[Move | None]:
        """The move that an answer stands for, or None if the question must be put again."""

    def turn(self, state: State, seat: Seat, *, again: bool) -> Script[Move]:
        while True:
            intent = yield from self.hear(state, seat, again=again)
            try:
                if (move := (yield from self.settle(state, seat, intent))) is not None:
                    return move
            except Leaving as leaving:
                leaving.only(UNDO.name)
                yield self.talk.line("undone")
            again = False

    def check_table(self) -> None:
        """Raise SetupError unless there are enough hands to hold the cards."""
        if self.friends:
            raise SetupError("real-friends")
        if len(self.players) not in self.seats:
            raise SetupError("real-players", least=self.seats[0], most=self.seats[-1])

    def growth(self, state: State, seat: Seat) -> int:
        return 0

    def ask(self, state: State, seat: Seat, request: Request) -> Script[Answer]:
        """Only the children can see the cards, so "choose for me" gets a hint."""

        def hint(intent: Intent) -> Iterable[Effect]:
            return request.asides.get("hint", lambda _: self.hint(state, seat))(intent)

        answers = {template.intent for template in request.question.grammar.templates}

        def turn(_: Intent) -> Iterator[Line]:
            yield self.talk.line("turn-of", player=self.name(self.game.turn(state) or 0))
            if "wrong-turn" in answers:
                yield self.talk.line("referee-if-wrong-turn")

        asides = {
            "turn": turn,
            "choose": lambda intent: [self.talk.line("referee-cannot-choose"), *hint(intent)],
            "have": lambda remark: self.where(state, seat, remark),
            "complain": lambda remark: [
                *reply(self.talk, remark),
                self.talk.line("referee-if-wrong"),
            ],
            "see": lambda _: [self.talk.line("referee-cannot-see")],
            **request.asides,
        }
        if "built" not in answers:
            asides["built"] = lambda _: [self.talk.line("referee-first-this")]
        return super().ask(state, seat, replace(request, asides=asides))

    def put(
        self, state: State, seat: Seat, prompt: Line, question: Question, *help: Line
    ) -> Script[Intent]:
        """A plain question, for which the only hint is how to answer it."""
        lines = help or [self.talk.line("referee-look")]
        listed = [option.intent for option in question.options]
        request = Request([prompt], question, help, listed[:3], asides={"hint": lambda _: lines})
        return (yield from self.ask(state, seat, request)).intent

    def agrees(self, state: State, seat: Seat, prompt: Line, *shown: Tile) -> Script[bool]:
        question = replace(yes_or_no(self.talk, about(*shown)), earliest=Earliest.AT_END)
        return (yield from self.put(state, seat, prompt, question)).name == "yes"

    def who(
        self, state: State, seat: Seat, message: str, among: Sequence[Seat], /, **values: str
    ) -> Script[Seat]:
        """The referee cannot tell voices apart. The message is given `players`, to name them."""
        if len(among) == 1:
            return among[0]
        names = self.talk.locale.join(map(self.name, among), "list-or")
        prompt = self.talk.line(message, players=names, **values)
        # "Me" is listened for, so that it is not taken for a name that sounds like it.
        while not (said := (yield from self.put(state, seat, prompt, self.naming(among)))).slots:
            yield self.talk.line("referee-say-name")
        return int(said.get("player") or 0)

    def naming(self, among: Sequence[Seat]) -> Question:
        options = tuple(
            Option(Intent.of("who", player=str(each)), self.name(each), self.players[each].picture)
            for each in among
        )
        return Question(options, self.talk.locale.grammar(["who", "me"], player=self.player_terms))

    def named(self, state: State, seat: Seat, intent: Intent, message: str) -> Script[Seat]:
        """The player whom a correction is about, who is asked for if it did not say."""
        if player := intent.get("player") or intent.get("whose"):
            return int(player)
        return (yield from self.who(state, seat, message, self.children))

    def sign(self, correction: str) -> Tile:
        return Tile(self.talk.locale.text(f"option-{correction}"), CORRECTIONS[correction])

    def corrections(self, *names: str, **terms: Sequence[Term]) -> Grammar:
        locale = self.talk.locale
        whose = [
            Term(term.value, tuple(locale.text("referee-whose", player=n) for n in term.forms))
            for term in self.player_terms
        ]
        grammar = locale.grammar(names, player=self.player_terms, whose=whose, **terms)
        return grammar.with_unusual(names)

    def correction_options(self, *names: str) -> Iterator[Option]:
        group = self.talk.locale.text("referee-corrections")
        return (replace(self.talk.option(name, CORRECTIONS[name]), group=group) for name in names)

    def counted(self, counts: Iterable[int]) -> Line:
        """Everyone's cards, as no more than the referee's own count."""
        locale = self.talk.locale
        parts = (
            locale.words("cards-of", player=self.name(s), count=n) for s, n in enumerate(counts)
        )
        return self.talk.line("referee-counts", counts=locale.join(parts))
