"""Children, classes and groups."""

from __future__ import annotations

from aiohttp import web

from voicegame.admin import children as admin
from voicegame.audio.samples import PLAY_RATE
from voicegame.frontends.adults.visit import Routes, Visit
from voicegame.problem import Note, ProblemError
from voicegame.storage.profiles import PICTURES, SchoolClass, checked_name

routes = Routes()


def _class_in_use(visit: Visit) -> SchoolClass | None:
    return next(iter(visit.roster.classes), None)


@routes.view
def children(visit: Visit) -> web.Response:
    roster, current = visit.roster, _class_in_use(visit)
    enrolled = set(current.pupils if current else ())
    others = [child for child in roster.children if child.id not in enrolled]
    return visit.page("children", roster=roster, current=current, others=others)


@routes.view
def child(visit: Visit) -> web.Response:
    return visit.page("child", child=visit.child(), roster=visit.roster, pictures=PICTURES)


@routes.view
def group(visit: Visit) -> web.Response:
    if (current := _class_in_use(visit)) is None:
        raise ProblemError("roster-gone")
    found = next((each for each in current.groups if each.id == visit["group"]), None)
    return visit.page("group", current=current, group=found, pupils=visit.roster.pupils)


@routes.action
def add_child(visit: Visit) -> None:
    added = admin.add_child(visit["first_name"], visit["surname"], visit.tell)
    if visit["class"]:
        admin.enrol(added.id, [visit["class"]], visit.tell)
    visit.done(Note("children-added", name=added.name))


@routes.action
def change_child(visit: Visit) -> None:
    old, first, surname, spoken = (
        visit.child(),
        *(visit[f] for f in ("first_name", "surname", "spoken")),
    )
    # Checked first, so that a refusal changes nothing.
    spoken = spoken.strip() and checked_name(spoken)
    if (first, surname) != (old.first_name, old.surname):
        admin.rename_child(old.id, first, surname, visit.tell)
    if spoken != old.spoken:
        admin.respell_child(old.id, spoken, visit.tell)
    if visit["picture"] not in ("", old.picture):
        admin.set_picture(old.id, visit["picture"], visit.tell)
    admin.enrol(old.id, visit.all("class"), visit.tell)
    visit.tell(Note("adults-saved"))
    visit.go("children")


@routes.action
def hear_name(visit: Visit) -> None:
    """As it is in the form, or else as it is stored."""
    typed = visit["spoken"].strip() or visit["first_name"]
    say(visit, checked_name(typed) if typed else visit.child().words.spoken)


def say(visit: Visit, text: str) -> None:
    voice = visit.settings.voices.get(visit.locale.code)
    visit.play(visit.desk.render(text, visit.locale, voice), PLAY_RATE)


@routes.action
def erase_child(visit: Visit) -> None:
    erased = visit.child()
    # A game in progress would store the child again.
    visit.desk.stop_game()
    admin.erase_child(erased, visit.tell)
    visit.tell(Note("children-erased", name=erased.name))
    visit.go("children")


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
    visit.tell(Note("adults-saved"))
    visit.go("children")


@routes.action
def remove_class_or_group(visit: Visit) -> None:
    admin.remove_class_or_group(visit["target"], visit.tell)
    visit.tell(Note("children-removed"))
    visit.go("children")
