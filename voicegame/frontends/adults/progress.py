"""Progress: the class at a glance, each child over time, and the work that they are given."""

from __future__ import annotations

from aiohttp import web

from voicegame.admin import assignments, classes, reading
from voicegame.decks import named_decks
from voicegame.frontends.adults.family_pages import family_pages
from voicegame.frontends.adults.visit import Routes, Visit, document, download
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.learning.course import course_of
from voicegame.learning.knowledge import Status
from voicegame.learning.report import Report, needs, spreadsheet
from voicegame.learning.sheets import embossed
from voicegame.learning.skills import LASTING, Skill
from voicegame.problem import Note, ProblemError
from voicegame.storage.profiles import Assignment, Profile, name_key
from voicegame.storage.progress import Exercise, load_progress
from voicegame.storage.roster import load_roster

routes = Routes()

_MINUTES = (3, 5, 10, 15)
_LATER = (Skill.BRAILLE, *LASTING)
_ROWS = 100
"""Each row is worked out from all of a child's answers, so a whole school comes in parts."""


def _practised(visit: Visit) -> Locale:
    """Each language has its own progress."""
    return load_locale(visit["language"]) if visit["language"] in languages() else visit.locale


def _children(visit: Visit) -> list[Profile]:
    if visit["child"]:
        return [visit.child()]
    return visit.roster.pupils if visit.roster.classes else visit.roster.present


def _reports(visit: Visit, part: slice = slice(None)) -> list[tuple[Profile, Report]]:
    code, children = _practised(visit).code, _children(visit)[part]
    return [(child, Report(load_progress(child, code, visit.tell))) for child in children]


def _other_languages(visit: Visit) -> list[Locale]:
    return [load_locale(code) for code in languages() if code != _practised(visit).code]


def _has_met(report: Report, skill: Skill) -> bool:
    return report.skills[skill].status is not Status.NEW


@routes.view
def progress(visit: Visit) -> web.Response:
    total = len(_children(visit))
    start = min(visit.number("start") or 0, max(total - 1, 0))
    roster, reports = visit.roster, _reports(visit, slice(start, start + _ROWS))
    names = assignments.targets(roster, visit.locale)
    circles = (each.id for one in roster.classes[:1] for each in (one, *one.groups))
    here = {*circles, *(child.id for child in (*_children(visit), *roster.unenrolled))}
    names |= roster.labels(roster.those(here))
    return visit.page(
        "progress",
        roster=roster,
        reports=reports,
        start=start,
        parts=[(first, min(first + _ROWS, total)) for first in range(0, total, _ROWS)],
        # Few classes use braille, and none reads from the start.
        shown=[s for s in Skill if s not in _LATER or any(_has_met(r, s) for _, r in reports)],
        needs=needs({child.id: report for child, report in reports}),
        names=names,
        titles=assignments.class_titles(roster, visit.locale),
        given=[
            (target, assignments.described(work, visit.locale))
            for target, work in roster.assignments.items()
            if target in here
        ],
        practised=_practised(visit),
        others=_other_languages(visit),
    )


@routes.view
def pupil(visit: Visit) -> web.Response:
    visit.child()
    [(child, report)] = _reports(visit)
    work = visit.roster.assignment(child.id)
    return visit.page(
        "pupil",
        child=child,
        name=visit.roster.labels()[child.id],
        report=report,
        work=work and assignments.described(work, visit.locale),
        practised=_practised(visit),
        others=_other_languages(visit),
    )


@routes.view
def families(visit: Visit) -> web.Response:
    return document(family_pages(_reports(visit), visit.locale))


@routes.view
def progress_file(visit: Visit) -> web.Response:
    text = spreadsheet([report for _, report in _reports(visit)], visit.locale)
    return download(f"{visit.locale.text('adults-progress')}.csv", text.encode())


def _target(visit: Visit) -> str:
    """The name of the child, group or class that is given work."""
    if name := assignments.targets(visit.roster, visit.locale).get(visit["target"]):
        return name
    raise ProblemError("roster-gone")


@routes.view
def assignment(visit: Visit) -> web.Response:
    work = visit.roster.assignments.get(visit["target"], Assignment())
    return visit.page(
        "assignment",
        target=visit["target"],
        name=_target(visit),
        work=work,
        is_set=work != Assignment(),
        exercises=list(Exercise),
        units=assignments.unit_choices(visit.locale),
        decks=named_decks(),
        lengths=sorted({*_MINUTES, work.minutes} - {0}),
    )


def _chosen_work(visit: Visit) -> Assignment | None:
    chosen = visit.all("exercise"), visit.all("unit"), visit["deck"], visit.number("minutes") or 0
    return assignments.checked_assignment(*chosen, visit.locale)


@routes.action
def assign(visit: Visit) -> None:
    _target(visit)
    assignments.set_work(visit["target"], _chosen_work(visit), visit.locale, visit.tell)
    visit.tell(Note("adults-saved"))
    visit.go("progress")


@routes.action
def assign_need(visit: Visit) -> None:
    """Children who need the same thing become a group, which is given that work."""
    work, children = _chosen_work(visit), visit.roster.those(visit.all("child"))
    targets = [child.id for child in children]
    if current := next(iter(visit.roster.classes), None):
        key = name_key(visit["name"])
        old = next((group.id for group in current.groups if name_key(group.name) == key), None)
        group = classes.set_group(current.id, visit["name"], targets, visit.tell, old)
        assignments.set_work(group, work, visit.locale, visit.tell)
        # Those whose own work, or another group's, would come first.
        roster = load_roster(visit.tell)
        targets = [child for child in targets if roster.assignment(child) != work]
    for target in targets:
        assignments.set_work(target, work, visit.locale, visit.tell)
    visit.done()


@routes.view
def course(visit: Visit) -> web.Response:
    name, practised = _target(visit), _practised(visit)
    children = assignments.children_of(visit.roster, visit["target"])
    in_print = (child.medium for child in children if child.medium in reading.LETTERINGS)
    return visit.page(
        "course",
        target=visit["target"],
        name=name,
        course=course_of(practised),
        taught=list(reading.taught_to(children, practised)),
        letterings=[(x, visit.locale.text(f"course-medium-{x}")) for x in reading.LETTERINGS],
        lettering=next(in_print, ""),
        practised=practised,
        others=_other_languages(visit),
    )


@routes.action
def follow_school(visit: Visit) -> None:
    _target(visit)
    children = [child.id for child in assignments.children_of(visit.roster, visit["target"])]
    lettering = reading.checked_medium(visit["lettering"], reading.LETTERINGS)
    reading.set_taught(children, visit.all("unit"), _practised(visit), visit.tell)
    reading.set_lettering(children, lettering, visit.tell)
    visit.tell(Note("adults-saved"))
    visit.go("progress")


@routes.view
def course_sheets(visit: Visit) -> web.Response:
    shown = course_of(_practised(visit))
    every, step = range(1, len(shown.steps) + 1), visit.number("step")
    steps = range(step, step + 1) if step is not None and step in every else every
    return download(f"{shown.locale.code}-{steps[0]}-{steps[-1]}.brf", embossed(shown, steps))
