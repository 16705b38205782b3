"""The rows of an .xlsx, .xls or .ods workbook."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from voicegame.decks import limits
from voicegame.decks.cells import NOT_TEXT, Row, clean_name, filled_rows
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

_ERROR_CELL = re.compile(rb'<c r="(\w{2,10})"[^<>]{0,80} t="e"')


def workbook_sheets(content: bytes, path: str, warn: Warn) -> dict[str, list[Row]]:
    """The visible sheets that hold something, by name."""
    try:
        if content.startswith(b"PK"):
            _check_archive(content, path, warn)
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


def _check_archive(content: bytes, path: str, warn: Warn) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        unpacked = sum(part.file_size for part in parts)
        if len(parts) > limits.PACKED_FILES or unpacked > limits.UNPACKED_BYTES:
            limit = limits.UNPACKED_BYTES // limits.MEGABYTE
            raise ProblemError("deck-unpacks-too-large", path=path, limit=limit)
        # Reading proves the declared sizes. It also finds the errors that calamine leaves blank.
        errors = [cell for part in parts for cell in _ERROR_CELL.findall(archive.read(part))]
    if errors:
        warn(Note("deck-formula-error", cell=errors[0].decode()))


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
