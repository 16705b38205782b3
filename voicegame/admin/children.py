"""Children, classes, groups and assignments. Each change is stored at once, or raises ProblemError.

Children, classes and groups are given by their ids.
"""

from __future__ import annotations

import uuid
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace

from voicegame.problem import ProblemError
from voicegame.storage.files import Warn, locked
from voicegame.storage.profiles import (
    PICTURES,
    Assignment,
    Group,
    Profile,
    Roster,
    SchoolClass,
    checked_name,
    name_key,
)
from voicegame.storage.progress import erase_progress
from voicegame.storage.roster import change_roster
from voicegame.storage.saves import erase_saves


@dataclass(frozen=True)
class ListedName:
    """A name in a class list: the whole of it as it is written, and the first name in it."""

    name: str
    first_name: str


def add_child(first_name: str, surname: str, warn: Warn) -> Profile:
    def add(roster: Roster) -> Roster:
        name = _free_name(roster, first_name, surname)
        return roster.adding([roster.newcomer(name, checked_name(first_name))])

    return change_roster(add, warn).children[-1]


def rename_child(child: str, first_name: str, surname: str, warn: Warn) -> None:
    """A respelling goes with the first name that it was made for. All else stays."""

    def rename(roster: Roster) -> Roster:
        old, first = _child(roster, child), checked_name(first_name)
        name = _free_name(roster.without(child), first, surname)
        spoken = old.spoken if name_key(first) == name_key(old.first_name) else ""
        new = replace(old, name=name, first_name=first, nickname="", spoken=spoken)
        return roster.replacing(new)

    change_roster(rename, warn)


def respell_child(child: str, spoken: str, warn: Warn) -> None:
    """An empty respelling goes back to the name as it is written."""
    spoken = spoken.strip() and checked_name(spoken)
    change_roster(
        lambda roster: roster.replacing(replace(_child(roster, child), spoken=spoken)), warn
    )


def set_picture(child: str, picture: str, warn: Warn) -> None:
    picture = picture.removesuffix("\ufe0f")
    if picture not in list(PICTURES):
        raise ProblemError("children-bad-picture", pictures=" ".join(PICTURES))
    change_roster(
        lambda roster: roster.replacing(replace(_child(roster, child), picture=picture)), warn
    )


def erase_child(child: Profile, warn: Warn) -> None:
    """Delete a child's profile, progress and unfinished games."""
    with locked():
        change_roster(lambda roster: roster.without(child.id), warn)
        erase_progress(child.id)
        erase_saves(child)


def enrol(child: str, classes: Collection[str], warn: Warn) -> None:
    """Make a child a pupil of these classes, and of no other."""

    def change(roster: Roster) -> Roster:
        def with_child(old: SchoolClass) -> SchoolClass:
            pupils = (p for p in (*old.pupils, child) if p != child or old.id in classes)
            return _with_pupils(roster, old, pupils)

        return replace(roster, classes=tuple(map(with_child, roster.classes)))

    change_roster(change, warn)


def add_class(name: str, warn: Warn) -> SchoolClass:
    """A new, empty class, which becomes the one in use."""
    new = SchoolClass(uuid.uuid4().hex, name.strip())
    change_roster(lambda roster: replace(roster, classes=(new, *roster.classes)), warn)
    return new


def import_class(names: Iterable[ListedName], warn: Warn, into: str | None = None) -> list[Profile]:
    """Make these the pupils of a class, by default the one in use. Nobody's profile is lost."""

    def take_in(roster: Roster) -> Roster:
        roster = replace(roster, classes=roster.classes or (SchoolClass("class", ""),))
        known = {name_key(child.name): child.id for child in roster.children}
        pupils = []
        for listed in names:
            if (key := name_key(listed.name)) not in known:
                roster = roster.adding([roster.newcomer(listed.name, listed.first_name)])
                known[key] = roster.children[-1].id
            pupils.append(known[key])
            roster = _with_first_name(roster, known[key], listed)
        chosen = _class(roster, into or roster.classes[0].id)
        return _in_use(roster, _with_pupils(roster, chosen, pupils))

    return change_roster(take_in, warn).pupils


