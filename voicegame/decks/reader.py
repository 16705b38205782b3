"""Reading a deck file as people really save it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from voicegame.decks import limits, tidying
from voicegame.decks.cells import HeaderTest, Row, clean_name
from voicegame.decks.header import has_full_header
from voicegame.decks.table import Entry, read_entries
from voicegame.decks.text_file import text_rows
from voicegame.decks.workbook import workbook_sheets
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.locale import Locale
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_DOCUMENTS = (b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE", b"<!doctype")


@dataclass(frozen=True)
class DeckFile:
    """The cards that will be played, in the order of the file, and what was left out of it."""

    name: str
    entries: Sequence[Entry]
    warnings: Sequence[Note]

    @property
    def deck(self) -> Deck:
        cards: dict[str, list[Card]] = {}
        for entry in self.entries:
            cards.setdefault(entry.universe, []).append(entry.card)
        return Deck(self.name, tuple(Universe(name, tuple(c)) for name, c in cards.items()))


def read_deck_file(path: Path, locale: Locale) -> DeckFile:
    """Raises ProblemError rather than guess. The locale names the groups of a word list."""
    warnings: list[Note] = []
    warn, shown = warnings.append, str(path)
    entries = read_entries(read_rows(path, warn), shown, warn)
    if not entries:
        raise ProblemError("deck-empty", path=shown)
    if len(entries) > limits.CARDS:
        raise ProblemError("deck-too-many-cards", path=shown, limit=limits.CARDS)
    entries = tidying.with_one_spelling_per_universe(entries, locale)
    kept = tidying.without_duplicates(entries, locale, warn)
    if entries[0].universe:
        entries = tidying.without_stranded(kept, entries, warn)
    else:
        entries = tidying.grouped(kept, locale, shown, warn)
    return DeckFile(clean_name(path.stem), entries, warnings)


def read_rows(path: Path, warn: Warn, has_header: HeaderTest = has_full_header) -> list[Row]:
    """The content tells the kind of file, since its name often lies."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError as error:
        raise ProblemError("deck-not-found", path=str(path)) from error
    except OSError as error:
        cause = error.strerror or str(error)
        raise ProblemError("file-not-read", path=str(path), cause=cause) from error
    if len(content) > limits.FILE_BYTES:
        limit = limits.FILE_BYTES // limits.MEGABYTE
        raise ProblemError("deck-too-large", path=str(path), limit=limit)
    if content.startswith(_OTHER_DOCUMENTS):
        raise ProblemError("deck-not-a-deck", path=str(path))
    if not content.startswith(_WORKBOOKS):
        return text_rows(content, str(path), has_header)
    sheets = workbook_sheets(content, str(path), warn)
    titled = [name for name, rows in sheets.items() if has_header(rows)] or list(sheets)
    if len(titled) > 1:
        warn(Note("deck-other-sheets", sheet=titled[0], others=", ".join(titled[1:])))
    return sheets[titled[0]] if titled else []
