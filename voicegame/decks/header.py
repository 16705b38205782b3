"""Finding the row that names the columns, in any of the installed languages."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from voicegame.decks.cells import Row, clean_name
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.normalising import without_accents
from voicegame.problem import ProblemError

_ROWS_SEARCHED = 50
_LONGEST_TITLE = 60
# Such as "Week 12", or a line of five words.
_TITLE = re.compile(r"[^\W\d]+ .*\d|(\S+ ){4}")


@dataclass(frozen=True)
class Header:
    """Where each column is. A list of words has no universe, and may have no row of titles."""

    row: Row
    card: int
    universe: int | None = None
    picture: int | None = None
    about: int | None = None
    sound: int | None = None
    aliases: tuple[int, ...] = ()


def _key(title: str) -> str:
    """Neither "Image (emoji) :" nor "Alias 2" differs from its plain title."""
    plain = without_accents(clean_name(title).casefold())
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)", "", plain)))


@cache
def _known_titles() -> dict[str, tuple[str, int]]:
    """Each title's column, and its rank among that column's titles."""
    return {
        _key(title): (column, min(rank, 1))
        for code in languages()
        for column, titles in load_locale(code).table("deck")["columns"].items()
        for rank, title in enumerate(titles)
    }


def _columns(row: Row) -> dict[str, list[tuple[int, int]]]:
    """The rank and the place of the titles in a row, by column."""
    found: dict[str, list[tuple[int, int]]] = {}
    for place, cell in enumerate(row.cells):
        if 0 < len(cell) <= _LONGEST_TITLE and (known := _known_titles().get(_key(cell))):
            found.setdefault(known[0], []).append((known[1], place))
    return found


def is_side_of_a_flashcard(title: str) -> bool:
    """Alone, these are no titles: "front" is also the French for a forehead."""
    return _is_among("sides", title) or is_a_meaning(title)


def is_a_meaning(title: str) -> bool:
    return _is_among("meanings", title)


def _is_among(kind: str, title: str) -> bool:
    titles = (each for code in languages() for each in load_locale(code).table("deck")[kind])
    return _key(title) in map(_key, titles)


def has_full_header(rows: Sequence[Row]) -> bool:
    return any({"card", "universe"} <= _columns(row).keys() for row in rows[:_ROWS_SEARCHED])


def find_header(rows: Sequence[Row], path: str) -> Header | None:
    """The first row with titles for cards and universes, else one that heads a list of words."""
    searched = [(row, _columns(row)) for row in rows[:_ROWS_SEARCHED]]
    full = [(row, found) for row, found in searched if {"card", "universe"} <= found.keys()]
    partial = [
        (row, found)
        for place, (row, found) in enumerate(searched[:3])
        if "card" in found and len(rows) > 1 and _heads_a_list(rows, place)
    ]
    if not full and not partial:
        return None
    row, found = (full or partial)[0]
    aliases = tuple(place for _, place in found.pop("aliases", ()))
    # Of two descriptions or sounds, the first is as good as the other.
    places = {name: min(found.pop(name))[1] for name in found.keys() & {"about", "sound"}}
    places |= {name: _only_place(row, titles, path) for name, titles in found.items()}
    return Header(row, aliases=aliases, **places)


def _heads_a_list(rows: Sequence[Row], place: int) -> bool:
    """Under other words, and written as they are, "card" or "word" is a word of the list."""
    row, following = rows[place], rows[place + 1 : place + 4]
    if place == 0 or len(row.filled) > 1:
        return True
    above = rows[place - 1]
    stands_out = row.filled[0][0].isupper() and not any(r.filled[0][0].isupper() for r in following)
    stands_apart = above.number + 1 < row.number and row.number + 1 in (r.number for r in following)
    return stands_out or (stands_apart and place == 1) or _TITLE.match(above.filled[0]) is not None


def _only_place(row: Row, titles: list[tuple[int, int]], path: str) -> int:
    (rank, place), *others = sorted(titles)
    if others and others[0][0] == rank:
        first, second = clean_name(row.cells[place]), clean_name(row.cells[others[0][1]])
        raise ProblemError(
            "deck-column-twice", path=path, row=str(row.number), first=first, second=second
        )
    return place
