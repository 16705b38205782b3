"""The rows of an .xlsx, .xls or .ods workbook."""

from __future__ import annotations

import io
import re
import zipfile
from functools import lru_cache

from voicegame.decks import limits
from voicegame.decks.cells import NOT_TEXT, Row, clean_name
from voicegame.problem import ProblemError
from voicegame.workers import Worker, WorkerError

# calamine reads a formula's error as a blank, and makes room for all cells up to the farthest.
_ERROR_TYPE = re.compile(rb'(<c [^<>]{0,80}t=)"e"')
_FAR_CELL = re.compile(
    rb'<c r="(?:[A-Z]{3}|[D-Z][A-Z]|C[W-Z])\d+"[^<>/]*>(?:(?!<c ).)*?</c>', re.DOTALL
)
"""A cell past the 100 columns that are read."""


@lru_cache(maxsize=4)
def workbook_sheets(content: bytes, path: str) -> dict[str, list[Row]]:
    """The visible sheets that hold something, by name."""
    if content.startswith(b"PK"):
        content = _repacked(content, path)
    sheets = _read_apart(content, path)
    if any(len(rows) > limits.ROWS for rows in sheets.values()):
        raise ProblemError("deck-too-many-rows", path=path, limit=limits.ROWS)
    characters = sum(len(c) for rows in sheets.values() for row in rows for c in row.cells)
    if characters > limits.UNPACKED_BYTES:
        raise _unpacks_too_large(path)
    return sheets


def _read_apart(content: bytes, path: str) -> dict[str, list[Row]]:
    try:
        worker = Worker("voicegame.workbook_worker")
    except WorkerError as error:
        raise ProblemError("file-not-read", path=path, cause=str(error)) from error
    try:
        worker.send((content, limits.ROWS + 1, limits.COLUMNS, limits.WORKBOOK_MEMORY))
        sheets = worker.receive(limits.WORKBOOK_SECONDS)
    except WorkerError as error:
        raise ProblemError("deck-vast-workbook", path=path) from error
    finally:
        worker.close()
    if sheets is None:
        raise ProblemError("deck-damaged-workbook", path=path)
    return {
        clean_name(name): [
            Row(number, tuple(NOT_TEXT if cell is None else cell for cell in cells))
            for number, cells in rows
        ]
        for name, rows in sheets.items()
        if rows
    }


def _repacked(content: bytes, path: str) -> bytes:
    """Within the limits, with errors as their text, and without the columns that are never read."""
    packed = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed, "w") as new:
            parts = {part.filename: part for part in old.infolist()}
            # The declared sizes can be trusted, since zipfile gives no byte past them.
            unpacked = sum(part.file_size for part in parts.values())
            if len(parts) > limits.PACKED_FILES or unpacked > limits.UNPACKED_BYTES:
                raise _unpacks_too_large(path)
            for name, part in parts.items():
                xml = _ERROR_TYPE.sub(rb'\1"str"', old.read(part))
                new.writestr(name, _FAR_CELL.sub(b"", xml))
    except ProblemError:
        raise
    # A damaged archive fails in many ways, in zipfile or in zlib.
    except Exception as error:
        raise ProblemError("deck-damaged-workbook", path=path) from error
    return packed.getvalue()


def _unpacks_too_large(path: str) -> ProblemError:
    limit = limits.UNPACKED_BYTES // limits.MEGABYTE
    return ProblemError("deck-unpacks-too-large", path=path, limit=limit)
