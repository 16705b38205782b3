"""From rows of cells to cards, each with the row that it came from."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicegame.decks import limits, media
from voicegame.decks.cells import Row, clean_name, clean_picture, is_spreadsheet_error
from voicegame.decks.header import Header
from voicegame.language.deck import Card
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

_BETWEEN_ALIASES = re.compile(r"[|,;/\n]")
_LIST_MARK = re.compile(r"^(?:[-–*•]|\d+[.)])\s+")
_FILE_NAME = re.compile(r"\w\.[a-z][a-z\d]{2,3}$", re.IGNORECASE)
SHOWN_CHARACTERS = 40


@dataclass(frozen=True)
class Entry:
    """One card of a file. In a list of words, its universe is empty until they are grouped."""

    row: int
    universe: str
    card: Card


class Table:
    """Reads the rows under a header."""

    def __init__(self, header: Header, path: str, warn: Warn) -> None:
        self._header = header
        self._path = path
        self._warn = warn
        self._bad_pictures: list[int] = []

    def entries(self, rows: Sequence[Row]) -> Iterator[Entry]:
        header = self._header
        # A long table may repeat its header on each page.
        rows = [row for row in rows if row.filled != header.row.filled or header.universe is None]
        universe = ""
        for row, following in zip(rows, [*rows[1:], None], strict=False):
            self._check_width(row)
            # Merged cells leave the universe blank under its first row.
            universe = self.name(row, row.cell(header.universe)) or universe
            if card := self._card(row):
                if not universe and header.universe is not None:
                    raise self._problem("deck-no-universe", row, card.name)
                yield Entry(row.number, universe, card)
            elif not self._is_heading(row, following):
                text = clean_name(row.filled[0])[:SHOWN_CHARACTERS]
                self._warn(Note("deck-no-card", row=str(row.number), text=text))
        if bad := self._bad_pictures:
            self._warn(Note("deck-bad-pictures", row=str(bad[0]), count=len(bad)))
            bad.clear()

    def _is_heading(self, row: Row, following: Row | None) -> bool:
        """A universe alone on its row, above cards that do not repeat it."""
        column = self._header.universe
        alone = row.filled == [row.cell(column)]
        return alone and following is not None and not following.cell(column).strip()

    def _check_width(self, row: Row) -> None:
        header = self._header
        if extra := "".join(row.cells[len(header.row.cells) :]).strip():
            raise self._problem("deck-extra-cells", row, extra)
        if header.universe is None:
            # A column with an unknown title may well be the universes.
            known = {header.card, header.picture, header.about, header.sound, *header.aliases}
            if any(cell.strip() for place, cell in enumerate(row.cells) if place not in known):
                raise self._problem("deck-no-header", header.row, "")

    def _card(self, row: Row) -> Card | None:
        header = self._header
        cell = row.cell(header.card)
        name = self.name(row, cell if header.universe is not None else _LIST_MARK.sub("", cell))
        if not name:
            return None
        image_file = self._file(row, header.picture, media.IMAGES)
        sound_file = self._file(row, header.sound, media.SOUNDS)
        picture = clean_picture(row.cell(header.picture)) if image_file is None else ""
        if picture is None:
            self._bad_pictures.append(row.number)
        listed = _BETWEEN_ALIASES.split("|".join(map(row.cell, header.aliases)))
        aliases = [text for text in listed if any(c.isalnum() for c in text)]
        if len(aliases) > limits.ALIASES:
            raise self._problem("deck-too-many-aliases", row, name, limit=limits.ALIASES)
        return Card(
            name,
            picture or "",
            tuple(self.name(row, alias) for alias in aliases),
            self._words(row, header.about, limits.ABOUT_CHARACTERS),
            self._words(row, header.sound, limits.NAME_CHARACTERS) if sound_file is None else "",
            sound_file or "",
            image_file or "",
        )

    def _file(self, row: Row, column: int | None, suffixes: tuple[str, ...]) -> str | None:
        """None if the cell names no file, and empty if the file cannot be used."""
        name = row.cell(column).strip()
        if not _FILE_NAME.search(name) and not name.lower().endswith(suffixes):
            return None
        try:
            return media.file_beside(Path(self._path).parent, name, suffixes, row.number)
        except ProblemError as problem:
            self._warn(problem)
            return ""

    def _words(self, row: Row, column: int | None, limit: int) -> str:
        """What the card can be played without."""
        text = clean_name(row.cell(column))
        if len(text) <= limit and not is_spreadsheet_error(text):
            return text
        shown = text[:SHOWN_CHARACTERS]
        self._warn(Note("deck-bad-words", row=str(row.number), text=shown, limit=limit))
        return ""

    def name(self, row: Row, cell: str) -> str:
        name = clean_name(cell)
        if len(name) > limits.NAME_CHARACTERS:
            raise self._problem("deck-long-name", row, name, limit=limits.NAME_CHARACTERS)
        if is_spreadsheet_error(name):
            raise self._problem("deck-not-text", row, name)
        if "\ufffd" in name:
            raise self._problem("deck-encoding", row, name)
        if name and not any(c.isalpha() or c.isdecimal() for c in name):
            raise self._problem("deck-unspeakable", row, name)
        return name

    def _problem(self, message: str, row: Row, text: str, **values: int) -> ProblemError:
        shown = clean_name(text[:SHOWN_CHARACTERS])
        return ProblemError(message, path=self._path, row=str(row.number), text=shown, **values)
