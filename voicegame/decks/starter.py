"""A small deck to start one's own from."""

import csv
import io
import os
import string
from pathlib import Path

from voicegame.language.deck import Deck
from voicegame.language.locale import Locale
from voicegame.problem import ProblemError
from voicegame.storage.files import write_atomically

_UNIVERSES, _CARDS = 3, 4
_COLUMN_WIDTH = 24


def write_starter(path: Path, model: Deck, locale: Locale) -> None:
    """Write the first cards of a deck as .csv or .xlsx. An existing file is never replaced."""
    encode = {".csv": _as_csv, ".xlsx": _as_workbook}.get(path.suffix.lower())
    if encode is None:
        raise ProblemError("deck-starter-format", path=str(path))
    if os.path.lexists(path):
        raise ProblemError("deck-exists", path=str(path))
    titles = locale.table("deck")["columns"]
    rows = [[titles[column][0] for column in ("universe", "card", "picture", "aliases")]]
    rows += (
        [universe.name, card.name, card.picture, "|".join(card.aliases)]
        for universe in model.universes[:_UNIVERSES]
        for card in universe.cards[:_CARDS]
    )
    write_atomically(path, encode(rows, locale))


def _as_csv(rows: list[list[str]], locale: Locale) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=locale.table("deck")["separator"]).writerows(rows)
    # Without the mark at its start, Excel takes UTF-8 for Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def _as_workbook(rows: list[list[str]], locale: Locale) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = locale.text("deck-starter-name")
    for row in rows:
        sheet.append([cell or None for cell in row])
    for column, title in zip(string.ascii_uppercase, sheet[1], strict=False):
        title.font = Font(bold=True)
        sheet.column_dimensions[column].width = _COLUMN_WIDTH
    sheet.freeze_panes = "A2"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
