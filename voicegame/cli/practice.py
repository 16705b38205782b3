"""Gathers what practice needs from the disk: each child's answers, assignment and deck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path

from voicegame.decks import deck_folder, read_deck
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.turns import take_turns, who_goes_first
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.deck import Deck
from voicegame.learning.material import Material
from voicegame.learning.scheduler import (
    QUESTIONS_A_MINUTE,
    Lesson,
)
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import Assignment, Profile
from voicegame.storage.progress import Exercise, Journal, load_progress


def menu_script(
    talk: Talk, children: Sequence[Profile], deck: Deck | None, wish: str = "letters", *, warn: Warn
) -> Script[None]:
    """Practice as the spoken menu starts it."""
    children = yield from who_goes_first(talk, children)
    yield from take_turns(talk, Wishes(Lesson(), deck=deck).practices(talk, children, warn))


@dataclass(frozen=True)
class Wishes:
    """What was asked for now. A choice of units or exercises sets any assignment aside."""

    lesson: Lesson
    extra: tuple[Exercise, ...] = ()
    deck: Deck | None = None
    usual_questions: int = 0

    def practices(self, talk: Talk, children: Sequence[Profile], warn: Warn) -> list[Practice]:
        @cache
        def material(name: str) -> Material:
            path = deck_folder() / Path(name).name
            deck = self.deck or (read_deck(path, talk.locale.code, warn) if name else None)
            return Material(talk.locale, deck)

        def practice(journal: Journal, set_work: Assignment) -> Practice:
            named = tuple(each for each in Exercise if each in set_work.exercises)
            lesson = Lesson(
                self.lesson.units or set_work.units,
                self.lesson.exercises or named,
                self.lesson.questions
                or set_work.minutes * QUESTIONS_A_MINUTE
                or self.usual_questions,
            )
            lesson = replace(lesson, exercises=(*lesson.chosen, *self.extra))
            return Practice(talk, material(set_work.deck), lesson, journal, date.today())

        practices = []
        for child in children:
            journal = Journal(child, load_progress(child, talk.locale.code, warn))
            is_free = not (self.lesson.units or self.lesson.exercises)
            if is_free and (set_work := talk.roster.assignment(child.id)):
                try:
                    practices.append(practice(journal, set_work))
                    continue
                except ProblemError as problem:
                    warn(problem)
                    warn(Note("letters-assignment-unused", name=child.name))
            practices.append(practice(journal, Assignment()))
        return practices