def use_class(school_class: str, warn: Warn) -> None:
    change_roster(lambda roster: _in_use(roster, _class(roster, school_class)), warn)


def rename_class(school_class: str, name: str, warn: Warn) -> None:
    _change_class(school_class, lambda _, old: replace(old, name=name.strip()), warn)


def set_pupils(school_class: str, children: Iterable[str], warn: Warn) -> None:
    _change_class(school_class, lambda roster, old: _with_pupils(roster, old, children), warn)


def set_group(
    school_class: str, name: str, children: Iterable[str], warn: Warn, group: str | None = None
) -> str:
    """Make a group of a class's pupils, or change one. Gives its id."""
    new = Group(group or uuid.uuid4().hex, checked_name(name), tuple(children))

    def change(roster: Roster, old: SchoolClass) -> SchoolClass:
        groups = {each.id: each for each in (*old.groups, new)}
        return _with_pupils(roster, replace(old, groups=tuple(groups.values())), old.pupils)

    _change_class(school_class, change, warn)
    return new.id


def remove_class_or_group(target: str, warn: Warn) -> None:
    """Its children keep their profiles."""

    def remove(roster: Roster) -> Roster:
        classes = tuple(
            replace(one, groups=tuple(group for group in one.groups if group.id != target))
            for one in roster.classes
            if one.id != target
        )
        return _assigned(replace(roster, classes=classes), target, None)

    change_roster(remove, warn)


def assign(target: str, assignment: Assignment | None, warn: Warn) -> None:
    """Set what a child, a group or a class practises. None goes back to the usual."""
    change_roster(lambda roster: _assigned(roster, target, assignment), warn)


def _with_first_name(roster: Roster, child: str, listed: ListedName) -> Roster:
    """A list that is read again corrects a first name that was misread."""
    old = _child(roster, child)
    if name_key(old.first_name) == name_key(listed.first_name):
        return roster
    return roster.replacing(replace(old, name=listed.name, first_name=listed.first_name, spoken=""))


def _assigned(roster: Roster, target: str, assignment: Assignment | None) -> Roster:
    assignments = {**roster.assignments, target: assignment}
    return replace(roster, assignments={k: work for k, work in assignments.items() if work})


def _child(roster: Roster, child: str) -> Profile:
    if found := roster.get(child):
        return found
    raise ProblemError("roster-gone")


def _class(roster: Roster, school_class: str) -> SchoolClass:
    if found := next((each for each in roster.classes if each.id == school_class), None):
        return found
    raise ProblemError("roster-gone")


def _free_name(roster: Roster, first_name: str, surname: str) -> str:
    name = checked_name(f"{first_name} {surname}")
    if any(name_key(child.name) == name_key(name) for child in roster.children):
        raise ProblemError("name-twice", name=name)
    return name


def _in_use(roster: Roster, chosen: SchoolClass) -> Roster:
    return replace(roster, classes=(chosen, *(c for c in roster.classes if c.id != chosen.id)))


def _with_pupils(roster: Roster, old: SchoolClass, children: Iterable[str]) -> SchoolClass:
    pupils = tuple(child.id for child in roster.those(children))
    groups = (replace(g, pupils=tuple(p for p in pupils if p in g.pupils)) for g in old.groups)
    return replace(old, pupils=pupils, groups=tuple(groups))


def _change_class(
    school_class: str, change: Callable[[Roster, SchoolClass], SchoolClass], warn: Warn
) -> None:
    def apply(roster: Roster) -> Roster:
        new = change(roster, _class(roster, school_class))
        return replace(roster, classes=tuple(new if c.id == new.id else c for c in roster.classes))

    change_roster(apply, warn)
