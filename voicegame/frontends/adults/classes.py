"""Classes, their groups, and the end of the school year."""

from __future__ import annotations

from aiohttp import web

from voicegame.admin import classes as admin
from voicegame.admin.assignments import class_titles
from voicegame.frontends.adults.visit import Routes, Visit
from voicegame.problem import Note, ProblemError
from voicegame.storage.profiles import checked_name

routes = Routes()


@routes.view
def group(visit: Visit) -> web.Response:
    if (current := next(iter(visit.roster.classes), None)) is None:
        raise ProblemError("roster-gone")
    found = next((each for each in current.groups if each.id == visit["group"]), None)
    return visit.page("group", current=current, group=found, pupils=visit.roster.pupils)


@routes.view
def school_class(visit: Visit) -> web.Response:
    """What can be done to a whole class, whether or not it was put away."""
    roster = visit.roster
    shown = admin.class_in(roster, visit["class"])
    return visit.page(
        "school_class",
        roster=roster,
        shown=shown,
        titles=class_titles(roster, visit.locale),
        erasing=visit.worded(admin.erasing_class(roster, shown.id)),
    )


@routes.view
def new_year(visit: Visit) -> web.Response:
    titles = class_titles(visit.roster, visit.locale)
    return visit.page("new_year", roster=visit.roster, titles=titles)


@routes.action
def add_class(visit: Visit) -> None:
    admin.add_class(checked_name(visit["name"]), visit.tell)
    visit.done()


@routes.action
def use_class(visit: Visit) -> None:
    admin.use_class(visit["class"], visit.tell)
    visit.show(refresh=True)


@routes.action
def rename_class(visit: Visit) -> None:
    admin.rename_class(visit["class"], checked_name(visit["name"]), visit.tell)
    visit.done()


@routes.action
def set_group(visit: Visit) -> None:
    members, old = visit.all("child"), visit["group"] or None
    admin.set_group(visit["class"], visit["name"], members, visit.tell, old)
    _back(visit, Note("adults-saved"))


@routes.action
def remove_class_or_group(visit: Visit) -> None:
    admin.remove_class_or_group(visit["target"], visit.tell)
    _back(visit, Note("children-removed"))


@routes.action
def move_pupils(visit: Visit) -> None:
    if not (children := visit.all("child")):
        raise ProblemError("adults-nobody-ticked")
    admin.move_pupils(children, visit["into"], visit.tell)
    _back(visit, Note("adults-saved"))


@routes.action
def put_away(visit: Visit) -> None:
    admin.put_away(visit["class"], visit.tell)
    _back(visit, Note("adults-class-put-away"))


@routes.action
def start_year(visit: Visit) -> None:
    name = checked_name(visit["name"])
    visit.desk.stop_game()
    admin.start_year(name, visit.all("child"), visit.tell)
    _back(visit, Note("adults-year-started"))


@routes.action
def erase_class(visit: Visit) -> None:
    visit.desk.stop_game()
    admin.erase_class(visit["class"], visit.tell)
    _back(visit, Note("adults-class-erased"))


def _back(visit: Visit, note: Note) -> None:
    visit.tell(note)
    visit.go("children")
