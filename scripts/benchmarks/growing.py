"""Universes Battle from the menu, game after game, as it grows with one to three children.

The children say only what the game has just said. Time is counted from the words: rendering every
sentence would take hours, so the system's voice is timed on a sample of them.
"""

from __future__ import annotations

import random
import statistics
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from voicegame.decks import built_in_deck
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Chime, Effect, Line, Option, Question, Record
from voicegame.dialogue.inputs import Chosen
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu
from voicegame.dialogue.talk import Talk
from voicegame.language.grammar import Intent
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.storage.profiles import Roster
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import open_voice

from .lengths import RECOGNITION_SECONDS, THINKING_SECONDS, Stopwatch
from .playmate import no_practice
from .spoken_game import system_voices

COLUMNS = (
    "Children",
    "Largest universe",
    "Games",
    "Minutes: median (10th to 90th percentile)",
    "Within 8 to 15",
    "First universe: median minutes",
    "Within 5",
    "Ties",
    "Median words",
    "Seconds a request",
)
GAMES_OF_A_FAMILY = 24
BANDS = (range(4, 8), range(8, 12), range(12, 16))
_NAMES = ("Sam", "Emma", "Tom")
_SENTENCES_TIMED = 60
_CHIME_SECONDS, _ANSWER_SECONDS = 0.4, 1.0


@dataclass
class Game:
    """What the children heard, and when."""

    sizes: list[int] = field(default_factory=list)
    turns: list[list[Effect]] = field(default_factory=list)
    """All that came between two answers."""

    def lines(self) -> list[Line]:
        return [effect for turn in self.turns for effect in turn if isinstance(effect, Line)]

    def records(self, event: str) -> list[Any]:
        effects = (effect for turn in self.turns for effect in turn)
        return [e.details for e in effects if isinstance(e, Record) and e.event == event]

    def words(self) -> list[int]:
        return [sum(map(_words, turn)) for turn in self.turns]

    @property
    def is_tied(self) -> bool:
        return len(self.records("game_over")[0]["winners"]) > 1

    def minutes(self, word_seconds: float, *, until: Chime = Chime.WIN) -> float:
        seconds = 0.0
        for effect in (effect for turn in self.turns for effect in turn):
            if effect is until:
                break
            seconds += word_seconds * _words(effect)
            seconds += _CHIME_SECONDS * isinstance(effect, Chime | Question)
            if isinstance(effect, Question):
                seconds += THINKING_SECONDS + _ANSWER_SECONDS + RECOGNITION_SECONDS
        return seconds / 60

    def first_universe(self, word_seconds: float) -> float:
        return self.minutes(word_seconds, until=Chime.BUILD)


def _words(effect: Effect) -> int:
    words = effect.words.spoken.split() if isinstance(effect, Line) else []
    return sum(any(map(str.isalnum, word)) for word in words)


def _answer(question: Question, turn: Sequence[Effect], chance: random.Random) -> Intent:
    """What was named just before the question. Failing that, a hint for a card, or else a guess."""
    options: Sequence[Option] = question.options
    before = [e.words.written.casefold() for e in turn if isinstance(e, Line)][-2:-1]
    named = [option for option in options if option.label.written.casefold() in "".join(before)]
    if named or options[0].intent.name == "ask":
        options = named
    return chance.choice(options).intent if options else Intent("hint")


def games(talk: Talk, children: int, game: str = "universes") -> Iterator[Game]:
    """One after another, from the menu."""
    roster, chance = Roster(), random.Random(talk.chance.random())
    for name in _NAMES[:children]:
        roster = roster.adding([roster.called(name)])
    plan, extras = Plan(built_in_deck, roster.children), MenuExtras(None, dict, no_practice)
    conversation = Conversation(talk, menu(talk, plan, extras, ask_language=False))
    turn, played = list(conversation.start()), Game()
    while question := conversation.question:
        names = [option.intent.name for option in question.options]
        if game in talk.unfinished:
            intent = _answer(question, turn, chance)
        else:
            intent = Intent.of("game", game=game) if "game" in names else question.options[0].intent
        turn = list(conversation.handle(Chosen(question.id, intent)))
        if saved := talk.unfinished.get(game):
            played.sizes = [len(each["cards"]) for each in saved.state.get("universes", ())]
        if saved or played.turns:
            played.turns.append(turn)
        if played.turns and not saved:
            yield played
            played = Game()


def word_seconds(locale: Locale, lines: Sequence[Line]) -> float:
    sample = random.Random(0).sample(lines, _SENTENCES_TIMED)
    with closing(open_voice(locale, system_voices()[locale.code])) as voice:
        return Stopwatch(voice, locale).seconds(sample) / sum(map(_words, sample))


def figures(timed: Sequence[tuple[Game, float]]) -> list[str]:
    """Each game comes with the seconds that a word takes in its language."""
    played = [game for game, _ in timed]
    lengths = [game.minutes(pace) for game, pace in timed]
    firsts = [game.first_universe(pace) for game, pace in timed]
    deciles = statistics.quantiles(lengths, n=10, method="inclusive")
    return [
        str(len(played)),
        f"{deciles[4]:.1f} ({deciles[0]:.1f} to {deciles[8]:.1f})",
        f"{statistics.mean(8 <= minutes <= 15 for minutes in lengths):.0%}",
        f"{statistics.median(firsts):.1f}",
        f"{statistics.mean(minutes <= 5 for minutes in firsts):.0%}",
        f"{statistics.mean(game.is_tied for game in played):.0%}",
        f"{statistics.median(count for game in played for count in game.words()):.0f}",
        f"{60 * sum(lengths) / sum(len(game.records('move')) for game in played):.1f}",
    ]


def rows() -> Iterator[list[str]]:
    """For each number of children, one family plays in each language."""
    paces: dict[str, float] = {}
    for children in (1, 2, 3):
        timed: list[tuple[Game, float]] = []
        for seed, locale in enumerate(map(load_locale, languages())):
            played = list(
                islice(games(Talk(locale, Settings(), seed), children), GAMES_OF_A_FAMILY)
            )
            if locale.code not in paces:
                paces[locale.code] = word_seconds(locale, [x for g in played for x in g.lines()])
            timed += ((game, paces[locale.code]) for game in played)
        for band in BANDS:
            if len(some := [each for each in timed if max(each[0].sizes) in band]) > 1:
                yield [str(children), f"{band[0]} to {band[-1]}", *figures(some)]
