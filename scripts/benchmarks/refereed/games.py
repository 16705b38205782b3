"""Whole refereed games, through the real conversation, with mishearings that it is sure of."""

from __future__ import annotations

import random
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from voicegame.decks import built_in_deck
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Effect, Line, Question, Record, Store
from voicegame.dialogue.games.registry import REAL_CARDS
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.dialogue.menu.flow import Plan, one_game
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import Value, languages, load_locale
from voicegame.language.spoken_text import Words
from voicegame.storage.profiles import Roster
from voicegame.storage.saves import SavedGame
from voicegame.storage.settings import Settings

from .alphabet import AlphabetChildren
from .children import NAMES, UNDO, Belief, Children, Said
from .universes import UniversesChildren

COLUMNS = (
    "Game",
    "Games",
    "Slips",
    "Mishearings",
    "Right result",
    "Statements",
    "Unfounded",
    "Hedged",
    "Hedged and false",
    "Turns out of step: median",
    "Most",
    "Median answers",
)
SLIPS, MISHEARINGS, NOTICED = 0.04, 0.06, 0.7
TABLES = (
    ("universes", 2, True, 250),
    ("universes", 3, True, 250),
    ("universes", 2, False, 30),
    ("universes", 3, False, 20),
    ("alphabet", 2, False, 150),
    ("alphabet", 3, True, 200),
    ("alphabet", 5, True, 100),
)
"""The game, its children, whether it is the quick one, and how many are played."""

_MOST_ANSWERS = 5000
_TURNS = ("universes-which-card", "referee-at-start")
_HEDGED = (
    "referee-holder",
    "referee-out",
    "referee-bowl-emptied",
    "referee-counts",
    "referee-one-left",
)
"""These say that they go by what the referee has heard or counted."""
_ECHOES = {
    "referee-given": {"give", "yes", "built", "which", "who"},
    "universes-not-given": {"go-fish", "no"},
    "referee-lucky": {"yes", "drew", "built", "which", "who"},
    "referee-unlucky": {"no", "built", "which", "who"},
    "universes-built": {"built", "which", "who", "yes"},
    "referee-no-cards": {"no-cards", "who"},
    "referee-recounted": {"recount", "so-many", "who"},
}
"""Any other statement only repeats an answer, which must be one of these."""


class NotingTalk(Talk):
    """It can tell which message a line was made of."""

    def __init__(self, language: str, seed: int) -> None:
        super().__init__(load_locale(language), Settings(), seed)
        self.sources: dict[Words, Said] = {}

    def peek(self, message: str, /, **values: Value) -> Line:
        line = super().peek(message, **values)
        written = {k: v.written if isinstance(v, Words) else str(v) for k, v in values.items()}
        self.sources[line.words] = Said(message, written)
        return line


@dataclass
class Outcome:
    is_right: bool = False
    answers: int = 0
    slips: int = 0
    mishearings: int = 0
    statements: int = 0
    hedged: list[bool] = field(default_factory=list)
    """Whether each was true."""
    unfounded: list[Said] = field(default_factory=list)
    """False before anything went wrong, or neither hedged nor the echo of an answer."""
    out_of_step: list[int] = field(default_factory=list)
    """For each time that the referee fell out of step, the turns that it took to get back."""
    messages: Counter[str] = field(default_factory=Counter)


