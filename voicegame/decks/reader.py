"""Reading a deck file as people really save it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from voicegame.decks import flashcards, limits, tidying, word_list
from voicegame.decks.cells import HeaderTest, Row, clean_name
from voicegame.decks.entries import SHOWN_CHARACTERS, Entry, Table
from voicegame.decks.header import find_header, has_full_header
from voicegame.decks.text_file import text_of, text_rows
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
    """Raises ProblemError rather than guess. The locale names the universes of a word list."""
    warnings: list[Note] = []
    warn, shown = warnings.append, str(path)
    entries = tidied(entries_in(_content(path), shown, warn), locale, shown, warn)
    return DeckFile(clean_name(path.stem), entries, warnings)


def entries_in(content: bytes, path: str, warn: Warn) -> list[Entry]:
    """The cards of a file of any kind, as they are written there."""
    if _is_workbook(content, path):
        return read_entries(rows_in(content, path, warn), path, warn)
    return entries_in_text(text_of(content, path), path, warn)


def entries_in_text(text: str, path: str, warn: Warn) -> list[Entry]:
    """Pasted text comes here too, so that it is read as a file is."""
    if (notes := flashcards.anki_entries(text, path, warn)) is not None:
        return notes
    pairs = flashcards.quizlet_rows(text, path)
    if pairs and find_header(pairs, path) is None:
        return flashcards.flashcard_entries(pairs, path, warn)
    return read_entries(text_rows(text, path, has_full_header), path, warn)


def read_entries(rows: Sequence[Row], path: str, warn: Warn) -> list[Entry]:
    header = find_header(rows, path)
    if header is None and flashcards.are_flashcards(rows) and not word_list.has_headed_lines(rows):
        return flashcards.flashcard_entries(rows, path, warn)
    if header is None:
        return word_list.list_entries(rows, path, warn)
    body = [row for row in rows if row.number > header.row.number]
    if header.universe is not None:
        return list(Table(header, path, warn).entries(body))
    # In a list of words that are all in lower case, the first may not have been meant as a title.
    is_doubtful = len(header.row.filled) == 1 and header.row.filled[0].islower()
    for row in rows[: rows.index(header.row) + is_doubtful]:
        text = clean_name(row.filled[0])[:SHOWN_CHARACTERS]
        warn(Note("deck-title", row=str(row.number), text=text))
    return word_list.under_headings(body, header, path, warn)


def tidied(entries: Sequence[Entry], locale: Locale, path: str, warn: Warn) -> list[Entry]:
    """Fit to play: every name means one card, and every card has a universe."""
    if not entries:
        raise ProblemError("deck-empty", path=path)
    if len(entries) > limits.CARDS:
        raise ProblemError("deck-too-many-cards", path=path, limit=limits.CARDS)
    entries = tidying.with_one_spelling_per_universe(entries, locale)
    kept = tidying.without_duplicates(entries, locale, warn)
    if len(kept) < word_list.GROUP_SIZE and not any(entry.universe for entry in kept):
        size = word_list.GROUP_SIZE
        raise ProblemError("deck-too-few-words", path=path, count=len(kept), size=size)
    return word_list.grouped(tidying.without_stranded(kept, entries, warn), locale)


def read_file(path: Path, most_bytes: int = limits.FILE_BYTES + 1) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size.
            return file.read(min(most_bytes, path.stat().st_size or most_bytes))
    except OSError as error:
        cause = error.strerror or str(error)
        raise ProblemError("file-not-read", path=str(path), cause=cause) from error


def read_rows(path: Path, warn: Warn, has_header: HeaderTest = has_full_header) -> list[Row]:
    return rows_in(_content(path), str(path), warn, has_header)


def _content(path: Path) -> bytes:
    if not os.path.lexists(path):
        raise ProblemError("deck-not-found", path=str(path))
    return read_file(path)


def rows_in(
    content: bytes, path: str, warn: Warn, has_header: HeaderTest = has_full_header
) -> list[Row]:
    (name, rows), *others = sheets_in(content, path, has_header).items()
    if others:
        warn(Note("deck-other-sheets", sheet=name, others=", ".join(dict(others))))
    return rows


def sheets_in(content: bytes, path: str, has_header: HeaderTest) -> dict[str, list[Row]]:
    """The sheets that have a header, or else all."""
    if not _is_workbook(content, path):
        return {"": text_rows(text_of(content, path), path, has_header)}
    sheets = {name: list(rows) for name, rows in workbook_sheets(content, path).items()}
    return {name: rows for name, rows in sheets.items() if has_header(rows)} or sheets or {"": []}


def _is_workbook(content: bytes, path: str) -> bool:
    """The content tells the kind of file. One that is neither a workbook nor text is refused."""
    if len(content) > limits.FILE_BYTES:
        raise ProblemError("deck-too-large", path=path, limit=limits.FILE_BYTES // limits.MEGABYTE)
    if content.startswith(_OTHER_DOCUMENTS):
        raise ProblemError("deck-not-a-deck", path=path)
    return content.startswith(_WORKBOOKS)
