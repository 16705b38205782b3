"""Making a backup of all that is stored, and restoring one. Models are fetched again instead."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from voicegame.admin.backup_file import Backup, check_size, portable_names
from voicegame.problem import Note, ProblemError
from voicegame.storage import settings
from voicegame.storage.copies import (
    LABEL,
    Occasion,
    files_under,
    is_readable,
    next_copy,
    prune,
    stored_parts,
)
from voicegame.storage.files import Warn, change_together, home, locked, recover
from voicegame.storage.profiles import Roster, fingerprint
from voicegame.storage.roster import CLASS_FILE, change_roster, load_roster
from voicegame.storage.roster_file import ROSTER_FILE, ROSTER_FORMAT

_SETTINGS = "settings.json"
_OF_THIS_COMPUTER = ("microphone", "speaker", "voices", "engines")


def snapshot(warn: Warn) -> Backup:
    """What is stored now, damaged files included. It needs to write nothing."""
    with ExitStack() as stack:
        recover()
        # Nothing can be writing in a folder where not even the lock can be.
        with suppress(ProblemError):
            stack.enter_context(locked())
        roster = load_roster(warn)
        paths, missing = _stored()
        check_size(0, {name: path.stat().st_size for name, path in paths.items()})
        files = {name: path.read_bytes() for name, path in paths.items()}
    # A roster that cannot be read here, as from a later release, must not be saved as empty.
    if ROSTER_FILE in missing:
        raise ProblemError("backup-lacks", names=ROSTER_FILE)
    if ROSTER_FILE in files and not ROSTER_FORMAT.parse(files[ROSTER_FILE], home() / ROSTER_FILE):
        files[f"{ROSTER_FILE}.damaged-0"] = files[ROSTER_FILE]
    # The roster has taken in the names that the files of the first release hold.
    files.pop(CLASS_FILE, None)
    if (stored := settings.load_settings(warn)).unfiled:
        files[_SETTINGS] = settings.FORMAT.encode(replace(stored, unfiled=None))
    return Backup(date.today(), {**files, ROSTER_FILE: ROSTER_FORMAT.encode(roster)}, missing)


def shortcomings() -> Iterator[Note]:
    """What a backup made now would lack, without making one."""
    try:
        paths, missing = _stored()
        yield from Backup(date.today(), {}, missing).shortcomings
        check_size(0, {name: path.stat().st_size for name, path in paths.items()})
    except ProblemError as problem:
        yield problem


def consequences(backup: Backup, warn: Warn) -> Iterator[Note]:
    """What restoring it would replace."""
    roster = load_roster(warn)
    names = dict.fromkeys(_stored()[0], b"") | {ROSTER_FILE: ROSTER_FORMAT.encode(roster)}
    now = Backup(date.today(), names)
    yield Note("backup-brings", day=backup.day.isoformat(), **backup.summary.values)
    yield from backup.shortcomings
    yield Note("backup-replaces", **now.summary.values)
    lost = [name for child, name in roster.labels().items() if not backup.roster.owner(child)]
    if lost := lost + [deck for deck in now.decks if deck not in backup.decks]:
        yield Note("backup-loses", names=", ".join(lost))
    if erased := [child.name for child in backup.roster.children if roster.is_erased(child.id)]:
        yield Note("backup-revives", names=", ".join(erased))
    for name, here in _names_here(backup).items():
        if name != here:
            yield Note("backup-renames", name=name, new=here)
    yield Note("backup-keeps")


def restore(backup: Backup, warn: Warn) -> None:
    """Replace all that is stored, or nothing. What was there becomes one of the game's backups."""
    with locked():
        before, moves = load_roster(warn), list[tuple[Path, Path]]()
        names = _names_here(backup)
        files: dict[Path, bytes | None] = {home() / names[n]: c for n, c in backup.files.items()}
        files[home() / ROSTER_FILE] = ROSTER_FORMAT.encode(_restored(backup, before, names))
        files[home() / _SETTINGS] = _settings(backup, warn)
        if stored_parts(home()):
            change_roster(lambda roster: roster, warn)
            copy = next_copy(Occasion.RESTORE)
            moves = [(path, copy.folder / path.relative_to(home())) for path in _entries()]
            files[copy.folder / LABEL] = copy.label()
        change_together(files, moves)
        prune()


def _stored() -> tuple[dict[str, Path], tuple[str, ...]]:
    """The files that can be read, by name, and the names of those that cannot."""
    paths = files_under(home(), stored_parts(home()))
    readable = {n: p for n, p in paths.items() if is_readable(p)}
    return readable, tuple(name for name in paths if name not in readable)


def _entries() -> Iterator[Path]:
    """Every file to move out of the way. A link is moved, and what it leads to is left alone."""
    for part in stored_parts(home()):
        inside = part.rglob("*") if part.is_dir() and not part.is_symlink() else [part]
        yield from (p for p in inside if p.suffix != ".lock" and (p.is_symlink() or not p.is_dir()))


def _names_here(backup: Backup) -> dict[str, str]:
    """Windows refuses some characters, and neither it nor macOS tells capitals apart."""
    if sys.platform in ("win32", "darwin"):
        return portable_names(backup.files, any_character=sys.platform == "darwin")
    return {name: name for name in backup.files}


def _restored(backup: Backup, before: Roster, names: dict[str, str]) -> Roster:
    """A game in progress must not bring back a child whom the backup does not have."""
    roster = backup.roster
    for deck in backup.decks:
        roster = roster.with_deck_renamed(deck, names[f"decks/{deck}"].removeprefix("decks/"))
    here = (mark for child in before.children for mark in (fingerprint(child.id), *child.merged))
    back = {mark for child in roster.children for mark in (fingerprint(child.id), *child.merged)}
    gone = dict.fromkeys((*roster.erased, *before.erased, *here))
    return replace(roster, erased=tuple(mark for mark in gone if mark not in back))


def _settings(backup: Backup, warn: Warn) -> bytes:
    theirs = settings.FORMAT.parse(backup.files.get(_SETTINGS, b""), Path(_SETTINGS))
    ours = settings.load_settings(warn)
    kept = {name: getattr(ours, name) for name in _OF_THIS_COMPUTER}
    return settings.FORMAT.encode(replace(theirs or settings.Settings(), **kept))
