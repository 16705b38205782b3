"""The rows of an .xlsx workbook."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice

import openpyxl

from voicegame.decks import limits
from voicegame.decks.cells import NOT_TEXT, Row, clean_name
from voicegame.decks.header import has_full_header
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

_LAST_EXCEL_ROW = 2**20


def workbook_rows(content: bytes, path: str, warn: Warn) -> list[Row]:
    """The first sheet that has a header, or else the first that holds anything."""
    try:
        _check_archive(content, path)
        sheets = _sheets(content, path)
    except ProblemError:
        raise
    # A damaged workbook fails in openpyxl, zlib or the XML parser, with no common base class.
    except Exception as error:
        raise ProblemError("deck-damaged-workbook", path=path) from error
    decks = [name for name, rows in sheets.items() if has_full_header(rows)] or list(sheets)
    if len(decks) > 1:
        others = ", ".join(map(clean_name, decks[1:]))
        warn(Note("deck-other-sheets", sheet=clean_name(decks[0]), others=others))
    return sheets[decks[0]] if decks else []


def _check_archive(content: bytes, path: str) -> None:
    """The declared sizes can be trusted, since zipfile gives no byte past them."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
    unpacked = sum(member.file_size for member in members)
    if len(members) > limits.PACKED_FILES or unpacked > limits.UNPACKED_BYTES:
        limit = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise ProblemError("deck-unpacks-too-large", path=path, limit=limit)
    if not any(member.filename.startswith("xl/") for member in members):
        raise ProblemError("deck-not-a-deck", path=path)


def _sheets(content: bytes, path: str) -> dict[str, list[Row]]:
    sheets = {}
    # openpyxl warns of the styles and extensions that it skips, none of which matters here.
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(
            io.BytesIO(content), read_only=True, data_only=True, keep_links=False
        )
        with closing(book):
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    # Some programs declare a smaller sheet than they wrote.
                    sheet.reset_dimensions()
                    values = sheet.iter_rows(max_col=limits.COLUMNS, values_only=True)
                    sheets[sheet.title] = list(_rows(values, path))
    return {name: rows for name, rows in sheets.items() if rows}


def _rows(values: Iterable[Sequence[object]], path: str) -> Iterator[Row]:
    count = 0
    for number, cells in enumerate(islice(values, _LAST_EXCEL_ROW), 1):
        if cells.count(None) == len(cells):
            continue
        count += 1
        if count > limits.ROWS:
            raise ProblemError("deck-too-many-rows", path=path, limit=limits.ROWS)
        row = Row(number, tuple(map(_text, cells)))
        if row.filled:
            yield row


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return value
        case bool():
            return str(value).lower()
        case int() | float():
            return f"{value:.15g}"
    return NOT_TEXT
