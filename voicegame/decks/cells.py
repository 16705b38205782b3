"""Rows of cells, whichever kind of file they came from, and the cleaning of their text."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from voicegame.decks import limits
from voicegame.problem import ProblemError

NOT_TEXT = "#VALUE!"
"""Stands for a date, as it does in a spreadsheet for a value of the wrong kind."""

_SPREADSHEET_ERROR = re.compile(r"#[\w/]+[!?]|#N/A")
_APOSTROPHES = re.compile("[’‘ʼ´`′]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_LOOSE_ELISION = re.compile(r"(?<!\w)(\w') ")
_MISREAD_LEAD = re.compile("[ÂÃÄÅáâð]")
_MOST_PICTURE_CHARACTERS = 16


class Row(NamedTuple):
    """A row that is not empty, with the number that a spreadsheet shows beside it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]


HeaderTest = Callable[[Sequence[Row]], bool]
"""Whether some rows have the titles that their reader looks for."""


def filled_rows(table: Iterable[Sequence[str]], path: str) -> list[Row]:
    rows: list[Row] = []
    for number, cells in enumerate(table, 1):
        if "".join(cells).strip():
            if len(rows) == limits.ROWS:
                raise ProblemError("deck-too-many-rows", path=path, limit=limits.ROWS)
            rows.append(Row(number, tuple(cells[: limits.COLUMNS])))
    return rows


def is_spreadsheet_error(cell: str) -> bool:
    return _SPREADSHEET_ERROR.fullmatch(cell.strip()) is not None


@lru_cache(maxsize=1024)
def clean_name(cell: str) -> str:
    """One line of visible text, with straight apostrophes and composed accents."""
    spaced = " ".join(_COLOUR_CODE.sub("", repaired(cell)).split())
    visible = "".join(c for c in spaced if not unicodedata.category(c).startswith("C"))
    text = " ".join(_APOSTROPHES.sub("'", visible).split())
    return unicodedata.normalize("NFC", _LOOSE_ELISION.sub(r"\1", text))


def clean_picture(cell: str) -> str | None:
    """An emoji or nothing. None for a file's name, or the "??" of an emoji that was lost."""
    picture = repaired(cell).strip()
    unwanted = ("L", "Cc", "Cs")
    if len(picture) > _MOST_PICTURE_CHARACTERS or (picture and picture.isascii()):
        return None
    return None if any(unicodedata.category(c).startswith(unwanted) for c in picture) else picture


def repaired(cell: str) -> str:
    """Undo Excel's opening of UTF-8 as Windows-1252, which makes "chÃ¨vre" of "chèvre"."""
    if _MISREAD_LEAD.search(cell):
        # Bytes that Windows-1252 leaves undefined come through as control characters.
        with suppress(UnicodeError):
            return b"".join(
                c.encode("latin-1" if c < "\u0100" else "cp1252") for c in cell
            ).decode()
    return cell
