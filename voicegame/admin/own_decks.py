"""Making and changing the decks that the menu offers. Each change is stored at once."""

from __future__ import annotations

import hashlib
import io
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicegame.decks import deck_folder, is_file_name, limits, media, user_decks
from voicegame.decks.cells import clean_name, filled_rows
from voicegame.decks.entries import Entry
from voicegame.decks.pictures import card_sized
from voicegame.decks.reader import (
    DeckFile,
    entries_in_text,
    read_deck_file,
    read_entries,
    read_file,
    tidied,
)
from voicegame.decks.review import review
from voicegame.decks.suggestions import sure_picture
from voicegame.decks.writing import UNTOUCHED, table_of, write_workbook
from voicegame.language.deck import Card
from voicegame.language.locale import Locale
from voicegame.language.questions import request_grammar
from voicegame.problem import Note, ProblemError
from voicegame.recognition import engines
from voicegame.storage.files import Warn, locked, remove, write_atomically
from voicegame.storage.roster import change_roster

LONGEST_DECK_NAME = 60
_SOUNDS = {"WAV": ".wav", "WAVEX": ".wav", "OGG": ".ogg", "FLAC": ".flac", "MP3": ".mp3"}
_MEDIA_PATTERN = "[0-9a-f]" * 16 + ".*"


def deck_named(file_name: str) -> Path:
    """Only what the menu offers can be named, so no name leads out of the folder."""
    if path := next((path for path in user_decks() if path.name == file_name), None):
        return path
    raise ProblemError("deck-gone")


def warnings_about(file: DeckFile, locale: Locale) -> Iterator[Note]:
    yield from file.warnings
    yield from review(file, locale)
    # Only Vosk has a list of words. It is asked if its model is there, and never fetched.
    if engines.VOSK not in engines.installed_engines(locale.code):
        return
    try:
        recogniser = engines.open_recogniser(locale, engines.VOSK)
    except ProblemError as problem:
        yield problem
        return
    if unknown := recogniser.unknown(request_grammar(locale, file.deck, ())):
        yield Note("engine-unknown-words", engine=engines.VOSK.title(), words=", ".join(unknown))


def typed_entries(text: str, locale: Locale, warn: Warn) -> list[Entry]:
    """Pasted text is read as a file in the folder of decks would be."""
    source = str(deck_folder() / locale.text("deck-typed"))
    return entries_in_text(re.sub("\r\n?", "\n", text), source, warn)


def create_deck(name: str, entries: Sequence[Entry], locale: Locale, warn: Warn) -> Path:
    name = clean_name(name)
    if len(name) > LONGEST_DECK_NAME or not is_file_name(name):
        raise ProblemError("deck-bad-name", limit=LONGEST_DECK_NAME)
    path = deck_folder() / f"{name}.xlsx"
    with locked():
        if name.casefold() in (each.stem.casefold() for each in user_decks()):
            raise ProblemError("deck-exists", path=name)
        entries = tidied(_pictured(entries, locale), locale, str(path), warn)
        write_workbook(path, ((entry.universe, entry.card) for entry in entries), locale)
    return path


def add_cards(
    path: Path, entries: Sequence[Entry], universe: str, locale: Locale, warn: Warn
) -> Path:
    """Like every change, it gives the deck's path, which is another if it was not a workbook."""
    if not entries:
        raise ProblemError("deck-empty", path=locale.text("deck-typed"))
    if universe := clean_name(universe):
        universe = _checked((universe, Card(entries[0].card.name)), path, locale).universe
        entries = [replace(entry, universe=entry.universe or universe) for entry in entries]
    with locked():
        old = read_deck_file(path, locale).entries
        entries = tidied([*old, *_pictured(entries, locale)], locale, str(path), warn)
        return _store(path, entries, locale, warn)


