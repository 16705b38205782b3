"""Classes, their groups, and the school year. Each change is stored at once, or is refused."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from datetime import date
from itertools import chain, count

from voicegame.problem import Note, ProblemError
from voicegame.storage.copies import Occasion, keep_copy
from voicegame.storage.erasing import erase
from voicegame.storage.files import Warn, locked
from voicegame.storage.profiles import Group, Profile, Roster, SchoolClass, checked_name, name_key
from voicegame.storage.roster import change_roster, load_roster


def add_class(name: str, warn: Warn) -> SchoolClass:
    """A new, empty class, which becomes the one in use."""
    return change_roster(lambda roster: with_new_class(roster, name), warn).classes[0]


def use_class(school_class: str, warn: Warn) -> None:
    """A class that was put away is brought back, with its groups and their work."""
    change_roster(lambda roster: in_use(roster, class_in(roster, school_class)), warn)


def rename_class(school_class: str, name: str, warn: Warn) -> None:
    def rename(roster: Roster) -> Roster:
        roster = _freeing(_with(roster, replace(class_in(roster, school_class), name="")), name)
        return _with(roster, replace(class_in(roster, school_class), name=name.strip()))

    change_roster(rename, warn)


def set_pupils(school_class: str, children: Iterable[str], warn: Warn) -> None:
    def change(roster: Roster, old: SchoolClass) -> SchoolClass:
        return old.with_pupils(child.id for child in roster.those(children))

    _change_class(school_class, change, warn)


def set_group(
    school_class: str, name: str, children: Iterable[str], warn: Warn, group: str | None = None
) -> str:
    """Make a group of a class's pupils, or change one. Gives its id."""
    new = Group(group or uuid.uuid4().hex, checked_name(name), tuple(children))

    def change(_: Roster, old: SchoolClass) -> SchoolClass:
        groups = {each.id: each for each in (*old.groups, new)}
        return replace(old, groups=tuple(groups.values())).with_pupils(old.pupils)

    _change_class(school_class, change, warn)
    return new.id


def remove_class_or_group(target: str, warn: Warn) -> None:
    """Its work goes with it. Its children keep their profiles."""
    change_roster(lambda roster: _removed(roster, target), warn)


def move_pupils(children: Collection[str], into: str, warn: Warn) -> None:
    """They leave their other classes. Those that were put away still list them."""
    _end_own_work(lambda roster: _moved(roster, children, into), warn)


def put_away(school_class: str, warn: Warn) -> None:
    """Its pupils are no longer offered anywhere. Nothing of their progress is lost."""
    _end_own_work(lambda roster: _put_away(roster, [class_in(roster, school_class)]), warn)


def start_year(name: str, moving_up: Collection[str], warn: Warn) -> None:
    """Put every class away, and make a new one with the pupils who move up."""

    def start(roster: Roster) -> Roster:
        roster = with_new_class(_put_away(roster, roster.classes), name)
        return _moved(roster, moving_up, roster.classes[0].id)

    with locked():
        keep_copy(Occasion.CHANGE, warn)
        _end_own_work(start, warn)


def only_in(roster: Roster, school_class: str) -> list[Profile]:
    """Those who are or were in a class, and in no other. They are erased with it."""
    chosen, others = class_in(roster, school_class), _removed(roster, school_class).all_classes
    elsewhere = {child for one in others for child in (*one.pupils, *one.left)}
    return roster.those(child for child in (*chosen.pupils, *chosen.left) if child not in elsewhere)


def erasing_class(roster: Roster, school_class: str) -> Note:
    """What erasing a class would delete."""
    children = only_in(roster, school_class)
    names = ", ".join(child.name for child in children)
    return Note("classes-erasing", count=len(children), names=names)


def erase_class(school_class: str, warn: Warn) -> None:
    with locked():
        children = [child.id for child in only_in(load_roster(warn), school_class)]
        erase(children, warn, lambda roster: _removed(roster, school_class))


def class_in(roster: Roster, school_class: str) -> SchoolClass:
    if found := next((each for each in roster.all_classes if each.id == school_class), None):
        return found
    raise ProblemError("roster-gone")


def with_new_class(roster: Roster, name: str) -> Roster:
    return in_use(_freeing(roster, name), SchoolClass(uuid.uuid4().hex, name.strip()))


def in_use(roster: Roster, chosen: SchoolClass) -> Roster:
    classes, past = (
        tuple(one for one in listed if one.id != chosen.id)
        for listed in (roster.classes, roster.past_classes)
    )
    return replace(roster, classes=(chosen, *classes), past_classes=past)


def _freeing(roster: Roster, name: str) -> Roster:
    """A class that was put away gives its name up, and takes the year after it."""
    if any(name_key(one.name) == name_key(name) for one in roster.classes if one.name):
        raise ProblemError("classes-name-taken", name=name)
    taken = {name_key(one.name) for one in roster.all_classes}
    for old in roster.past_classes:
        if name_key(old.name) == name_key(name) and name.strip():
            dated = f"{old.name} {date.today().year}"
            names = chain([dated], (f"{dated}-{number}" for number in count(2)))
            roster = _with(
                roster, replace(old, name=next(n for n in names if name_key(n) not in taken))
            )
    return roster


def _with(roster: Roster, changed: SchoolClass) -> Roster:
    return roster.with_classes(lambda one: changed if one.id == changed.id else one)


def _removed(roster: Roster, target: str) -> Roster:
    groups = (group.id for one in roster.all_classes if one.id == target for group in one.groups)
    roster = roster.assigning(dict.fromkeys((target, *groups))).with_classes(
        lambda one: replace(one, groups=tuple(each for each in one.groups if each.id != target))
    )
    return replace(
        roster,
        classes=tuple(one for one in roster.classes if one.id != target),
        past_classes=tuple(one for one in roster.past_classes if one.id != target),
    )


def _moved(roster: Roster, children: Collection[str], into: str) -> Roster:
    chosen, ids = class_in(roster, into), [child.id for child in roster.those(children)]
    roster = replace(roster, classes=tuple(one.without(set(ids)) for one in roster.classes))
    return _with(roster, chosen.with_pupils((*chosen.pupils, *ids)))


def _put_away(roster: Roster, chosen: Collection[SchoolClass]) -> Roster:
    classes, past = (
        tuple(one for one in listed if one not in chosen)
        for listed in (roster.classes, roster.past_classes)
    )
    return replace(roster, classes=classes, past_classes=(*chosen, *past))


def _end_own_work(change: Callable[[Roster], Roster], warn: Warn) -> None:
    """A pupil's own work was set in their class, so it ends when they are no longer in it."""
    ended: list[Profile] = []

    def changed(before: Roster) -> Roster:
        after = change(before)
        places = [{(p, one.id) for one in r.classes for p in one.pupils} for r in (before, after)]
        staying = {child for child, _ in places[0] & places[1]}
        leaving = {child for child, _ in places[0]} - staying
        ended.extend(before.those(target for target in before.assignments if target in leaving))
        return after.assigning(dict.fromkeys(leaving))

    change_roster(changed, warn)
    if ended:
        warn(Note("classes-work-ended", names=", ".join(child.name for child in ended)))


def _change_class(
    school_class: str, change: Callable[[Roster, SchoolClass], SchoolClass], warn: Warn
) -> None:
    change_roster(
        lambda roster: _with(roster, change(roster, class_in(roster, school_class))), warn
    )
