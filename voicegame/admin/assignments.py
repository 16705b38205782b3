"""What an adult can ask practice to work on, and for whom."""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date

from voicegame.admin.children import assign
from voicegame.admin.own_decks import deck_named
from voicegame.decks import read_deck
from voicegame.language.letters import alphabet
from voicegame.language.locale import Locale
from voicegame.learning import skills
from voicegame.learning.material import Material
from voicegame.learning.scheduler import Lesson, Scheduler
from voicegame.learning.skills import Skill
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import Assignment, Profile, Roster
from voicegame.storage.progress import Exercise
from voicegame.storage.roster import load_roster

MOST_MINUTES = 120


def class_titles(roster: Roster, locale: Locale) -> dict[str, str]:
    """By id, a name for each class that no other has. An unnamed class is "My class"."""
    titles, uses = {}, Counter[str]()
    # Not in the order of use, in which two classes of one name would swap their numbers.
    for one in sorted(roster.all_classes, key=lambda each: each.id):
        uses[name := one.name or locale.text("children-my-class")] += 1
        titles[one.id] = name if uses[name] == 1 else f"{name} {uses[name]}"
    return titles


def targets(roster: Roster, locale: Locale) -> dict[str, str]:
    """The names of all that can be given work, by id: each class and its groups, then children."""
    titles = class_titles(roster, locale)
    circles = (each for one in roster.classes for each in (one, *one.groups))
    return {each.id: titles.get(each.id, each.name) for each in circles} | roster.labels()


def children_of(roster: Roster, target: str) -> list[Profile]:
    """A child, or the pupils of a group or a class."""
    circles = (each for one in roster.classes for each in (one, *one.groups) if each.id == target)
    return roster.those((target, *(pupil for each in circles for pupil in each.pupils)))


def users_of_deck(roster: Roster, file_name: str, locale: Locale) -> list[str]:
    """The names of those whose work takes its words from a deck."""
    using = {target for target, work in roster.assignments.items() if work.deck == file_name}
    return [name for target, name in targets(roster, locale).items() if target in using]


def unit_choices(locale: Locale) -> dict[str, list[str]]:
    return {"letters": list(alphabet(locale)), "sounds": list(skills.items(locale, Skill.SOUNDS))}


def checked_assignment(
    exercises: Sequence[str], units: Sequence[str], deck: str, minutes: int, locale: Locale
) -> Assignment | None:
    """None if it asks for nothing."""
    _check(exercises, list(Exercise))
    usual = [unit for listed in unit_choices(locale).values() for unit in listed]
    _check([unit for unit in units if unit not in skills.items(locale, Skill.READ)], usual)
    if minutes > MOST_MINUTES:
        raise ProblemError("children-bad-work", text=str(minutes), choices=f"1-{MOST_MINUTES}")
    work = Assignment(tuple(exercises), tuple(units), deck and deck_named(deck).name, minutes)
    return None if work == Assignment() else work


def set_work(target: str, work: Assignment | None, locale: Locale, warn: Warn) -> None:
    """Give a child, a group or a class work that can be done, and say what it replaces."""
    roster = load_roster(warn)
    notes = list(_rehearse(work, roster, target, locale)) if work else []
    assign(target, work, warn)
    if (old := roster.assignments.get(target)) and old != work:
        name = targets(roster, locale).get(target, "")
        notes.append(Note("children-work-replaced", name=name, work=described(old, locale)))
    for note in notes:
        warn(note)


def _rehearse(work: Assignment, roster: Roster, target: str, locale: Locale) -> Iterator[Note]:
    """Raises ProblemError for work that practice could not set, and tells of letters left out."""
    material = Material(
        locale, read_deck(deck_named(work.deck), locale.code) if work.deck else None
    )
    exercises = tuple(each for each in Exercise if each in work.exercises)
    children = children_of(roster, target)

    def can_be_set(units: tuple[str, ...], name: str) -> bool:
        lesson, word = Lesson(units, exercises), material.word(name)
        try:
            Scheduler(material, lesson, word, (), date.today(), random.Random(0))
        except ProblemError:
            return False
        return True

    def suits_all(units: tuple[str, ...]) -> bool:
        # Some questions are about the child's own name.
        names = {child.first_name for child in children} or {""}
        return can_be_set(units, "") or all(can_be_set(units, name) for name in names)

    if not suits_all(work.units):
        raise ProblemError("letters-nothing-to-ask")
    if unused := [unit for unit in work.units if not suits_all((unit,))]:
        yield Note("children-units-unused", units=", ".join(unused))


def described(work: Assignment, locale: Locale) -> str:
    titles = (locale.text(f"letters-title-{e}") for e in Exercise if e in work.exercises)
    minutes = locale.text("children-minutes", count=work.minutes) if work.minutes else ""
    parts = (", ".join(titles), ", ".join(work.units), work.deck.rpartition(".")[0], minutes)
    return " · ".join(filter(None, parts))


def _check(chosen: Sequence[str], known: Collection[str]) -> None:
    if unknown := [each for each in chosen if each not in known]:
        raise ProblemError("children-bad-work", text=unknown[0][:40], choices=", ".join(known))
