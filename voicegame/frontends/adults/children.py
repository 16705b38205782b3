"""The list of children, and each child's own page."""

from __future__ import annotations

from datetime import date

from aiohttp import web

from voicegame.admin import children as admin
from voicegame.admin import merging, reading
from voicegame.admin.assignments import class_titles
from voicegame.audio.samples import PLAY_RATE
from voicegame.frontends.adults.visit import Routes, Visit
from voicegame.problem import Note, ProblemError
from voicegame.storage.profiles import PICTURES, Medium, checked_name

routes = Routes()


@routes.view
def children(visit: Visit) -> web.Response:
    roster = visit.roster
    current = next(iter(roster.classes), None)
    pupils, present = set(current.pupils if current else ()), {c.id for c in roster.present}
    return visit.page(
        "children",
        roster=roster,
        current=current,
        others=[child for child in roster.present if child.id not in pupils],
        left=roster.those(c for one in roster.classes for c in one.left if c not in present),
        titles=class_titles(roster, visit.locale),
    )


@routes.view
def child(visit: Visit) -> web.Response:
    roster, shown = visit.roster, visit.child()
    others = (c for c in (*roster.present, *roster.children) if c.id != shown.id)
    # Another record of one child most likely has the same first name.
    likely_first = sorted(others, key=lambda each: each.first_name != shown.first_name)
    labels = roster.labels()
    return visit.page(
        "child",
        child=shown,
        name=labels[shown.id],
        roster=roster,
        pictures=PICTURES,
        media=[(each, visit.locale.text(f"course-medium-{each}")) for each in Medium],
        titles=class_titles(roster, visit.locale),
        others={each.id: labels[each.id] for each in likely_first},
    )


@routes.action
def add_child(visit: Visit) -> None:
    added = admin.add_child(visit["first_name"], visit["surname"], visit.tell, visit["class"])
    visit.done(Note("children-added", name=added.name))


@routes.action
def change_child(visit: Visit) -> None:
    old, first, surname, spoken = (
        visit.child(),
        *(visit[f] for f in ("first_name", "surname", "spoken")),
    )
    # Checked first, so that a refusal changes nothing.
    spoken = spoken.strip() and checked_name(spoken)
    medium = reading.checked_medium(visit["medium"] or old.medium)
    if (first, surname) != (old.first_name, old.surname):
        admin.rename_child(old.id, first, surname, visit.tell)
    if first != old.first_name and spoken and spoken == old.spoken:
        visit.tell(Note("children-still-said", name=first, spoken=spoken))
    if spoken != old.spoken:
        admin.respell_child(old.id, spoken, visit.tell)
    if visit["picture"] not in ("", old.picture):
        admin.set_picture(old.id, visit["picture"], visit.tell)
    if medium != old.medium:
        reading.set_medium([old.id], medium, visit.tell)
    if bool(visit["high_contrast"]) != old.high_contrast:
        reading.set_high_contrast(old.id, visit.tell, on=not old.high_contrast)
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
    # A game in progress would go on calling the child.
    visit.desk.stop_game()
    admin.erase_child(erased, visit.tell)
    visit.tell(Note("children-erased", name=erased.name))
    visit.go("children")


@routes.action
def merge_children(visit: Visit) -> None:
    visit.tell(merging.merge_children(visit.child().id, visit["other"], visit.tell))
    visit.go("children")


@routes.action
def split_child(visit: Visit) -> None:
    first, last = visit.day("first"), visit.day("last")
    if not (first or last):
        raise ProblemError("children-split-days")
    days, names = (first or date.min, last or date.max), (visit["first_name"], visit["surname"])
    other = merging.OtherChild(visit["class"], *days, *names)
    visit.desk.stop_game()
    visit.tell(merging.split_child(visit.child().id, other, visit.tell))
    visit.go("children")
