"""The rows of an .xlsx, .xls or .ods workbook."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from voicegame.decks import limits
from voicegame.decks.cells import NOT_TEXT, Row, clean_name, filled_rows
from voicegame.problem import ProblemError

# calamine reads a formula's error as a blank, and makes room for all cells up to the farthest.
_ERROR_TYPE = re.compile(rb'(<c [^<>]{0,80}t=)"e"')
_FAR_CELL = re.compile(rb'<c r="(?:[A-Z]{3}|[D-Z][A-Z])\d+"[^<>/]*>(?:(?!<c ).)*?</c>', re.DOTALL)


def workbook_sheets(content: bytes, path: str) -> dict[str, list[Row]]:
    """The visible sheets that hold something, by name."""
    try:
        if content.startswith(b"PK"):
            content = _repacked(content, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {
            clean_name(sheet.name): filled_rows(_cells(book.get_sheet_by_name(sheet.name)), path)
            for sheet in book.sheets_metadata
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        }
    except (ProblemError, KeyboardInterrupt):
        raise
    # A damaged file fails in zlib or calamine, whose panics are not even an Exception.
    except BaseException as error:
        raise ProblemError("deck-damaged-workbook", path=path) from error
    return {name: rows for name, rows in sheets.items() if rows}


def _repacked(content: bytes, path: str) -> bytes:
    """Within the limits, with errors as their text, and without the columns that are never read."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed, "w") as new:
        parts = {part.filename: part for part in old.infolist()}
        # The declared sizes can be trusted, since zipfile gives no byte past them.
        unpacked = sum(part.file_size for part in parts.values())
        if len(parts) > limits.PACKED_FILES or unpacked > limits.UNPACKED_BYTES:
            limit = limits.UNPACKED_BYTES // limits.MEGABYTE
            raise ProblemError("deck-unpacks-too-large", path=path, limit=limit)
        for name, part in parts.items():
            new.writestr(name, _FAR_CELL.sub(b"", _ERROR_TYPE.sub(rb'\1"str"', old.read(part))))
    return packed.getvalue()


def _cells(sheet: CalamineSheet) -> Iterator[list[str]]:
    for values in sheet.iter_rows() if sheet.height else ():
        yield [_text(value) for value in values[: limits.COLUMNS]] if set(values) != {""} else []


def _text(value: object) -> str:
    match value:
        case str():
            return value
        case bool():
            return str(value).lower()
        case int() | float():
            return f"{value:.15g}"
    return NOT_TEXT
