"""Children and their work. Each change is stored at once, or raises ProblemError.

Children, classes and groups are given by their ids.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace

from voicegame.problem import ProblemError
from voicegame.storage.erasing import erase
from voicegame.storage.files import Warn
from voicegame.storage.profiles import (
    PICTURES,
    Assignment,
    Profile,
    Roster,
    checked_name,
    name_key,
    unique_id,
)
from voicegame.storage.roster import change_roster


def add_child(first_name: str, surname: str, warn: Warn, into: str = "") -> Profile:
    """To a class, or else to none."""

    def add(roster: Roster) -> Roster:
        child = new_child(roster, checked_name(f"{first_name} {surname}"), checked_name(first_name))
        roster = enrolled(roster.adding([child]), child.id, [into])
        return with_own_name(roster, child.id)

    return change_roster(add, warn).children[-1]


def rename_child(child: str, first_name: str, surname: str, warn: Warn) -> None:
    """All else stays, the respelling included."""

    def rename(roster: Roster) -> Roster:
        old, first = child_in(roster, child), checked_name(first_name)
        new = replace(old.named(checked_name(f"{first} {surname}"), first), renamed=True)
        return with_own_name(roster.replacing(replace(new, nickname="")), child)

    change_roster(rename, warn)


def respell_child(child: str, spoken: str, warn: Warn) -> None:
    """An empty respelling goes back to the name as it is written."""
    spoken = spoken.strip() and checked_name(spoken)
    _change_child(child, lambda old: replace(old, spoken=spoken), warn)


def set_picture(child: str, picture: str, warn: Warn) -> None:
    picture = picture.removesuffix("\ufe0f")
    if picture not in list(PICTURES):
        raise ProblemError("children-bad-picture", pictures=" ".join(PICTURES))
    _change_child(child, lambda old: replace(old, picture=picture), warn)


def erase_child(child: Profile, warn: Warn) -> None:
    """Delete a child's profile, progress and unfinished games."""
    erase([child.id], warn)


def enrol(child: str, classes: Collection[str], warn: Warn) -> None:
    """Make a child a pupil of these classes, and of no other that is still in use."""
    change_roster(lambda roster: enrolled(roster, child_in(roster, child).id, classes), warn)


def assign(target: str, assignment: Assignment | None, warn: Warn) -> None:
    """Set what a child, a group or a class practises. None goes back to the usual."""
    change_roster(lambda roster: roster.assigning({target: assignment}), warn)


def new_child(roster: Roster, name: str, first_name: str) -> Profile:
    return replace(roster.newcomer(name, first_name), id=unique_id(name))


def child_in(roster: Roster, child: str) -> Profile:
    if found := roster.get(child):
        return found
    raise ProblemError("roster-gone")


def enrolled(roster: Roster, child: str, classes: Collection[str]) -> Roster:
    changed = (
        one.with_pupils(p for p in (*one.pupils, child) if p != child or one.id in classes)
        for one in roster.classes
    )
    return replace(roster, classes=tuple(changed))


def with_own_name(roster: Roster, child: str) -> Roster:
    """Raises ProblemError for the name of a classmate. Children in no class count as one class."""
    classes = [one.pupils for one in roster.classes if child in one.pupils]
    mates = roster.those(pupil for pupils in classes for pupil in pupils)
    name = child_in(roster, child).name
    for mate in mates if roster.classes_of(child) else roster.unenrolled:
        if mate.id != child and name_key(mate.name) == name_key(name):
            raise ProblemError("name-twice", name=name)
    return roster


def _change_child(child: str, change: Callable[[Profile], Profile], warn: Warn) -> None:
    change_roster(lambda roster: roster.replacing(change(child_in(roster, child))), warn)
