"""Reading a teacher's list of pupils, as schools export it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from voicegame.admin.children import ListedName
from voicegame.admin.name_columns import (
    Columns,
    Order,
    columns_under,
    has_letters,
    header_of,
    known_first_names,
    plain_words,
    titles_in,
    words_for,
)
from voicegame.decks.cells import Row, clean_name, is_spreadsheet_error
from voicegame.decks.reader import read_rows
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import Profile, name_key

MOST_PUPILS = 500
_LONGEST_NAME = 80
_MOST_WORDS = 7
_NUMBERING = re.compile(r"^(?:[-–*•]|\d+ ?[.)-]?)\s+")


@dataclass
class Reading:
    """What a list gives. The page shows it all; a command stops at the first doubt."""

    columns: Columns
    pupils: list[ListedName] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    doubts: list[ProblemError] = field(default_factory=list)


def has_name_titles(rows: Sequence[Row]) -> bool:
    return header_of(rows) is not None


def read_class(path: Path, warn: Warn, columns: Columns | None = None) -> list[ListedName]:
    """The pupils of a list, in order. Raises ProblemError where a first name is in doubt."""
    if not path.exists():
        raise ProblemError("class-not-found", path=str(path))
    reading = read_pupils(read_rows(path, warn, has_name_titles), str(path), columns)
    if reading.doubts:
        raise reading.doubts[0]
    for note in reading.notes:
        warn(note)
    return reading.pupils


def imported(pupils: Sequence[Profile]) -> Note:
    """Who was read, and the first name that each will be called by."""
    names = (p.name if p.name == p.first_name else f"{p.name} ({p.first_name})" for p in pupils)
    return Note("class-imported", count=len(pupils), names="; ".join(names))


def read_pupils(rows: Sequence[Row], path: str, columns: Columns | None = None) -> Reading:
    """With the columns that an adult chose, or else those that the list itself points to."""
    header = header_of(rows)
    body = [row for row in rows if not header or row.number > header.number]
    if header and len(header.filled) == 1 and not columns:
        body = [_rejoined(row, header) for row in body]
    if not header and len(body) == 1 and len(body[0].filled) > 3:
        body = [Row(body[0].number, (name,)) for name in body[0].filled]
    reading = Reading(columns or Columns(0))
    if not header and _has_title(body):
        reading.notes.append(_left_out(body.pop(0)))
    if body and not columns:
        _find_columns(reading, header, body, path)
    names = _names(reading, body, path)
    if len(names) > MOST_PUPILS:
        raise ProblemError("class-too-large", path=path, most=MOST_PUPILS)
    if not names:
        reading.doubts.append(ProblemError("class-empty", path=path))
    titled = header and any(title.holds == "first" for title in titles_in(header))
    if reading.columns.surname is None and (reading.columns.order or not titled):
        listed = _from_whole_names(reading, [name for name, _ in names], path, bool(columns))
    else:
        # Under "Prénom(s)", a register lists all of a child's first names.
        several = header and "(s)" in header.cell(reading.columns.first_name).lower()
        listed = [_from_parts(*name, r"[, ]" if several else ",") for name in names]
    _tell_apart(reading, listed)
    return reading


def _rejoined(row: Row, header: Row) -> Row:
    """Under a single title, the comma of "Roy, Léa" parts no columns."""
    place = header.cells.index(header.filled[0])
    if len(header.cells) > place + 1 or len(row.cells) != place + 2 or len(row.filled) < 2:
        return row
    return Row(row.number, (*row.cells[:place], ", ".join(row.cells[place:])))


def _has_title(rows: Sequence[Row]) -> bool:
    """Words such as "The Owls", or words that stand apart from names that follow one another."""
    if len(rows) < 3 or len(rows[0].filled) > 1:
        return False
    words = plain_words(rows[0].filled[0])
    apart = rows[0].number + 1 < rows[1].number == rows[2].number - 1
    is_name = len(words) < 2 or words_for("first_names").intersection(words)
    return not is_name and (apart or words[0] in words_for("articles"))


def _find_columns(reading: Reading, header: Row | None, body: Sequence[Row], path: str) -> None:
    named = [row for row in body if not _is_heading(" ".join(row.filled))] or body
    places = sorted({p for row in named for p, c in enumerate(row.cells) if has_letters(c)})
    if found := columns_under(header, body) if header else None:
        reading.columns = found
        return
    # The likeliest column, for the page to start from.
    best = max(places, key=lambda p: known_first_names([row.cell(p) for row in named]), default=0)
    reading.columns = Columns(best)
    if header:
        reading.doubts.append(ProblemError("class-titles", path=path, row=str(header.number)))
    elif len(places) > 1:
        row = next(r for r in named if any(r.cell(place).strip() for place in places[1:]))
        reading.doubts.append(ProblemError("class-no-header", path=path, row=str(row.number)))


def _names(reading: Reading, body: Sequence[Row], path: str) -> list[tuple[str, str]]:
    """The two cells of each row that is a pupil's."""
    columns, names = reading.columns, []
    for row in body:
        first = clean_name(row.cell(columns.preferred)) or clean_name(row.cell(columns.first_name))
        first, surname = _NUMBERING.sub("", first), clean_name(row.cell(columns.surname))
        is_title = any(title.place == columns.first_name for title in titles_in(row))
        if is_title or not (first or surname or has_letters("".join(row.cells))):
            continue
        shown = {"path": path, "row": str(row.number), "text": clean_name(row.filled[0])[:40]}
        is_name = has_letters(first) and not is_spreadsheet_error(first) and "\ufffd" not in first
        is_heading = _is_heading(first if is_name else surname or " ".join(row.filled))
        if is_heading or _is_total(surname) or not (first or surname):
            reading.notes.append(_left_out(row))
        elif not first:
            reading.doubts.append(ProblemError("class-no-first-name", **shown))
        elif not is_name or len(first) + len(surname) >= _LONGEST_NAME:
            reading.doubts.append(ProblemError("class-not-a-name", **shown))
        else:
            names.append((first, surname))
    return names


