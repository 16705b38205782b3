"""Which columns of a class list hold the pupils' names, going by their titles."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from voicegame.decks.cells import Row, clean_name
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.normalising import without_accents

_ROWS_SEARCHED = 30
_FEWEST_COMMON = 0.2
"""The share of common first names below which a column may be one of surnames."""


class Order(StrEnum):
    """Of a whole name in one cell."""

    FIRST_NAME_FIRST = "first-name-first"
    SURNAME_FIRST = "surname-first"


@dataclass(frozen=True)
class Columns:
    """Places from 0. With no surname's column, the other may hold whole names."""

    first_name: int
    surname: int | None = None
    order: Order | None = None
    preferred: int | None = None
    """The name that a child goes by, wherever it is filled in."""


@dataclass(frozen=True)
class Title:
    """What the title of a column of names says."""

    place: int
    kinds: tuple[str, ...]
    """Of its words, in order: see class.toml."""

    @property
    def holds(self) -> str:
        kinds = set(self.kinds)
        if "first" in kinds and kinds & {"last", "name_or_last", "whole"}:
            return "whole"
        if "first" in kinds and "preferred" not in kinds:
            return "first"
        if "preferred" in kinds and "name_or_last" not in kinds:
            return "last" if "last" in kinds else "preferred"
        return "last" if kinds & {"last", "preferred"} else "any"

    @property
    def order(self) -> Order | None:
        if self.holds != "whole":
            # English writes the first name first, unless there is a comma.
            return Order.FIRST_NAME_FIRST if "name" in self.kinds else None
        named = (kind for kind in self.kinds if kind in ("first", "last", "name_or_last"))
        return Order.FIRST_NAME_FIRST if next(named) == "first" else Order.SURNAME_FIRST


def plain_words(text: str) -> list[str]:
    """Small letters with no accents. "FirstName" is two words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", clean_name(text))
    return re.findall(r"[^\W\d_]+|\d+", without_accents(spaced.casefold()))


@cache
def words_for(kind: str) -> frozenset[str]:
    """One of the lists of class.toml, in all languages at once."""
    tables = (load_locale(code).table("class") for code in languages())
    return frozenset(word for table in tables for word in table.get(kind, "").split())


def titles_in(row: Row) -> list[Title]:
    """A title is made of known words only, so "Parent's name" and "Student ID" are none."""
    titles = []
    every_kind = ("first", "last", "name_or_last", "name", "preferred", "whole", "pupil", "filler")
    for place, cell in enumerate(row.cells):
        kinds = [next((k for k in every_kind if w in words_for(k)), "") for w in plain_words(cell)]
        if all(kinds) and set(kinds) - {"filler", "whole"}:
            titles.append(Title(place, tuple(kinds)))
    return titles


def header_of(rows: Sequence[Row]) -> Row | None:
    """A lone "Pupils" may be the title of the sheet, so a row that says more comes first."""
    # A separator inside a cell means that the row was cut at the wrong one.
    cut_well = (r for r in rows[:_ROWS_SEARCHED] if not re.search("[;\t|]", "".join(r.cells)))
    titled = [row for row in cut_well if titles_in(row)]
    return max(titled, key=lambda row: min(len(titles_in(row)), 2), default=None)


def columns_under(header: Row, body: Sequence[Row]) -> Columns | None:
    """None if the titles leave the first names in doubt."""
    titles = [t for t in titles_in(header) if any(has_letters(r.cell(t.place)) for r in body)]
    # Beside "Pupil's first name", a plain "First name" is a parent's.
    own = [title for title in titles if "pupil" in title.kinds]
    if any(title.holds in ("first", "whole") for title in own):
        titles = own + [t for t in titles if t.holds == "preferred" and t not in own]
    first, preferred, last, whole, either = (
        [title for title in titles if title.holds == holds]
        for holds in ("first", "preferred", "last", "whole", "any")
    )
    if len(first) > 1 or (not first and len(preferred) > 1):
        return None
    if called := first or preferred:
        surnames = sorted(last + either + whole, key=lambda title: "preferred" in title.kinds)
        if own and called[0] not in own and not _names_them(own[0], called[0], surnames, body):
            return None
        other = preferred[0].place if first and preferred else None
        return Columns(called[0].place, surnames[0].place if surnames else None, None, other)
    names = [title for title in whole + either if title in own] or whole + either
    if (
        len(names) == len(last) == 1
        and names[0].kinds == ("name",)
        and _are_lone(names[0].place, body)
    ):
        return Columns(names[0].place, last[0].place)
    if len(names) != 1 or (not whole and _may_be_surnames(names[0], header, body)):
        return None
    return Columns(names[0].place, order=names[0].order)


def column_titled(header: Row | None, kind: str) -> int | None:
    """The first column whose whole title is one of those of a kind, the likeliest title first."""
    titles = [" ".join(_meaningful(cell)) for cell in header.cells] if header else []
    known = (" ".join(_meaningful(title)) for title in _titles_for(kind))
    return next((titles.index(title) for title in known if title in titles), None)


def _meaningful(title: str) -> list[str]:
    return [word for word in plain_words(title) if word not in words_for("filler")]


@cache
def _titles_for(kind: str) -> list[str]:
    return [title for code in languages() for title in load_locale(code).table("class")[kind]]


def has_letters(cell: str) -> bool:
    return any(character.isalpha() for character in cell)


def _names_them(own: Title, first: Title, surnames: Sequence[Title], body: Sequence[Row]) -> bool:
    """Beside a column "Child", a plain surname and first name may be the child's or a parent's."""
    return [title for title in surnames if "preferred" not in title.kinds] == [own] or any(
        (name := row.cell(first.place).strip()) and name in row.cell(own.place) for row in body
    )


def _are_lone(place: int, body: Sequence[Row]) -> bool:
    """Whether a column is mostly of single words, all different."""
    cells = [cell for row in body if (cell := clean_name(row.cell(place)))]
    return 2 * len({cell for cell in cells if re.fullmatch(r"[^\W\d_]{3,}", cell)}) > len(cells)


def _may_be_surnames(title: Title, header: Row, body: Sequence[Row]) -> bool:
    """Single words that seem no first names, or that stand beside first names with another title.

    Rare first names seem none either, so something else must point to surnames too.
    """
    cells = [cell for row in body if has_letters(cell := row.cell(title.place))]
    points_to_surnames = (
        "name_or_last" in title.kinds
        or all(cell == cell.upper() for cell in cells)
        or any(each.holds == "first" for each in titles_in(header))
    )
    return _are_lone(title.place, body) and (
        (points_to_surnames and known_first_names(cells) < _FEWEST_COMMON * len(cells))
        or any(
            _are_lone(place, body)
            for place in range(max(len(row.cells) for row in body))
            if place != title.place and not words_for("other") & {*plain_words(header.cell(place))}
        )
    )


def known_first_names(names: Sequence[str]) -> int:
    """How many of some names begin with a common first name."""
    return sum("".join(plain_words(name)[:1]) in words_for("first_names") for name in names)
