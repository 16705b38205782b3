"""A plain list of words: its title, its headings, and universes for the words that have none."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby, islice, zip_longest
from operator import itemgetter

from voicegame.decks import limits
from voicegame.decks.cells import Row, clean_name
from voicegame.decks.entries import SHOWN_CHARACTERS, Entry, Table
from voicegame.decks.header import Header
from voicegame.language.locale import Locale
from voicegame.language.matching.normalising import split_words, without_article
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

GROUP_SIZE = 4
NO_HEADER = Header(Row(0, ("",) * limits.COLUMNS), 0)

_HEADING = re.compile(r"#+ (.+?) ?:?|(.+?) ?:")
_HEADED_LINE = re.compile(r"([^:]+:)(?!\d)(\W*\w.*)")
_SEPARATOR = re.compile(r"[;\t|]|,[^\W\d]")


def list_entries(rows: Sequence[Row], path: str, warn: Warn) -> list[Entry]:
    """With no row of titles, only a single column has one meaning."""
    words = list(_one_word_a_row(rows, path))
    return under_headings(_without_title(words, warn), NO_HEADER, path, warn)


def under_headings(rows: Sequence[Row], header: Header, path: str, warn: Warn) -> list[Entry]:
    """The words after "Sea:" are in the sea. Those before any heading have no universe yet."""
    table, universe = Table(header, path, warn), ""
    words = []
    for row, following in zip_longest(rows, rows[1:]):
        if not (heading := _heading(row)):
            words.append((universe, row))
        elif following is None or _heading(following):
            warn(Note("deck-title", row=str(row.number), text=heading[:SHOWN_CHARACTERS]))
        else:
            universe = table.name(row, heading)
    return [
        replace(entry, universe=name)
        for name, block in groupby(words, key=itemgetter(0))
        for entry in table.entries([row for _, row in block])
    ]


def has_headed_lines(rows: Sequence[Row]) -> bool:
    """Whether words run on after their heading, as in "Sea: crab, fish".

    A colon in one line, or in every line of a single column, is only a part of a name.
    """
    headed = [row for row in rows if _HEADED_LINE.fullmatch(row.filled[0])]
    if not headed or (headed[0] is not rows[0] and not _heading(rows[0])):
        return False
    return any(len(row.filled) > 1 for row in headed) or 1 < len(headed) < len(rows)


def _one_word_a_row(rows: Sequence[Row], path: str) -> Iterator[Row]:
    """Words may also run on: all on one line, or after a heading on its line."""
    is_headed = has_headed_lines(rows)
    column = rows[0].cells.index(rows[0].filled[0]) if rows else 0
    for row in rows:
        words = row.filled
        if is_headed and (line := _HEADED_LINE.fullmatch(words[0])):
            words = [*line.groups(), *words[1:]]
        elif len(rows) > 1 and words != [row.cell(column)]:
            raise ProblemError("deck-no-header", path=path, row=str(row.number))
        if len(words) >= limits.COLUMNS:
            raise ProblemError("deck-long-line", path=path, limit=limits.COLUMNS - 1)
        if len(words) > 1 and any(_SEPARATOR.search(word.strip()) for word in words):
            raise ProblemError("deck-two-separators", path=path, row=str(row.number))
        yield from (Row(row.number, (word,)) for word in words)


def _heading(row: Row) -> str:
    found = _HEADING.fullmatch(clean_name(row.filled[0])) if len(row.filled) == 1 else None
    return (found[1] or found[2]) if found else ""


def _without_title(rows: Sequence[Row], warn: Warn) -> Sequence[Row]:
    """A title is the only heading, or stands apart from lines that follow one another."""
    if len(rows) < 3:
        return rows
    first, second, third = rows[:3]
    apart = second.number > first.number + 1 and third.number == second.number + 1
    if _heading(first):
        is_only_heading = first.number < second.number and not any(map(_heading, rows[1:]))
        is_title = bool(_heading(second)) or is_only_heading
    else:
        is_title = apart
    if is_title:
        text = clean_name(first.filled[0])[:SHOWN_CHARACTERS]
        warn(Note("deck-title", row=str(first.number), text=text))
    return rows[is_title:]


def grouped(entries: Sequence[Entry], locale: Locale) -> list[Entry]:
    """Words with no universe are shared out in order, by fours and then by threes."""
    loose = sum(not entry.universe for entry in entries)
    groups = math.ceil(loose / GROUP_SIZE)
    names = list(islice(_free_names(entries, locale), groups))
    if loose == 1 < len(entries):
        # A universe of one card could not be played.
        names = [next(entry.universe for entry in reversed(entries) if entry.universe)]
    places = iter(sorted(place % groups for place in range(loose)))
    return [e if e.universe else replace(e, universe=names[next(places)]) for e in entries]


def _free_names(entries: Sequence[Entry], locale: Locale) -> Iterator[str]:
    """Names that a child can say, and that no card or universe of the deck has."""
    names = (name for e in entries for name in (e.universe, e.card.name, *e.card.aliases))
    taken = {without_article(split_words(name, locale), locale) for name in names}
    for turn in count(1):
        number = split_words(str(turn), locale) if turn > 1 else ()
        for name in locale.table("deck")["universes"]:
            if (*without_article(split_words(name, locale), locale), *number) not in taken:
                yield " ".join((name, *number))
