"""A backup as a zip file or a folder, also after people have unpacked it or zipped it again."""

from __future__ import annotations

import hashlib
import io
import json
import os
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import chain, count
from pathlib import Path, PurePosixPath

import msgspec

from voicegame.decks import SUFFIXES, is_file_name
from voicegame.decks.limits import MEGABYTE
from voicegame.decks.reader import read_file
from voicegame.problem import Note, ProblemError
from voicegame.storage.copies import (
    LABEL,
    LABEL_VERSION,
    MOST_FILES,
    PARTS,
    files_under,
    is_passing,
    is_readable,
)
from voicegame.storage.documents import is_sound
from voicegame.storage.profiles import Roster
from voicegame.storage.roster_file import ROSTER_FILE, ROSTER_FORMAT

MOST_BYTES = 200 * MEGABYTE
MOST_UNPACKED_BYTES = 400 * MEGABYTE
MOST_DOCUMENT_BYTES = 10 * MEGABYTE
"""For one of the game's own files, which takes many times its size in memory."""

_NAMES_IN_UTF8 = 0x800
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Python unpacks the others with no bound on memory."""


@dataclass(frozen=True)
class _Label:
    day: date
    files: dict[str, str] = field(default_factory=dict)
    """The SHA-256 of each file, by which it is found again whatever became of its name."""
    missing: tuple[str, ...] = ()
    own: bool = False
    """The game keeps this one by itself, as a plain copy of its folder."""


@dataclass(frozen=True)
class Backup:
    """Files by their names in the user's folder."""

    day: date
    files: Mapping[str, bytes]
    missing: tuple[str, ...] = ()
    """Those that could not be read when it was made."""

    @property
    def file_name(self) -> str:
        return f"voicegame-{self.day}.zip"

    @cached_property
    def roster(self) -> Roster:
        return ROSTER_FORMAT.parse(self.files[ROSTER_FILE], Path(ROSTER_FILE)) or Roster()

    @property
    def decks(self) -> list[str]:
        paths = (PurePosixPath(name) for name in self.files)
        return [p.name for p in paths if str(p.parent) == "decks" and p.suffix.lower() in SUFFIXES]

    @property
    def summary(self) -> Note:
        return Note(
            "backup-summary",
            children=len(self.roster.children),
            classes=len(self.roster.all_classes),
            decks=len(self.decks),
            games=sum(fnmatchcase(name, "saves/*.json") for name in self.files),
        )

    @property
    def shortcomings(self) -> list[ProblemError]:
        return [ProblemError("backup-lacks", names=", ".join(self.missing))] if self.missing else []


