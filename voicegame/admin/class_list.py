"""Reading a teacher's list of pupils, as schools export it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from voicegame.admin.name_columns import (
    Columns,
    Order,
    column_titled,
    columns_under,
    has_letters,
    header_of,
    known_first_names,
    plain_words,
    titles_in,
    words_for,
)
from voicegame.decks.cells import Row, clean_name, is_spreadsheet_error
from voicegame.decks.limits import COLUMNS
from voicegame.decks.reader import read_rows
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import Profile, fingerprint, name_key

_Name = tuple[str, str]
"""A first name or a whole name, and a surname if it has its own column."""

MOST_PUPILS = 500
_LONGEST_NAME = 80
_MOST_WORDS = 7
_NUMBERING = re.compile(r"^(?:[-–*•]|\d+ ?[.)-]?)\s+")
_BIRTH_DATE = re.compile(r"[ ,(–-]+(?:née? le |born )?\d{1,4}[/.-]\d\d?[/.-]\d{2,4}\)?$")
_ROWS_SAMPLED = 600
_LARGEST_MIXED_CLASS = 35

EVERYONE = "all"
"""In place of one of the classes that a school's list holds."""


@dataclass(frozen=True)
class ListedName:
    """A name in a class list: the whole of it as it is written, and the first name in it."""

    name: str
    first_name: str
    number: str = ""
    """The fingerprint of the school's number for the pupil."""


@dataclass
class Reading:
    """What a list gives. The page shows it all; a command stops at the first doubt."""

    columns: Columns
    pupils: list[ListedName] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    doubts: list[ProblemError] = field(default_factory=list)
    classes: dict[str, int] = field(default_factory=dict)
    """Those that the list names, each with its number of rows."""
    chosen_class: str = ""


def has_name_titles(rows: Sequence[Row]) -> bool:
    return header_of(rows) is not None


def read_class(
    path: Path, warn: Warn, columns: Columns | None = None, from_class: str = ""
) -> list[ListedName]:
    """The pupils of a list, in order. Raises ProblemError where a first name is in doubt."""
    if not path.exists():
        raise ProblemError("class-not-found", path=str(path))
    reading = read_pupils(read_rows(path, warn, has_name_titles), str(path), columns, from_class)
    if reading.doubts:
        raise reading.doubts[0]
    for note in reading.notes:
        warn(note)
    return reading.pupils


def imported(pupils: Sequence[Profile]) -> Note:
    """Who was read, and the first name that each will be called by."""
    names = (p.name if p.name == p.first_name else f"{p.name} ({p.first_name})" for p in pupils)
    return Note("class-imported", count=len(pupils), names="; ".join(names))


def read_pupils(
    rows: Sequence[Row], path: str, columns: Columns | None = None, from_class: str = ""
) -> Reading:
    """With the columns that an adult chose, or else those that the list itself points to."""
    header = header_of(rows)
    body = [row for row in rows if not header or row.number > header.number]
    if not header or len(header.filled) == 1:
        body = [_without_suffix_cells(row) for row in body]
    if header and len(header.filled) == 1 and not columns:
        body = [_rejoined(row, header) for row in body]
    if not header and len(body) == 1 and len(body[0].filled) > 3:
        # The cells past the last column were never read.
        if len(body[0].cells) >= COLUMNS:
            raise ProblemError("class-one-line", path=path)
        body = [Row(body[0].number, (name,)) for name in body[0].filled]
    reading = Reading(columns or Columns(0))
    if not header and _has_title(body):
        reading.notes.append(_left_out(body.pop(0)))
    if body and not columns:
        _find_columns(reading, header, body[:_ROWS_SAMPLED], path)
    body = _of_one_class(reading, header, body, from_class, path)
    if reading.classes and not reading.chosen_class:
        return reading
    found = _once_each(reading, header, _names(reading, body, path))
    names = [name for name, _ in found]
    if len(names) > MOST_PUPILS:
        raise ProblemError("class-too-large", path=path, most=MOST_PUPILS)
    if not names:
        reading.doubts.append(ProblemError("class-empty", path=path))
    titled = header and any(title.holds == "first" for title in titles_in(header))
    if reading.columns.surname is None and (reading.columns.order or not titled):
        listed = _from_whole_names(reading, [name for name, _ in names], path, bool(columns))
    else:
        # Under "Prénom(s)", or with no title, a register lists all of a child's first names.
        several = not header or "(s)" in header.cell(reading.columns.first_name).lower()
        listed = [_from_parts(*name, r"[, ]" if several else ",") for name in names]
    numbers = (number for _, number in found)
    _tell_apart(reading, [replace(p, number=n) for p, n in zip(listed, numbers, strict=True)])
    return reading


