"""Reading a teacher's list of pupils."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from voicegame.admin.children import ListedName
from voicegame.decks.cells import Row, clean_name
from voicegame.decks.reader import read_rows
from voicegame.language.locale import languages, load_locale
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import first_name_of, name_key

MOST_PUPILS = 500
_LONGEST_NAME = 80
_ROWS_ABOVE_HEADER = 10


def read_class(path: Path, warn: Warn) -> list[ListedName]:
    """The pupils of a list, in order. The second of two with one name is given a number."""
    if not path.exists():
        raise ProblemError("class-not-found", path=str(path))
    listed = list(_listed(read_rows(path, warn), str(path)))
    if not listed:
        raise ProblemError("class-empty", path=str(path))
    if len(listed) > MOST_PUPILS:
        raise ProblemError("class-too-large", path=str(path), most=MOST_PUPILS)
    written = {name_key(pupil.name) for pupil in listed}
    pupils: dict[str, ListedName] = {}
    for pupil in listed:
        name = pupil.name
        if name_key(name) in pupils:
            numbered = (f"{pupil.name} {number}" for number in count(2))
            name = next(n for n in numbered if name_key(n) not in written | pupils.keys())
            warn(Note("class-same-name", name=pupil.name, numbered=name))
        pupils[name_key(name)] = ListedName(name, pupil.first_name)
    return list(pupils.values())


def _listed(rows: Sequence[Row], path: str) -> Iterator[ListedName]:
    for place, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        first, last = _column(row, "first_name"), _column(row, "name")
        if first is not None or last is not None:
            for below in rows[place + 1 :]:
                if pupil := _pupil(below, below.cell(first), below.cell(last), path):
                    yield pupil
            return
    for row in rows:
        # Nothing says which of two columns holds the first names.
        if len(row.filled) > 1:
            raise ProblemError("class-no-header", path=path, row=str(row.number))
        if pupil := _pupil(row, "", row.filled[0], path):
            yield pupil


def _column(row: Row, kind: str) -> int | None:
    """The column with one of the titles that any language gives to a kind of name."""
    titles = [t for code in languages() for t in load_locale(code).table("progress")[kind]]
    cells = [name_key(clean_name(cell)).rstrip(" :") for cell in row.cells]
    return next((cells.index(title) for title in titles if title in cells), None)


def _pupil(row: Row, first: str, rest: str, path: str) -> ListedName | None:
    name = clean_name(f"{first} {rest}")
    if not name:
        return None
    if len(name) > _LONGEST_NAME or not any(character.isalpha() for character in name):
        raise ProblemError("class-not-a-name", path=path, row=str(row.number))
    return ListedName(name, clean_name(first) or first_name_of(name))