def packed(backup: Backup) -> bytes:
    """Its names are ones that any system can unpack. The label has the true ones."""
    label = {
        "version": LABEL_VERSION,
        "day": backup.day.isoformat(),
        "files": {name: _digest(file) for name, file in backup.files.items()},
        "missing": backup.missing,
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(LABEL, json.dumps(label))
        for name, portable in portable_names(backup.files).items():
            archive.writestr(portable, backup.files[name])
    # A backup that could not be restored is worse than none.
    check_size(content.tell(), {each.filename: each.file_size for each in archive.infolist()})
    return content.getvalue()


def read_backup(path: Path) -> Backup:
    """From a zip file, from a folder, or from the label in a folder."""
    folder = path.parent if path.name == LABEL else path
    if not folder.is_dir():
        return unpacked(read_file(path, MOST_BYTES + 1))
    # The folder is not searched before it is known to be a backup, since it may be a whole disk.
    labels = [*folder.glob(LABEL)] or [*folder.glob(f"*/{LABEL}")]
    if len(labels) != 1:
        raise ProblemError("backup-not-one")
    root = labels[0].parent
    paths = files_under(root, root.glob("*"))
    if unread := [name for name, each in paths.items() if not is_readable(each)]:
        raise _damaged(unread[0])
    check_size(0, {name: each.stat().st_size for name, each in paths.items()})
    return from_files({n: read_file(p, MOST_UNPACKED_BYTES) for n, p in paths.items()})


def unpacked(content: bytes) -> Backup:
    check_size(len(content), {})
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {_name_of(member): member for member in archive.infolist()}
            check_size(len(content), {name: each.file_size for name, each in members.items()})
            if any(each.compress_type not in _METHODS for each in members.values()):
                raise ProblemError("backup-not-one")
            files = {}
            for name, member in members.items():
                # Without a size, a member that lies about its own is unpacked whole.
                with archive.open(member) as file:
                    files[name] = file.read(member.file_size + 1)
    except ProblemError:
        raise
    # zipfile and zlib have many errors of their own.
    except Exception as error:
        raise ProblemError("backup-not-one") from error
    return from_files({name: file for name, file in files.items() if not name.endswith("/")})


def from_files(found: Mapping[str, bytes]) -> Backup:
    """Raises ProblemError unless the backup is whole. The files may be in an enclosing folder."""
    check_size(0, {name: len(file) for name, file in found.items()})
    kept = {name: file for name, file in found.items() if not is_passing(name)}
    roots = [name.removesuffix(LABEL) for name in kept if PurePosixPath(name).name == LABEL]
    if not roots:
        raise ProblemError("backup-not-one")
    root = min(roots, key=len)
    others = {name.removeprefix(root): file for name, file in kept.items()}
    label = _label(others.pop(LABEL))
    files = dict(_listed_files(label, others))
    listed = {*label.files.values(), *map(_composed, portable_names(label.files).values())}
    for name, file in others.items():
        if label.own and _is_inside(name):
            files[name] = file
        elif listed.isdisjoint((_digest(file), _composed(name))):
            files[_composed(name)] = _checked(name, file)
    _checked(ROSTER_FILE, files.get(ROSTER_FILE, b""))
    return Backup(label.day, files, label.missing)


def _label(content: bytes) -> _Label:
    try:
        fields = json.loads(content)
        if fields["version"] > LABEL_VERSION:
            raise ProblemError("backup-too-new")
        return msgspec.convert(fields, _Label)
    except (msgspec.ValidationError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise ProblemError("backup-not-one") from error


def _listed_files(label: _Label, found: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """A file that is as it was stored is taken as it is, even damaged. An edited one is judged."""
    check_size(0, dict.fromkeys(label.files, 0))
    by_digest = {_digest(file): file for file in found.values()}
    by_name = {_composed(name): file for name, file in found.items()}
    sizes = {}
    for name, portable in portable_names(label.files).items():
        file = by_name.get(_composed(portable), by_digest.get(label.files[name]))
        if file is None or not _is_inside(name):
            raise _damaged(name)
        sizes[name] = len(file)
        yield name, file if by_digest.get(label.files[name]) == file else _checked(portable, file)
    # One file may be listed under many names.
    check_size(0, sizes)


def _checked(name: str, content: bytes) -> bytes:
    is_named_well = all(map(is_file_name, name.split("/")))
    if not (is_named_well and (name.startswith("decks/") or is_sound(name, content))):
        raise _damaged(name)
    return content


def _damaged(name: str) -> ProblemError:
    return ProblemError("backup-damaged", name="".join(filter(str.isprintable, name))[:80])


def _is_inside(name: str) -> bool:
    parts = name.split("/")
    is_stored = re.sub(r"\.damaged-\d+$", "", parts[0]) in PARTS
    return is_stored and not {"", ".", ".."} & {*parts} and "\0" not in name


def _name_of(member: zipfile.ZipInfo) -> str:
    """The Finder writes UTF-8 without saying so, and PowerShell writes backslashes."""
    name = member.filename
    if not member.flag_bits & _NAMES_IN_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def portable_names(names: Iterable[str], *, any_character: bool = False) -> dict[str, str]:
    """For each name, one that Windows takes, and that differs from the rest by more than case."""

    def allowed(part: str) -> str:
        part = re.sub("[\ud800-\udfff]", "_", part)
        if any_character or is_file_name(part):
            return part
        part = re.sub(r'[\x00-\x1f<>:"\\|?*]|[. ]$', "_", part)
        return part if is_file_name(part) else f"_{part}"

    portable, taken = {}, set[str]()
    for name in names:
        stem, suffix = os.path.splitext("/".join(map(allowed, name.split("/"))))  # noqa: PTH122
        choices = chain([stem + suffix], (f"{stem} {number}{suffix}" for number in count(2)))
        portable[name] = next(each for each in choices if _composed(each).casefold() not in taken)
        taken.add(_composed(portable[name]).casefold())
    return portable


def check_size(packed_size: int, sizes: Mapping[str, int]) -> None:
    documents = (size for name, size in sizes.items() if name.endswith(".json"))
    if (
        packed_size > MOST_BYTES
        or sum(sizes.values()) > MOST_UNPACKED_BYTES
        or len(sizes) > MOST_FILES
        or max(documents, default=0) > MOST_DOCUMENT_BYTES
    ):
        raise _too_large()


def _too_large() -> ProblemError:
    return ProblemError(
        "backup-too-large",
        files=MOST_FILES,
        limit=MOST_BYTES // MEGABYTE,
        unpacked=MOST_UNPACKED_BYTES // MEGABYTE,
        document=MOST_DOCUMENT_BYTES // MEGABYTE,
    )