def _of_one_class(
    reading: Reading, header: Row | None, body: list[Row], wanted: str, path: str
) -> list[Row]:
    """A whole school's list is in doubt until the adult picks a class, or all of them."""
    places = (column_titled(header, kind) for kind in ("class_titles", "level_titles"))
    first = reading.columns.first_name
    named = [row for row in body if row.cell(first).strip() and not _is_title(row, first)]
    for place in places:
        labels = [clean_name(row.cell(place)) for row in named]
        spelt = {name_key(label): label for label in reversed(labels)}
        if sizes := Counter(spelt[name_key(label)] for label in labels if label):
            break
    else:
        return body
    is_young = all({*plain_words(label)} <= words_for("young_levels") for label in sizes)
    if not wanted and (len(sizes) == 1 or (is_young and len(named) <= _LARGEST_MIXED_CLASS)):
        return body
    reading.classes = dict(sorted(sizes.items()))
    choices = (*reading.classes, EVERYONE)
    reading.chosen_class = next((c for c in choices if plain_words(c) == plain_words(wanted)), "")
    if not reading.chosen_class:
        reading.doubts.append(ProblemError("class-several", path=path, names="; ".join(sizes)))
    if reading.chosen_class == EVERYONE:
        return body
    by_class = [(name_key(clean_name(row.cell(place))), row) for row in body]
    if reading.chosen_class:
        unplaced = (row for label, row in by_class if not label)
        reading.notes += (_left_out(row, "class-unplaced") for row in unplaced)
    return [row for label, row in by_class if label == name_key(reading.chosen_class)]


def _once_each(
    reading: Reading, header: Row | None, rows: Sequence[tuple[_Name, Row]]
) -> list[tuple[_Name, str]]:
    """With each pupil's number. A name twice is one pupil if the number or the birthday says so."""
    places = [column_titled(header, kind) for kind in ("number_titles", "birth_titles")]
    found: dict[object, tuple[_Name, str]] = {}
    for name, row in rows:
        number, born = ("".join(re.findall(r"\w", row.cell(place))).upper() for place in places)
        # Spreadsheets drop leading zeros, and write a long number as 1.2E+11.
        is_number = re.search("[1-9]", number) and "E+" not in row.cell(places[0]).upper()
        number = number.lstrip("0") if is_number else ""
        key = (name, number or born) if number or born.isdigit() else len(found)
        if key in found:
            reading.notes.append(Note("class-repeated", row=str(row.number), name=" ".join(name)))
        found.setdefault(key, (name, number))
    uses = Counter(number for _, number in found.values())
    # Such numbers only count the rows.
    if all(len(number) < 3 for number in uses) or {"1", "2", "3"} <= uses.keys():
        uses.clear()
    return [(name, fingerprint(n) if n and uses[n] == 1 else "") for name, n in found.values()]


def _without_suffix_cells(row: Row) -> Row:
    """The commas of "Okafor, Jr., Daniel" part no third column."""
    return Row(row.number, tuple(c for n, c in enumerate(row.cells) if not (n and _is_suffix(c))))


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
    named = [row for row in body if not _is_heading(_undated(", ".join(row.filled)))] or body
    places = sorted({p for row in named for p, c in enumerate(row.cells) if has_letters(c)})
    if found := columns_under(header, body) if header else None:
        reading.columns = found
        return
    # The likeliest column, for the page to start from.
    best = max(places, key=lambda p: known_first_names([row.cell(p) for row in named]), default=0)
    reading.columns = Columns(best)
    if header:
        message = "class-surnames" if len(places) == 1 else "class-titles"
        reading.doubts.append(ProblemError(message, path=path, row=str(header.number)))
    elif len(places) == 2 and _are_names_in_two(named, places):
        known = [known_first_names([row.cell(place) for row in named]) for place in places]
        # As in "Turner, Leo", unless the first names say otherwise.
        surname, first = places if known[0] <= known[1] else places[::-1]
        reading.columns = Columns(first, surname)
        if max(known) <= 2 * min(known) or 3 * max(known) < len(named):
            reading.doubts.append(
                ProblemError("class-no-header", path=path, row=str(named[0].number))
            )
    elif len(places) > 1:
        row = next(r for r in named if any(r.cell(place).strip() for place in places[1:]))
        reading.doubts.append(ProblemError("class-no-header", path=path, row=str(row.number)))


def _are_names_in_two(rows: Sequence[Row], places: Sequence[int]) -> bool:
    """Both columns are full, and neither repeats a few words such as a level or "girl"."""
    no_names = words_for("levels") | words_for("sexes")
    columns = [[_undated(clean_name(row.cell(place))) for row in rows] for place in places]
    return all(
        all(has_letters(cell) and not {*plain_words(cell)} <= no_names for cell in cells)
        and (2 * len({*cells}) > len(cells) or known_first_names(cells) > 0)
        for cells in columns
    )


def _is_title(row: Row, place: int) -> bool:
    return bool(titles_in(Row(row.number, (row.cell(place),))))


