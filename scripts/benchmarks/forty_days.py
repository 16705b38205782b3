"""A simulated child comes back on each of 40 days, to a sitting that is set to 15 minutes.

Each day is a new start of the spoken menu, over the files that the day before has left. The clock
counts what is said, at the speed of the game's own voice, and three seconds for each answer.

    python -m scripts.benchmarks.forty_days en 1 2 10 40    prints those days' transcripts
"""

from __future__ import annotations

import os
import re
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from unittest.mock import patch

from voicegame.cli.context import context_in
from voicegame.cli.planning import menu_extras, new_talk, plan_of
from voicegame.decks import whole_deck
from voicegame.decks.lore import known_cards, lore_of
from voicegame.dialogue.effects import Effect, Line, Question, Record, Store
from voicegame.dialogue.menu.flow import menu
from voicegame.dialogue.menu.saves import playable
from voicegame.dialogue.sitting import Sitting
from voicegame.dialogue.stories.cast import as_words
from voicegame.frontends.launch import Launch
from voicegame.language.episodes import episodes
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.storage.saves import last_save, let_go
from voicegame.storage.world import World
from voicegame.synthesis.voice import open_voice

from .lengths import RECOGNITION_SECONDS, THINKING_SECONDS, Stopwatch
from .playmate import Child

COLUMNS = (
    "Language",
    "Child",
    "Days with something new",
    "With a new episode",
    "With a new place",
    "With new cards",
    "New riddles on day 10",
    "New lines on day 10",
    "New lines on day 40",
    "Day by which all six friends had played",
    "Minutes: median (least to most)",
    "Median words between answers, stories aside",
)
DAYS, MINUTES = 40, 15
HABITS = {"takes what is offered": (), "riddles, then only universes": ("riddles", "universes")}
"""The games that a child asks for, in order. The last is played again and again."""

_TAKES_A_SUGGESTION = 0.75
_GREETINGS_IN_A_VISIT = 3
_EPISODES_TIMED = 2


@dataclass
class Day:
    """What one sitting held."""

    transcript: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    words: list[int] = field(default_factory=list)
    """Between each two answers, outside the story."""
    seconds: float = 0
    world: World = field(default_factory=World)

    def those(self, event: str, detail: str) -> set[object]:
        return {record.details[detail] for record in self.records if record.event == event}


class Regular(Child):
    """In a game, it plays as the child who cannot read. Between games, it follows its habits."""

    def __init__(self, language: str, seed: int, habits: Sequence[str], speed: float) -> None:
        self.day, self.speed, self.habits = Day(), speed, list(habits)
        self.greetings = 0
        launch, context = Launch(players="Sam", language=language, seed=seed), context_in(language)
        talk, saved = new_talk(launch, context), last_save(context.warn, playable)
        talk.sitting = Sitting(MINUTES, lambda: self.day.seconds)
        offered = saved if saved and saved.name == context.settings.last_game else None
        extras, self.warn = menu_extras(context, offered), context.warn
        script = menu(talk, plan_of(launch, context), extras, ask_language=False)
        super().__init__(talk, script, seed)

    def _listen(self, effects: Sequence[Effect]) -> None:
        super()._listen(effects)
        for store in (effect for effect in effects if isinstance(effect, Store)):
            store.document.store(self.warn)
        written = [line.words.written for line in self.lines]
        self.day.lines += written
        self.day.transcript += written
        self.day.seconds += sum(len(line.words.spoken) for line in self.lines) / self.speed

    def play(self) -> Day:
        day, was_in_a_story = self.day, False
        while question := self.conversation.question:
            is_in_a_story = question.options[0].intent.name == "story-reply"
            day.words += [] if is_in_a_story or was_in_a_story else [self.words_heard]
            said, was_in_a_story = self._reply(question), is_in_a_story
            day.transcript.append(f"    > {said}")
            day.seconds += THINKING_SECONDS + RECOGNITION_SECONDS
            self.say(said)
        let_go()
        day.records, day.world = self.records, self.talk.roster.children[0].world
        return day

    def _reply(self, question: Question) -> str:
        options, phrase = question.options, self.talk.locale.phrase
        intents = {template.intent for template in question.grammar.templates}
        named = [option for option in options if option.utterance in self.lines[-1].words.spoken]
        if "list-games" in intents or "again" in intents:
            return self._next_activity(question)
        if "leave-world" in intents:
            self.greetings += "meet" in intents
            is_done = self.greetings > _GREETINGS_IN_A_VISIT
            self.greetings *= not is_done
            return phrase("leave-world") if is_done else (named or options)[0].utterance
        if "same-story" in intents and self.habits:
            return phrase("no")
        if self.talk.topics.game == "memory" and (hinted := _hinted(question, self.lines)):
            return self.chance.choice(hinted)
        if self.talk.topics.game or options[0].intent.name in ("yes", "quick-game"):
            return self.answer()
        return self.chance.choice(options).utterance

    def _next_activity(self, question: Question) -> str:
        games = {option.intent.get("game"): option.utterance for option in question.options}
        heard = " ".join(line.words.spoken for line in self.lines[-2:])
        named = [game for game, name in games.items() if game and name in heard]
        # The child has no printed cards.
        named = sorted(set(named) - {"real-cards"}, key=lambda game: heard.find(games[game]))
        if named and named[0] in ("story", "world") and self.chance.random() < _TAKES_A_SUGGESTION:
            return games[named[0]]
        if self.habits:
            game = self.habits.pop(0) if len(self.habits) > 1 else self.habits[0]
            return next(t.forms[0] for t in self.talk.locale.terms("game") if t.value == game)
        if question.options[0].intent.name == "yes":
            return self.talk.locale.phrase(self.chance.choice(("yes", "no")))
        return games[self.chance.choice(named)] if named else self.talk.locale.phrase("more")