def _is_heading(text: str) -> bool:
    """A title, a level, a teacher or a total."""
    words = plain_words(text)
    lettered = {word for word in words if not word.isdigit()}
    return bool(lettered) and (
        lettered <= words_for("levels")
        or bool(lettered & (words_for("headings") | words_for("totals")))
        or len(words) > _MOST_WORDS
        or bool(re.search(r":|\d{4}|\d ?/ ?\d", text))
    )


def _is_total(text: str) -> bool:
    return bool(words_for("totals").intersection(plain_words(text)))


def _left_out(row: Row) -> Note:
    return Note("class-left-out", row=str(row.number), text=clean_name(" ".join(row.filled))[:40])


def _from_parts(first_names: str, surname: str, between: str) -> ListedName:
    first = re.split(between, first_names)[0].strip() or first_names
    whole = f" {first} " in f" {surname} " and first != surname
    return ListedName(surname if whole else f"{first_names} {surname}".strip(), first)


def _from_whole_names(
    reading: Reading, names: Sequence[str], path: str, chosen: bool
) -> list[ListedName]:
    unmarked = [name.split() for name in names if not _marked_first_name(name)]
    order = reading.columns.order
    ahead, behind = (known_first_names([words[end] for words in unmarked]) for end in (0, -1))
    if not (chosen and order) and abs(ahead - behind) > min(ahead, behind):
        found = Order.FIRST_NAME_FIRST if ahead > behind else Order.SURNAME_FIRST
        # A title is overruled only by many names.
        order = found if not order or abs(ahead - behind) > 3 else order
    if not order and 2 * len(unmarked) > len(names):
        reading.doubts.append(ProblemError("class-order", path=path, text=" ".join(unmarked[0])))
    reading.columns = replace(reading.columns, order=order)
    return [ListedName(name, _marked_first_name(name) or _by_order(name, order)) for name in names]


def _marked_first_name(name: str) -> str:
    """As in "Roy, Léa", "ROY Léa", "Léa R." or "Léa"; empty for "Roy Léa"."""
    if after_comma := name.partition(",")[2].split(",")[0].strip():
        name = after_comma
    words = name.strip(",").split()
    small = [word for word in words if word != word.upper()]
    if after_comma or len(words) == 1 or 0 < len(small) < len(words):
        # The "de" of "de MONTFORT Léa" is in small letters too.
        return " ".join([word for word in small if not word.islower()] or small or words)
    return ""


def _by_order(name: str, order: Order | None) -> str:
    words = name.split()
    if order is not Order.SURNAME_FIRST:
        return words[0]
    return next((word for word in words[1:] if known_first_names([word])), words[-1])


def _tell_apart(reading: Reading, listed: Sequence[ListedName]) -> None:
    """The second of two with one name is given a number."""
    written, used = {name_key(pupil.name) for pupil in listed}, set[str]()
    for pupil in listed:
        name = pupil.name
        if name_key(name) in used:
            numbered = (f"{pupil.name} {number}" for number in count(2))
            name = next(n for n in numbered if name_key(n) not in written | used)
            reading.notes.append(Note("class-same-name", name=pupil.name, numbered=name))
        used.add(name_key(name))
        reading.pupils.append(ListedName(name, pupil.first_name))
