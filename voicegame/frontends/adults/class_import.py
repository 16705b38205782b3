"""A class list: the adult sees what was read, and chooses the columns, before it is stored."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain, count

from aiohttp import web

from voicegame.admin import class_update
from voicegame.admin.assignments import class_titles
from voicegame.admin.class_list import EVERYONE, Reading, has_name_titles, read_pupils
from voicegame.admin.name_columns import Columns, Order, header_of
from voicegame.decks.cells import Row, clean_name
from voicegame.decks.reader import sheets_in
from voicegame.frontends.adults.visit import Routes, Upload, Visit
from voicegame.problem import Note, ProblemError
from voicegame.storage.profiles import checked_name, name_key

routes = Routes()

_EXAMPLES = 3
_CHOICES = ("ticket", "sheet", "first", "surname", "order", "from_class")


@dataclass(frozen=True)
class ClassList:
    name: str
    sheets: dict[str, list[Row]]


@routes.action
def read_class_list(visit: Visit) -> None:
    pasted = Upload(visit.locale.text("adults-pasted-list"), visit["names"].encode())
    file = visit.uploads.get("file", pasted)
    sheets = sheets_in(file.content, file.name, has_name_titles)
    if not any(sheets.values()):
        raise ProblemError("class-empty", path=file.name)
    visit.go("class-list", ticket=visit.desk.hold(ClassList(file.name, sheets)))


@routes.view
def class_list(visit: Visit) -> web.Response:
    (listed, rows, reading), roster = _read(visit), visit.roster
    is_chosen = "class" in visit.fields
    into = visit["class"] if is_chosen else class_update.likeliest_class(roster, reading.pupils)
    update = class_update.plan_update(roster, reading.pupils, into or None)
    return visit.page(
        "class_list",
        sheets=list(listed.sheets),
        columns=_described(rows),
        reading=reading,
        doubts=[visit.worded(doubt) for doubt in reading.doubts],
        left_out=[visit.worded(note) for note in reading.notes],
        roster=roster,
        titles=class_titles(roster, visit.locale),
        update=update,
        as_listed=class_update.as_listed,
        chosen={name: visit[name] for name in _CHOICES} | {"class": into or ""},
        free_name=_free_name(visit, reading),
        orders=list(Order),
        everyone=EVERYONE,
        new=class_update.NEW,
    )


@routes.action
def import_class(visit: Visit) -> None:
    reading = _read(visit)[2]
    if not (pupils := reading.pupils):
        raise ProblemError("class-empty", path=visit.locale.text("adults-pasted-list"))
    name = checked_name(visit["name"].strip() or _free_name(visit, reading))
    answers = {place: answer for place in range(len(pupils)) if (answer := visit[f"is-{place}"])}
    class_update.import_class(pupils, visit.tell, visit["class"] or None, answers, name)
    visit.desk.hold(None)
    visit.tell(Note("adults-imported", count=len(pupils)))
    visit.go("children")


def _free_name(visit: Visit, reading: Reading) -> str:
    """For a new class that the adult does not name."""
    titles, listed = class_titles(visit.roster, visit.locale), reading.chosen_class
    name = listed if listed in reading.classes else visit.locale.text("children-my-class")
    taken = {name_key(titles[one.id]) for one in visit.roster.classes}
    names = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in names if name_key(each) not in taken)


def _read(visit: Visit) -> tuple[ClassList, list[Row], Reading]:
    listed = visit.desk.held(visit["ticket"], ClassList)
    sheets = list(listed.sheets.values())
    rows = sheets[min(visit.number("sheet") or 0, len(sheets) - 1)]
    columns = None
    if (first := visit.number("first")) is not None:
        order = Order(visit["order"]) if visit["order"] in list(Order) else None
        surname = visit.number("surname")
        columns = Columns(first, None if surname == first else surname, order)
    return listed, rows, read_pupils(rows, listed.name, columns, visit["from_class"])


def _described(rows: list[Row]) -> dict[int, str]:
    """Each column by its first cells, from its title down."""
    header = header_of(rows)
    rows = rows[rows.index(header) :] if header else rows
    described = {}
    for place in range(max(len(row.cells) for row in rows)):
        if cells := [row.cell(place) for row in rows if row.cell(place).strip()][:_EXAMPLES]:
            described[place] = ", ".join(clean_name(cell)[:20] for cell in cells) + "…"
    return described
