"""A child who cannot read plays by typed speech: how much the game says, and what it answers."""

from __future__ import annotations

import random
import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

from voicegame.decks import built_in_deck
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Effect, Line, Question, Record
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.inputs import Heard
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu, one_game
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Grammar, Guess
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.storage.profiles import Roster
from voicegame.storage.settings import Settings

from .remarks import Labelled, Outcome, held_out

WORD_COLUMNS = ("Game", "Started by", "Language", "Median words", "95th percentile")
REMARK_COLUMNS = ("Language", "Lot", "Sentences", *map(str.capitalize, Outcome), "Cruel", "Moves")
GAMES_OF_EACH = 5

_QUOTED = re.compile(r'"([^"]+)"|«\s*([^»]+?)\s*»')
_WORD = re.compile(r"\w[\w'’-]*")


def quoted(text: str) -> list[str]:
    """The phrases that a line tells the child to say."""
    return [english or french for english, french in _QUOTED.findall(text)]


class Child:
    """Says only what the game has just said, a number, or yes. Each is heard as if spoken."""

    def __init__(self, talk: Talk, script: Script[None], seed: int) -> None:
        self.talk = talk
        self.conversation = Conversation(talk, script)
        self.chance = random.Random(seed)
        self.lines: list[Line] = []
        """What the game has said since the last answer."""
        self.records: list[Record] = []
        self._listen(self.conversation.start())

    def _listen(self, effects: Sequence[Effect]) -> None:
        self.lines = [effect for effect in effects if isinstance(effect, Line)]
        self.records += [effect for effect in effects if isinstance(effect, Record)]

    @property
    def heard(self) -> str:
        return " ".join(line.words.written for line in self.lines)

    @property
    def words_heard(self) -> int:
        return sum(len(_WORD.findall(line.words.spoken)) for line in self.lines)

    def count(self, event: str) -> int:
        return sum(record.event == event for record in self.records)

    def say(self, text: str) -> Guess:
        question = self.conversation.question
        if question is None:
            raise RuntimeError("the program has ended")
        guess = understand(text, question.grammar)
        self._listen(self.conversation.handle(Heard(question.id, guess)))
        return guess

    def answer(self) -> str:
        """With nothing to go on, the child asks for a hint."""
        question, locale = self.conversation.question, self.talk.locale
        told = [phrase for line in self.lines[-2:] for phrase in quoted(line.words.written)]
        if question and (usable := self._usable(question) or told):
            return self.chance.choice(usable)
        return locale.phrase("hint")

    def _usable(self, question: Question) -> list[str]:
        names = [option.intent.name for option in question.options]
        if "yes" in names or "quick-game" in names or names == ["turn-over"]:
            return [self.talk.locale.phrase("yes")]
        if "go-fish" in names:
            return [self.talk.locale.phrase(name) for name in ("yes", "no")]
        if "children" in names:
            return ["1"]
        if numbers := [n for option in question.options if (n := option.intent.get("number"))]:
            return numbers
        last = " ".join(line.words.written for line in self.lines[-3:])
        return [
            name
            for option in question.options
            for name in {option.label.written, option.utterance, option.label.written.split()[0]}
            if re.search(rf"(?<![\w']){re.escape(name)}(?![\w'])", last, re.I)
            and (name.isupper() or name in (option.label.written, option.utterance))
        ]


def no_practice(talk: Talk, *_: object) -> Script[None]:
    yield talk.line("menu-letters")


def newcomer(locale: Locale, game: str, seed: int, *, by_menu: bool) -> Child:
    """A child at the first question of their first game, with the usual friends."""
    talk = Talk(locale, Settings(), seed)
    plan = Plan(built_in_deck, [Roster().called("Sam")], seed=seed)
    if not by_menu:
        return Child(talk, one_game(talk, plan, game), seed)
    extras = MenuExtras(None, dict, no_practice)
    child = Child(talk, menu(talk, plan, extras, ask_language=False), seed)
    child.say(next(term.forms[0] for term in locale.terms("game") if term.value == game))
    while not talk.unfinished:
        child.say(child.answer())
    return child


def words_between_answers(child: Child) -> Iterator[int]:
    """From the welcome to the result."""
    yield child.words_heard
    while not child.count("game_over"):
        child.say(child.answer())
        yield child.words_heard


def median_and_95th(counts: Sequence[int]) -> tuple[float, float]:
    return statistics.median(counts), statistics.quantiles(counts, n=20, method="inclusive")[-1]


def word_rows() -> Iterator[list[str]]:
    for game in HOSTS:
        for by_menu in (True, False):
            for locale in map(load_locale, languages()):
                children = (
                    newcomer(locale, game, s, by_menu=by_menu) for s in range(GAMES_OF_EACH)
                )
                counts = [count for child in children for count in words_between_answers(child)]
                figures = (f"{figure:.0f}" for figure in median_and_95th(counts))
                yield [game, "the menu" if by_menu else "`play`", locale.code, *figures]


def _at_own_turn(locale: Locale, game: str) -> Grammar:
    child = newcomer(locale, game, 0, by_menu=False)
    while (question := child.conversation.question) and question.wait is not None:
        child.say(child.answer())
    assert question
    return question.grammar


def remark_figures(locale: Locale, remarks: Sequence[Labelled]) -> Counter[str]:
    """How many had each outcome, were cruel, or made a move, at a child's turn in each game."""
    grammars, counts = [_at_own_turn(locale, game) for game in HOSTS], Counter[str]()
    for remark, grammar in zip(remarks, cycle(grammars)):
        guess = understand(remark.text, grammar)
        counts[remark.outcome(guess)] += 1
        counts["cruel"] += remark.is_cruel(guess)
        counts["moves"] += remark.makes_a_move(guess)
    return counts


def remark_rows() -> Iterator[list[str]]:
    for locale in map(load_locale, languages()):
        for lot, is_in_need in (("a child in need", True), ("other remarks", False)):
            remarks = [each for each in held_out(locale.code) if each.is_in_need == is_in_need]
            counts = remark_figures(locale, remarks)
            figures = (len(remarks), *(counts[each] for each in (*Outcome, "cruel", "moves")))
            yield [locale.code, lot, *map(str, figures)]