def change_card(
    path: Path, name: str, new: tuple[str, Card] | None, locale: Locale, warn: Warn
) -> Path:
    """Give a card a new universe and content, or remove it."""
    with locked():
        entries = list(read_deck_file(path, locale).entries)
        place = next((n for n, entry in enumerate(entries) if entry.card.name == name), None)
        if place is None:
            raise ProblemError("deck-gone")
        old = entries.pop(place)
        if new:
            entries.insert(place, replace(_checked(new, path, locale), row=old.row))
        notes: list[Note] = []
        if len(kept := tidied(entries, locale, str(path), notes.append)) < len(entries):
            raise ProblemError("deck-name-taken")
        for note in notes:
            warn(note)
        return _store(path, kept, locale, warn)


def delete_deck(path: Path, locale: Locale, warn: Warn) -> None:
    with locked():
        remove(path)
        _remove_unused_media(path, locale)
        change_roster(lambda roster: roster.with_deck_renamed(path.name, ""), warn)


def image_of(deck: Path, file: str) -> Path:
    """One of a deck's pictures, given as its card gives it. It must be in the deck's folder."""
    name = file.removeprefix(f"{deck.parent.resolve()}{os.sep}")
    return Path(media.file_beside(deck.parent, name, media.IMAGES, 0))


def store_image(deck: Path, content: bytes) -> str:
    kind, pixels = card_sized(content)
    return _store_media(deck, pixels, f".{kind}")


def store_sound(deck: Path, content: bytes) -> str:
    import soundfile

    try:
        suffix = _SOUNDS[soundfile.info(io.BytesIO(content)).format]
    except (soundfile.SoundFileError, KeyError) as error:
        raise ProblemError("deck-not-a-sound") from error
    return _store_media(deck, content, suffix)


def _media_folder(deck: Path) -> Path:
    return deck.parent.resolve() / "media" / deck.stem


def _store_media(deck: Path, content: bytes, suffix: str) -> str:
    """Named after its content, so the name that it came with plays no part."""
    if len(content) > limits.MEDIA_BYTES:
        raise ProblemError("upload-too-large", limit=limits.MEDIA_BYTES // limits.MEGABYTE)
    path = _media_folder(deck) / f"{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
    write_atomically(path, content)
    return str(path)


def _remove_unused_media(deck: Path, locale: Locale) -> None:
    """A deck that was copied by hand uses the files of its model, so all decks are asked."""
    unused = {str(file) for file in _media_folder(deck).glob(_MEDIA_PATTERN)}
    for other in user_decks() if unused else ():
        with suppress(ProblemError):
            for card in read_deck_file(other, locale).deck.cards:
                unused -= {card.image_file, card.sound_file}
    for file in unused:
        remove(Path(file))


def _pictured(entries: Sequence[Entry], locale: Locale) -> list[Entry]:
    return [
        replace(
            e, card=replace(e.card, picture=e.card.picture or sure_picture(e.card.name, locale))
        )
        for e in entries
    ]


def _checked(card: tuple[str, Card], path: Path, locale: Locale) -> Entry:
    """As the reader will find it. Whatever the reader would leave out is refused."""

    def refuse(note: Note) -> None:
        raise ProblemError(note.message, **note.values)

    rows = filled_rows(table_of([card], path.parent, locale), str(path))
    if entries := read_entries(rows, str(path), refuse):
        return entries[0]
    raise ProblemError("deck-empty", path=str(path))


def _store(path: Path, entries: Sequence[Entry], locale: Locale, warn: Warn) -> Path:
    """A file from another program may hold more than its cards, so it is kept as it was."""
    new = path.with_suffix(".xlsx") if path.suffix.lower() != ".xlsx" else path
    if new != path and os.path.lexists(new):
        raise ProblemError("deck-exists", path=str(new))
    original = read_file(path)
    if not original.endswith(UNTOUCHED):
        names = (path.parent / "originals" / f"{n} {path.name}" for n in itertools.count(1))
        write_atomically(kept := next(name for name in names if not name.exists()), original)
        warn(Note("deck-original-kept", file=str(kept)))
    write_workbook(new, ((entry.universe, entry.card) for entry in entries), locale)
    if new != path:
        remove(path)
        change_roster(lambda roster: roster.with_deck_renamed(path.name, new.name), warn)
    _remove_unused_media(new, locale)
    return new