def _hinted(question: Question, lines: Sequence[Line]) -> list[str]:
    """The places that a hint of Memory has just named."""
    named = re.findall(r"\d+", " ".join(line.words.written for line in lines[-2:]))
    return [n for option in question.options if (n := option.intent.get("number") or "") in named]


def voice_speed(locale: Locale) -> float:
    """In characters a second, breaths included."""
    first = list(episodes(locale).values())[:_EPISODES_TIMED]
    lines = [Line(as_words(locale, each.text)) for one in first for each in one.paragraphs]
    with closing(open_voice(locale)) as voice:
        seconds = Stopwatch(voice, locale).seconds(lines)
    return sum(len(line.words.spoken) for line in lines) / seconds


def live(language: str, habits: Sequence[str], speed: float, days: int = DAYS) -> list[Day]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, VOICEGAME_HOME=home):
        return [Regular(language, day, habits, speed).play() for day in range(days)]


def news(locale: Locale, days: Sequence[Day]) -> list[tuple[bool, bool, bool]]:
    """For each day, whether it had an episode, a place and cards that no day before had had."""

    def is_new(place: int, event: str, detail: str) -> bool:
        before = (day.those(event, detail) for day in days[:place])
        return bool(days[place].those(event, detail).difference(*before))

    cards = [sum(len(u.cards) for u in known_cards(locale, day.world.cards)) for day in days]
    return [
        (
            is_new(n, "story", "episode"),
            is_new(n, "visit", "place"),
            not n or cards[n] > cards[n - 1],
        )
        for n in range(len(days))
    ]


def new_lines(days: Sequence[Day], day: int, among: set[str] | None = None) -> tuple[int, int]:
    """How many of a day's lines no earlier day had word for word, and how many it had in all."""
    before = {line for earlier in days[: day - 1] for line in earlier.lines}
    lines = days[day - 1].lines if among is None else among.intersection(days[day - 1].lines)
    return sum(line not in before for line in lines), len(lines)


def riddles_of(locale: Locale) -> set[str]:
    cards = whole_deck(locale.code).cards
    return {riddle for card in cards for riddle in lore_of(locale, card).riddles}


def _row(locale: Locale, child: str, days: Sequence[Day]) -> list[object]:
    fresh, minutes = news(locale, days), [day.seconds / 60 for day in days]
    everyone = len(locale.terms("friend"))
    met_all = (n for n, day in enumerate(days, 1) if len(day.world.friends) == everyone)
    return [
        locale.code,
        child,
        f"{sum(map(any, fresh))} of {len(days)}",
        *map(sum, zip(*fresh, strict=True)),
        "{} of {}".format(*new_lines(days, 10, riddles_of(locale))),
        *(f"{new / lines:.0%}" for new, lines in (new_lines(days, 10), new_lines(days, DAYS))),
        next(met_all, "never"),
        f"{statistics.median(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f})",
        f"{statistics.median(count for day in days for count in day.words):.0f}",
    ]


def rows() -> Iterator[list[object]]:
    for locale in map(load_locale, languages()):
        speed = voice_speed(locale)
        for child, habits in HABITS.items():
            yield _row(locale, child, live(locale.code, habits, speed))


if __name__ == "__main__":
    code, *numbers = sys.argv[1:]
    lived = live(code, (), voice_speed(load_locale(code)), max(map(int, numbers)))
    for number in map(int, numbers):
        print(f"# Day {number}", *lived[number - 1].transcript, sep="\n", end="\n\n")
