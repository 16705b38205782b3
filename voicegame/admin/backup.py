"""Everything that the game has stored, as one zip file. Models are fetched again instead."""

from __future__ import annotations

import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

from voicegame.decks import SUFFIXES, is_file_name
from voicegame.decks.limits import MEGABYTE
from voicegame.decks.reader import read_file
from voicegame.problem import Note, ProblemError
from voicegame.storage.documents import is_sound
from voicegame.storage.files import Warn, home, locked, patiently, write_atomically, write_problem
from voicegame.storage.profiles import Roster
from voicegame.storage.roster import FORMAT, change_roster
from voicegame.storage.settings import SettingsChange, load_settings

MOST_BYTES = 200 * MEGABYTE
MOST_UNPACKED_BYTES = 400 * MEGABYTE
MOST_FILES = 20_000

_VERSION = 1
_LABEL = "voicegame-backup.json"
_ROSTER = "children.json"
_PARTS = ("settings.json", _ROSTER, "class.json", "progress", "saves", "decks")
_OF_THIS_COMPUTER = ("microphone", "speaker", "voices", "engines")


@dataclass(frozen=True)
class Backup:
    """A file that has been read whole, and found sound."""

    day: date
    files: Mapping[str, bytes]

    @property
    def file_name(self) -> str:
        return f"voicegame-{self.day}.zip"

    @cached_property
    def roster(self) -> Roster:
        return FORMAT.parse(self.files[_ROSTER], Path(_ROSTER)) or Roster()

    @property
    def decks(self) -> list[str]:
        paths = (Path(name) for name in self.files)
        return [p.name for p in paths if p.parent == Path("decks") and p.suffix.lower() in SUFFIXES]

    @property
    def summary(self) -> Note:
        return Note(
            "backup-summary",
            children=len(self.roster.children),
            classes=len(self.roster.classes),
            decks=len(self.decks),
            games=sum(name.startswith("saves/") for name in self.files),
        )


def snapshot(warn: Warn) -> Backup:
    """What is stored now, without the files that were set aside as damaged."""
    with locked():
        # This also takes in the names that older files hold.
        change_roster(lambda roster: roster, warn)
        return Backup(date.today(), dict(_stored_files(warn)))


def packed(backup: Backup) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_LABEL, json.dumps({"version": _VERSION, "day": backup.day.isoformat()}))
        for name, file in backup.files.items():
            archive.writestr(name, file)
        # A backup that could not be restored is worse than none.
        _check_size(content.tell(), archive.infolist())
    return content.getvalue()


def read_backup(path: Path) -> Backup:
    return unpacked(read_file(path, MOST_BYTES + 1))


def unpacked(content: bytes) -> Backup:
    """Raises ProblemError unless every file in it is sound. Nothing is written."""
    _check_size(len(content), [])
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            _check_size(len(content), members)
            label = json.loads(archive.read(_LABEL))
            if label["version"] > _VERSION:
                raise ProblemError("backup-too-new")
            files = {m.filename: archive.read(m) for m in members if m.filename != _LABEL}
            backup = Backup(date.fromisoformat(label["day"]), files)
    except ProblemError:
        raise
    # Each way of compressing has errors of its own.
    except Exception as error:
        raise ProblemError("backup-not-one") from error
    for name, file in {_ROSTER: b"", **files}.items():
        if not _belongs(name, file):
            raise ProblemError("backup-damaged", name=ascii(name)[1:-1][:80])
    return backup


def consequences(backup: Backup, warn: Warn) -> Iterator[Note]:
    """What restoring it would replace."""
    now = snapshot(warn)
    yield Note("backup-brings", day=backup.day.isoformat(), **backup.summary.values)
    yield Note("backup-replaces", **now.summary.values)
    kept = {child.id for child in backup.roster.children}
    lost = [child.name for child in now.roster.children if child.id not in kept]
    if lost := lost + [deck for deck in now.decks if deck not in backup.decks]:
        yield Note("backup-loses", names=", ".join(lost))
    yield Note("backup-keeps")


def restore(backup: Backup, warn: Warn) -> None:
    """Replace all that is stored, or nothing. The devices and voices chosen here stay."""
    stage = home() / ".restoring"
    with locked():
        here = load_settings(warn)
        shutil.rmtree(stage / "new", ignore_errors=True)
        try:
            for name, content in backup.files.items():
                mode = 0o666 if name.startswith("decks/") else 0o600
                write_atomically(stage / "new" / name, content, mode)
            _swap(stage)
        finally:
            shutil.rmtree(stage / "new", ignore_errors=True)
        shutil.rmtree(stage, ignore_errors=True)
        SettingsChange({name: getattr(here, name) for name in _OF_THIS_COMPUTER}).store(warn)


def _swap(stage: Path) -> None:
    old = stage / "old"
    moves = [(home() / part, old / part) for part in _PARTS if (home() / part).exists()]
    moves += ((new, home() / new.name) for new in sorted((stage / "new").iterdir()))
    done: list[tuple[Path, Path]] = []
    try:
        shutil.rmtree(old, ignore_errors=True)
        old.mkdir()
        for source, target in moves:
            _move(source, target)
            done.append((source, target))
    except BaseException as error:
        for source, target in reversed(done):
            _move(target, source)
        if isinstance(error, OSError):
            raise write_problem(Path(error.filename or home()), error) from error
        raise


def _move(source: Path, target: Path) -> None:
    patiently(lambda: source.rename(target))


def _stored_files(warn: Warn) -> Iterator[tuple[str, bytes]]:
    for path in sorted(p for part in _PARTS for p in (home() / part, *(home() / part).rglob("*"))):
        name = path.relative_to(home()).as_posix()
        is_kept = path.suffix == ".json" or name.startswith("decks/")
        if not is_kept or not path.is_file() or re.search("/[.~]", name):
            continue
        if _belongs(name, content := read_file(path, MOST_UNPACKED_BYTES + 1)):
            yield name, content
        else:
            warn(ProblemError("backup-left-out", path=str(path)))


def _belongs(name: str, content: bytes) -> bool:
    if not all(map(is_file_name, name.split("/"))):
        return False
    return name.startswith("decks/") or is_sound(name, content)


def _check_size(size: int, members: list[zipfile.ZipInfo]) -> None:
    unpacked_size = sum(member.file_size for member in members)
    if size > MOST_BYTES or unpacked_size > MOST_UNPACKED_BYTES or len(members) > MOST_FILES:
        limits = {"limit": MOST_BYTES // MEGABYTE, "unpacked": MOST_UNPACKED_BYTES // MEGABYTE}
        raise ProblemError("backup-too-large", files=MOST_FILES, **limits)