class Table:
    """The children of one game, who follow all that the referee says and are sometimes misheard."""

    def __init__(
        self,
        game: str,
        players: int,
        language: str,
        seed: int,
        options: Mapping[str, int],
        slips: float,
    ) -> None:
        self.talk = NotingTalk(language, seed)
        self.outcome = Outcome()
        self.transcript: list[str] = []
        self.is_over = False
        self._kind = UniversesChildren if game == "universes" else AlphabetChildren
        self._seed, self._slips = seed, slips
        self._chance = random.Random(f"noticing/{seed}")
        self._children: Children | None = None
        self._belief: Belief = {}
        self._lines: list[Said] = []
        self._asked: tuple[Belief, str] = ({}, "")
        self._misheard: tuple[tuple[Belief, str], Intent] | None = None
        self._last_heard = ""
        self._astray = 0
        roster = Roster()
        for name in NAMES[:players]:
            roster = roster.adding([roster.called(name)])
        plan = Plan(
            built_in_deck, roster.children, seed=seed, options={**options, REAL_CARDS: True}
        )
        self.script: Script[None] = one_game(self.talk, plan, game)

    @property
    def children(self) -> Children:
        self._children = self._children or self._kind(self._belief, self._seed, self._slips)
        return self._children

    @property
    def prompt(self) -> str:
        return self._lines[-1].message

    def follow(self, effect: Effect) -> None:
        match effect:
            case Store(document=SavedGame(state=state)):
                self._belief = state
            case Line():
                self.transcript.append(effect.words.written)
                if said := self.talk.sources.get(effect.words):
                    self._lines.append(said)
                    self._judge(said)
            case Record(event="game_over", details={"winners": list(names)}):
                winners = [NAMES.index(name) for name in names]
                self.outcome.is_right = self.children.has_result(winners)
                self.outcome.slips, self.is_over = self.children.slips, True

    def _judge(self, said: Said) -> None:
        outcome = self.outcome
        outcome.messages[said.message] += 1
        if (is_true := self.children.is_true(said)) is None:
            return
        outcome.statements += 1
        outcome.hedged += [is_true] * (said.message in _HEDGED)
        is_founded = said.message in _HEDGED or self._last_heard in _ECHOES[said.message]
        if not is_founded or not (is_true or self.children.slips or outcome.mishearings):
            outcome.unfounded.append(said)

    def reply(self) -> Intent | None:
        """What the children say next. They repeat what was misheard, or ask to go back to it."""
        self._asked, misheard = (self._belief, self.prompt), self._misheard
        if misheard and misheard[0] == self._asked:
            return misheard[1]
        may_undo = misheard and UNDO.name not in (misheard[1].name, self._last_heard)
        if may_undo and self._chance.random() < NOTICED:
            return UNDO
        self._misheard = None
        if self.prompt in _TURNS:
            self._compare()
        return self.children.reply(self._lines, self._belief)

    def _compare(self) -> None:
        if not self.children.is_in_step(self._belief):
            self._astray += 1
        elif self._astray:
            self.outcome.out_of_step.append(self._astray)
            self._astray = 0

    def was_heard(self, meant: Intent | None, heard: Intent | None) -> None:
        self.outcome.answers += 1
        self._last_heard, self._lines = heard.name if heard else "", self._lines[-1:]
        if meant and not (heard and heard.covers(meant)):
            self.outcome.mishearings += 1
            self._misheard = self._asked, meant
        elif meant != UNDO or (self._misheard and self._misheard[1] == UNDO):
            self._misheard = None


def _misheard(meant: Intent, question: Question, chance: random.Random) -> Intent:
    """Any other answer, and most often one of the same kind: another card, or another name."""
    others = [option.intent for option in question.options if not meant.covers(option.intent)]
    alike = [intent for intent in others if intent.name == meant.name]
    return chance.choice(alike if alike and chance.random() < 0.7 else others or [meant])


def play(game: str, players: int, seed: int, *, quick: bool, faults: bool = True) -> Table:
    language = languages()[seed % len(languages())]
    table = Table(game, players, language, seed, {"quick": quick}, SLIPS * faults)
    conversation, chance = Conversation(table.talk, table.script), random.Random(f"ears/{seed}")
    effects = conversation.start()
    while table.outcome.answers < _MOST_ANSWERS:
        for effect in effects:
            table.follow(effect)
        if table.is_over or (question := conversation.question) is None:
            break
        heard = meant = table.reply()
        if meant and faults and chance.random() < MISHEARINGS:
            heard = _misheard(meant, question, chance)
        table.transcript.append(f"> {meant}" + (f", heard as {heard}" if heard != meant else ""))
        table.was_heard(meant, heard)
        given = (
            Heard(question.id, Guess(Decision.ACCEPT, (heard,))) if heard else Silence(question.id)
        )
        effects = conversation.handle(given)
    return table


def _row(title: str, outcomes: Sequence[Outcome]) -> list[object]:
    astray = [answers for each in outcomes for answers in each.out_of_step] or [0]
    return [
        title,
        len(outcomes),
        sum(each.slips for each in outcomes),
        sum(each.mishearings for each in outcomes),
        sum(each.is_right for each in outcomes),
        sum(each.statements for each in outcomes),
        sum(len(each.unfounded) for each in outcomes),
        sum(len(each.hedged) for each in outcomes),
        sum(each.hedged.count(False) for each in outcomes),
        f"{statistics.median(astray):.0f}",
        max(astray),
        f"{statistics.median(each.answers for each in outcomes):.0f}",
    ]


def rows() -> Iterator[list[object]]:
    """A thousand games with faults, and a fifth as many with none."""
    for faults in (True, False):
        for game, players, quick, games in TABLES:
            seeds = range(games if faults else games // 5)
            outcomes = [play(game, players, s, quick=quick, faults=faults).outcome for s in seeds]
            yield _row(f"{game}{' --quick' * quick}, {players} children", outcomes)
