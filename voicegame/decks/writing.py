"""Writing a deck as an ordinary spreadsheet."""

import csv
import io
import os
import string
import zipfile
from collections.abc import Iterable
from pathlib import Path

from voicegame.language.deck import Card, Deck
from voicegame.language.locale import Locale
from voicegame.problem import ProblemError
from voicegame.storage.files import write_atomically

UNTOUCHED = b"written by voicegame"
"""The last bytes of a workbook, until another program saves it."""

_COLUMNS = ("universe", "card", "picture", "aliases", "about", "sound")
_STARTER_UNIVERSES, _STARTER_CARDS = 3, 4
_COLUMN_WIDTH = 24


def write_starter(path: Path, model: Deck, locale: Locale) -> None:
    """Write the first cards of a deck as .csv or .xlsx. An existing file is never replaced."""
    encode = {".csv": _as_csv, ".xlsx": _as_workbook}.get(path.suffix.lower())
    if encode is None:
        raise ProblemError("deck-starter-format", path=str(path))
    if os.path.lexists(path):
        raise ProblemError("deck-exists", path=str(path))
    universes = model.universes[:_STARTER_UNIVERSES]
    cards = ((each.name, card) for each in universes for card in each.cards[:_STARTER_CARDS])
    write_atomically(path, encode(table_of(cards, path.parent, locale), locale))


def write_workbook(path: Path, cards: Iterable[tuple[str, Card]], locale: Locale) -> None:
    write_atomically(path, _as_workbook(table_of(cards, path.parent, locale), locale))


def table_of(cards: Iterable[tuple[str, Card]], folder: Path, locale: Locale) -> list[list[str]]:
    """The titles, then a row for each card and its universe."""

    def named(file: str) -> str:
        return file and Path(file).relative_to(folder.resolve()).as_posix()

    titles = locale.table("deck")["columns"]
    return [[titles[column][0] for column in _COLUMNS]] + [
        [
            universe,
            card.name,
            named(card.image_file) or card.picture,
            "|".join(card.aliases),
            card.about,
            named(card.sound_file) or card.sound,
        ]
        for universe, card in cards
    ]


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
    for row, texts in enumerate(rows, 1):
        for column, text in enumerate(texts, 1):
            if text:
                cell = sheet.cell(row, column, text)
                # Or "=1+1" would be a formula.
                cell.data_type, cell.number_format = "s", "@"
    for letter, title in zip(string.ascii_uppercase, sheet[1], strict=False):
        title.font = Font(bold=True)
        sheet.column_dimensions[letter].width = _COLUMN_WIDTH
    sheet.freeze_panes = "A2"
    content = io.BytesIO()
    book.save(content)
    with zipfile.ZipFile(content, "a") as archive:
        archive.comment = UNTOUCHED
    return content.getvalue()
