"""The backups that the game keeps by itself: folders that are laid out like the user's own."""

from __future__ import annotations

import json
import os
import re
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path

from voicegame.problem import ProblemError
from voicegame.storage.files import Warn, home, locked
from voicegame.storage.roster import CLASS_FILE, change_roster
from voicegame.storage.roster_file import ROSTER_FILE

PARTS = ("settings.json", ROSTER_FILE, CLASS_FILE, "progress", "saves", "decks")
"""All that a backup holds, with the damaged copies of those files."""
LABEL = "voicegame-backup.json"
LABEL_VERSION = 1
MOST_FILES = 20_000

_PASSING = ("*.lock", ".*", "~$*", "Thumbs.db", "desktop.ini", "__MACOSX")


class Occasion(StrEnum):
    DAILY = "daily"
    CHANGE = "before-change"
    RESTORE = "before-restore"


_KEPT = {Occasion.DAILY: 3, Occasion.CHANGE: 2, Occasion.RESTORE: 5}
_NAME = re.compile(rf"(\d+)-(\d{{4}}-\d\d-\d\d)-({'|'.join(Occasion)})")


@dataclass(frozen=True)
class Copy:
    number: int
    """Copies are counted, since the clock may be wrong."""
    day: date
    occasion: Occasion

    @property
    def folder(self) -> Path:
        return copies_folder() / f"{self.number}-{self.day}-{self.occasion}"

    @property
    def time(self) -> str:
        return f"{datetime.fromtimestamp((self.folder / LABEL).stat().st_mtime):%H:%M}"

    def label(self, missing: Sequence[str] = ()) -> bytes:
        fields = {"version": LABEL_VERSION, "day": str(self.day), "own": True, "missing": missing}
        return json.dumps(fields).encode()


def copies_folder() -> Path:
    return home() / "backups"


def stored_parts(root: Path) -> list[Path]:
    """The files and folders that a backup takes from the user's folder, or from a copy of it."""
    return [
        path for part in PARTS for name in (part, f"{part}.damaged-*") for path in root.glob(name)
    ]


def files_under(root: Path, parts: Iterable[Path]) -> dict[str, Path]:
    """By their names from the root, through links. A folder that cannot be opened is listed too.

    The search ends just past the most files that a backup can hold.
    """
    found, waiting, opened = dict[str, Path](), sorted(parts, reverse=True), set[Path]()
    while waiting and len(found) <= MOST_FILES:
        path = waiting.pop()
        if is_passing(path.name):
            continue
        try:
            inside = sorted(path.iterdir(), reverse=True)
        except OSError:
            found[path.relative_to(root).as_posix()] = path
        else:
            # A link may lead back to a folder above it.
            waiting += () if path.resolve() in opened else inside
            opened.add(path.resolve())
    return found


def is_readable(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.is_file()


def is_passing(name: str) -> bool:
    """Whether it is a lock, a draft, or what a system or a spreadsheet leaves in a folder."""
    parts = (part for part in name.split("/") if part not in (".", ".."))
    return any(fnmatchcase(part, pattern) for part in parts for pattern in _PASSING)


def copies() -> list[Copy]:
    """The latest first."""
    found = []
    for label in copies_folder().glob(f"*/{LABEL}"):
        if named := _NAME.fullmatch(label.parent.name):
            with suppress(ValueError):
                found.append(Copy(int(named[1]), date.fromisoformat(named[2]), Occasion(named[3])))
    return sorted(found, key=lambda copy: -copy.number)


def next_copy(occasion: Occasion) -> Copy:
    return Copy(max((copy.number for copy in copies()), default=0) + 1, date.today(), occasion)


def keep_daily_copy() -> None:
    """A failure is not told here: on a full disk, the game's own first write says the cause."""
    days = [copy.day for copy in copies() if copy.occasion is Occasion.DAILY]
    if date.today() not in days and any(home().glob("progress/*/*.json")):
        with suppress(ProblemError):
            keep_copy(Occasion.DAILY, lambda _: None)


def keep_copy(occasion: Occasion, warn: Warn) -> None:
    """The label is written last, so a copy that was cut short is never offered."""
    with locked(copies_folder()):
        # This takes in the names that the files of the first release hold.
        change_roster(lambda roster: roster, warn)
        copy = next_copy(occasion)
        try:
            copy.folder.mkdir(0o700, parents=True, exist_ok=True)
            missing = []
            for name, path in files_under(home(), stored_parts(home())).items():
                if is_readable(path):
                    (copy.folder / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy2(path, copy.folder / name)
                else:
                    missing.append(name)
            (copy.folder / LABEL).write_bytes(copy.label(missing))
        finally:
            prune()


def prune() -> None:
    """Delete the oldest copies of each kind, and any that was cut short. Call it under the lock."""
    every = copies()
    kept = {
        copy.folder
        for occasion, most in _KEPT.items()
        for copy in [each for each in every if each.occasion is occasion][:most]
    }
    for folder in copies_folder().glob("*"):
        if _NAME.fullmatch(folder.name) and folder not in kept:
            with suppress(OSError):
                (folder / LABEL).unlink()
            shutil.rmtree(folder, ignore_errors=True)
