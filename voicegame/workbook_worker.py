"""A worker process that reads the cells of one workbook, and ends if that takes too much memory.

calamine makes room for every cell up to the farthest one, so a file of a few kilobytes can ask for
gigabytes. This module is outside `decks`, so that the process starts without importing the game.
"""

from __future__ import annotations

import io
import os
import threading
import time
from collections.abc import Iterator
from itertools import islice

import psutil
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from voicegame.workers import Channel

NumberedRow = tuple[int, list[str | None]]
"""The number that a spreadsheet shows, and the cells. A date or a time is None."""

_SECONDS_BETWEEN_CHECKS = 0.005


def serve(channel: Channel) -> None:
    """Answers with the filled rows of each visible sheet, or with None for a damaged file."""
    content, most_rows, most_columns, most_bytes = channel.receive()
    threading.Thread(target=_end_above, args=[most_bytes], daemon=True).start()
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {
            sheet.name: list(
                islice(_rows(book.get_sheet_by_name(sheet.name), most_columns), most_rows)
            )
            for sheet in book.sheets_metadata
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        }
    # calamine's panics are not even an Exception.
    except BaseException:
        channel.send(None)
    else:
        channel.send(sheets)


def _end_above(most_bytes: int) -> None:
    """Windows and macOS do not enforce a limit on memory, so this thread does."""
    process = psutil.Process()
    while process.memory_info().rss < most_bytes:
        time.sleep(_SECONDS_BETWEEN_CHECKS)
    os._exit(1)


def _rows(sheet: CalamineSheet, most_columns: int) -> Iterator[NumberedRow]:
    for number, values in enumerate(sheet.iter_rows() if sheet.height else (), 1):
        if values.count("") < len(values):
            cells = [_text(value) for value in values[:most_columns]]
            if any(cell is None or cell.strip() for cell in cells):
                yield number, cells


def _text(value: object) -> str | None:
    match value:
        case str():
            return value
        case bool():
            return str(value).lower()
        case int() | float():
            return f"{value:.15g}"
    return None
