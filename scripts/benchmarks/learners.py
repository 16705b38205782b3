"""Simulated children who start with no letters and practise five days a week, with the page.

They go through the real conversation and scheduler. Each remembers an item better for every time
that it comes up, and forgets it with the days. They say nothing about how real children learn.
"""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import product

from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Effect, Question, Record
from voicegame.dialogue.inputs import Chosen, Input, Silence, Typed
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.view import choice_intent
from voicegame.dialogue.talk import Talk
from voicegame.language.grammar import Intent
from voicegame.language.locale import languages, load_locale
from voicegame.learning.knowledge import Knowledge
from voicegame.learning.material import Material
from voicegame.learning.report import Report
from voicegame.learning.scheduler import USUAL_EXERCISES, Lesson
from voicegame.learning.skills import SKILL_OF, Skill
from voicegame.learning.tasks import Task
from voicegame.storage.profiles import Roster
from voicegame.storage.progress import Exercise, Journal, Outcome, Progress
from voicegame.storage.settings import Settings

WITH_A_PAGE = Lesson(
    exercises=(*USUAL_EXERCISES, Exercise.SHOWN, Exercise.READ, Exercise.SENTENCES)
)
COLUMNS = (
    "Learner",
    "First word",
    "First sentence",
    "Most things open",
    "New texts in sessions 76 to 80",
    "Last step",
    "Words read",
)
_FIRST_DAY = date(2025, 9, 1)


@dataclass(frozen=True)
class Memory:
    gain: float
    """The share of what is still to be learnt of an item that one meeting teaches."""
    days: float
    """After so many days without it, for each meeting so far, a third of an item is left."""


QUICK, SLOW = Memory(0.95, 200), Memory(0.2, 6)


@dataclass
class Child:
    language: str
    memory: Memory
    seed: int = 0
    lesson: Lesson = WITH_A_PAGE
    open_things: list[int] = field(default_factory=list)
    """After each session, the items of any skill that were taught and have never been known."""
    new_texts: list[int] = field(default_factory=list)
    """In each session, the words and sentences that were read for the first time."""
    first: dict[Exercise, int] = field(default_factory=dict)
    """The session of the first right answer in each exercise, counted from 1."""

    def __post_init__(self) -> None:
        self.locale = load_locale(self.language)
        self.journal = Journal(Roster().called("Léo"), Progress("Léo", self.language))
        self._material = Material(self.locale)
        self._chance = random.Random(self.seed)
        self._meetings: Counter[tuple[Skill, str]] = Counter()
        self._last_met: dict[tuple[Skill, str], date] = {}

    def practise(self, sessions: int) -> Child:
        for _ in range(sessions):
            weeks, days = divmod(len(self.open_things), 5)
            before = len(self.journal.attempts)
            self._sit(_FIRST_DAY + timedelta(7 * weeks + days))
            self._note(before)
        return self

    def _sit(self, today: date) -> None:
        talk = Talk(self.locale, Settings(), self._chance.getrandbits(32))
        practice = Practice(talk, self._material, self.lesson, self.journal, today)
        conversation = Conversation(talk, practice.run())
        effects: list[Effect] = list(conversation.start())
        knows: bool | None = None
        while isinstance(question := effects[-1], Question) and (task := practice.task):
            if knows is None or any(isinstance(e, Record) and e.event != "heard" for e in effects):
                knows = self._recalls(task, today)
            effects = list(conversation.handle(self._answer(task, question, knows=knows)))

    def _recalls(self, task: Task, today: date) -> bool:
        item = SKILL_OF[task.exercise], task.item
        # What the game teaches just before the question is a meeting too.
        times = self._meetings[item] + bool(task.teach or task.notes or task.passage) * (
            not task.probe
        )
        days = (today - self._last_met.get(item, today)).days
        strength = (1 - (1 - self.memory.gain) ** times) * math.exp(
            -days / self.memory.days / max(times, 1)
        )
        self._meetings[item] += not task.probe
        self._last_met[item] = today
        return task.told or self._chance.random() < strength

    def _answer(self, task: Task, question: Question, *, knows: bool) -> Input:
        offered = [option.intent for option in question.options]
        if question.wait:
            return Silence(question.id)
        if not knows:
            guesses = [each for each in offered if each.slots and not task.probe]
            return Chosen(question.id, self._chance.choice(guesses or [Intent("dont-know")]))
        right = next((t.right for t in (task, task.then) if t and t.right), None)
        if right and choice_intent(right) in offered:
            return Chosen(question.id, choice_intent(right))
        return Typed(question.id, task.unit if task.passage else task.letters)

    def _note(self, before: int) -> None:
        attempts = self.journal.attempts
        knowledge = Knowledge(self.locale, attempts)
        standings = (each for skill in Skill for each in knowledge.standings(skill).values())
        self.open_things.append(
            sum(each.asked > each.missed_probes and not each.was_known for each in standings)
        )
        reading = (Exercise.READ, Exercise.SENTENCES)
        old, new = (
            {a.unit for a in part if a.exercise in reading}
            for part in (attempts[:before], attempts[before:])
        )
        self.new_texts.append(len(new - old))
        for attempt in attempts[before:]:
            if attempt.outcome is Outcome.RIGHT:
                self.first.setdefault(attempt.exercise, len(self.open_things))


def rows(sessions: int = 120, children: int = 3) -> Iterator[tuple[object, ...]]:
    for language, (name, memory) in product(languages(), {"Quick": QUICK, "Slow": SLOW}.items()):
        for seed in range(children):
            child = Child(language, memory, seed).practise(sessions)
            reading = Report(Progress("", language, tuple(child.journal.attempts))).reading
            yield (
                f"{name}, {language}",
                child.first.get(Exercise.READ, "never"),
                child.first.get(Exercise.SENTENCES, "never"),
                max(child.open_things),
                sum(child.new_texts[75:80]),
                reading.step,
                len(reading.words),
            )
