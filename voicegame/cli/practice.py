"""Gathers what practice needs from the disk: each child's answers, assignment and deck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path

from voicegame.decks import deck_folder, read_deck
from voicegame.dialogue.practice.invitation import has_letters, medium_of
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
from voicegame.storage.profiles import Assignment, Medium, Profile
from voicegame.storage.progress import Exercise, Journal, load_progress

_READING = (Exercise.READ, Exercise.SENTENCES)
_ORAL = (Exercise.BLEND, Exercise.SEGMENT, Exercise.BUILD)


def menu_script(
    talk: Talk, children: Sequence[Profile], deck: Deck | None, wish: str, *, warn: Warn
) -> Script[None]:
    """Practice as the spoken menu starts it."""
    children = yield from who_goes_first(talk, children)
    practices = []
    for child in children:
        wished = _wished(wish, medium_of(talk, child))
        if wished == _ORAL:
            yield talk.line("letters-no-medium")
        practices += Wishes(Lesson(exercises=wished), deck=deck).practices(talk, [child], warn)
    yield from take_turns(talk, practices)


def _wished(wish: str, medium: Medium) -> tuple[Exercise, ...]:
    """The exercises that a child has asked for. With none, they get the usual ones."""
    if wish == "braille":
        return (Exercise.BRAILLE, *_READING * medium.is_braille)
    return () if wish != "reading" else _ORAL if medium is Medium.NONE else _READING


@dataclass(frozen=True)
class Wishes:
    """What was asked for now. A choice of units or exercises sets any assignment aside."""

    lesson: Lesson
    extra: tuple[Exercise, ...] = ()
    deck: Deck | None = None
    usual_questions: int = 0

    @property
    def _reads(self) -> bool:
        return not set(self.lesson.exercises).isdisjoint(_READING)

    def practices(self, talk: Talk, children: Sequence[Profile], warn: Warn) -> list[Practice]:
        @cache
        def material(name: str) -> Material:
            path = deck_folder() / Path(name).name
            deck = self.deck or (read_deck(path, talk.locale.code, warn) if name else None)
            return Material(talk.locale, deck)

        def practice(journal: Journal, set_work: Assignment) -> Practice:
            named = tuple(each for each in Exercise if each in set_work.exercises)
            child = journal.child
            medium = medium_of(talk, child)
            if Exercise.BRAILLE in self.extra and not medium.is_braille and self._reads:
                medium = Medium.BRAILLE
            lesson = Lesson(
                self.lesson.units or set_work.units,
                self.lesson.exercises or named,
                self.lesson.questions
                or set_work.minutes * QUESTIONS_A_MINUTE
                or self.usual_questions,
                medium,
                child.taught.get(talk.locale.code, ()),
            )
            if medium is Medium.NONE and not set(lesson.exercises).isdisjoint(_READING):
                raise ProblemError("course-no-medium", name=child.name)
            written = () if lesson.exercises else _written(talk, lesson)
            lesson = replace(lesson, exercises=(*lesson.chosen, *written, *self.extra))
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


def _written(talk: Talk, lesson: Lesson) -> tuple[Exercise, ...]:
    """The exercises that join the usual ones when the child has letters to see or to feel."""
    if not has_letters(talk, lesson.medium):
        return ()
    letters = Exercise.BRAILLE if lesson.medium.is_braille else Exercise.SHOWN
    return (letters,) if lesson.units else (letters, *_READING)