def _names(reading: Reading, body: Sequence[Row], path: str) -> list[tuple[_Name, Row]]:
    """The two cells of each row that is a pupil's."""
    columns, names = reading.columns, list[tuple[_Name, Row]]()
    for row in body:
        first = clean_name(row.cell(columns.preferred)) or clean_name(row.cell(columns.first_name))
        first, surname = _NUMBERING.sub("", first), clean_name(row.cell(columns.surname))
        first, surname = _undated(first), _undated(surname)
        is_title = _is_title(row, columns.first_name)
        if is_title or not (first or surname or has_letters("".join(row.cells))):
            continue
        shown = {"path": path, "row": str(row.number), "text": clean_name(row.filled[0])[:40]}
        is_name = has_letters(first) and not is_spreadsheet_error(first) and "\ufffd" not in first
        if is_name and has_letters(surname):
            is_heading = _is_heading_in_two(first, surname)
        else:
            text = first if is_name else surname or " ".join(row.filled)
            is_heading = _is_heading(text, among_pupils=bool(names))
        if is_heading or not (first or surname):
            reading.notes.append(_left_out(row))
        elif not first:
            reading.doubts.append(ProblemError("class-no-first-name", **shown))
        elif not is_name or len(first) + len(surname) >= _LONGEST_NAME:
            reading.doubts.append(ProblemError("class-not-a-name", **shown))
        else:
            names.append(((first, surname), row))
    return names


def _is_heading(text: str, *, among_pupils: bool = False) -> bool:
    """A title, a level, a teacher or a total. A surname may be a word of one, as in "Anna List"."""
    words = plain_words(text)
    lettered = {word for word in words if not word.isdigit()}
    telling = words_for("headings") | words_for("totals") | words_for("honorifics")
    if not lettered:
        return False
    if len(words) > _MOST_WORDS or re.search(r":|\d{4}|\d ?/ ?\d", text):
        return True
    if lettered <= words_for("levels") or lettered & words_for("honorifics"):
        return True
    is_capitalised = all(word[0].isupper() for word in text.split()) and len(words) == len(lettered)
    is_surname_first = "," in text or (text.split()[0].isupper() and not text.isupper())
    looks_like_name = (
        is_capitalised
        and not lettered <= telling | words_for("levels")
        and (is_surname_first or words[0] not in telling)
        and (
            (among_pupils and not lettered & words_for("groupings")) or known_first_names(words) > 0
        )
    )
    return bool(lettered & telling) and not looks_like_name


def _is_heading_in_two(first_name: str, surname: str) -> bool:
    """With a first name beside it, almost any word can be a surname."""
    words = plain_words(f"{first_name} {surname}")
    return (
        {*words} <= words_for("headings") | words_for("totals") | words_for("levels")
        or bool(words_for("honorifics").intersection(words))
        or bool(re.search(r":|\d{4}", first_name + surname))
        or words[0] in words_for("totals")
    )


def _undated(text: str) -> str:
    """A name without the date of birth after it. "Printed on 01/09/2026" keeps its date."""
    name = _BIRTH_DATE.sub("", text) if len(text) < 2 * _LONGEST_NAME else text
    words = name.split()
    is_name = words and words[0][0].isupper() and words[-1][0].isupper()
    return name if is_name and (len(words) > 1 or known_first_names(words)) else text


def _is_suffix(word: str) -> bool:
    return word.strip(" .,").casefold() in words_for("suffixes")


def _bare(name: str) -> str:
    """Without "Jr.", "III" and initials, as long as something is left."""
    parts = [
        [word for word in part.split() if not _is_suffix(word) and len(word.rstrip(".")) > 1]
        for part in name.split(",")
    ]
    return ", ".join(" ".join(words) for words in parts if words) or name


def _left_out(row: Row, message: str = "class-left-out") -> Note:
    return Note(message, row=str(row.number), text=clean_name(" ".join(row.filled))[:40])


def _from_parts(first_names: str, surname: str, between: str) -> ListedName:
    first = re.split(between, first_names)[0].strip() or first_names
    first = " ".join(w for w in first.split() if not _is_suffix(w) and w[1:] != ".") or first
    whole = f" {first} " in f" {surname} " and first != surname
    return ListedName(surname if whole else f"{first_names} {surname}".strip(), first)


def _from_whole_names(
    reading: Reading, names: Sequence[str], path: str, chosen: bool
) -> list[ListedName]:
    unmarked = [_bare(name).split() for name in names if not _marked_first_name(name)]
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
    """As in "Roy, Léa Anne", "ROY Léa", "Léa R." or "Léa"; empty for "Roy Léa"."""
    before, _, after = _bare(name).partition(",")
    if given := after.split(",")[0].split():
        return given[0]
    words = before.split() or [name]
    small = [word for word in words if word != word.upper()]
    if len(words) == 1 or 0 < len(small) < len(words):
        # The "de" of "de MONTFORT Léa" is in small letters too.
        return " ".join([word for word in small if not word.islower()] or small or words)
    return ""


def _by_order(name: str, order: Order | None) -> str:
    words = _bare(name).split()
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
        reading.pupils.append(replace(pupil, name=name))
