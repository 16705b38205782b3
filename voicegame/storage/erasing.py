"""Deleting all that is stored about some children, here and in the game's own backups."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicegame.problem import Note, ProblemError
from voicegame.storage import saves
from voicegame.storage.copies import copies, prune
from voicegame.storage.files import Warn, change_together, home, locked
from voicegame.storage.profiles import Profile, Roster, fingerprint
from voicegame.storage.roster import change_roster
from voicegame.storage.roster_file import ROSTER_FILE, ROSTER_FORMAT


def erase(
    ids: Collection[str], warn: Warn, then: Callable[[Roster], Roster] = lambda roster: roster
) -> None:
    """All of it is done, or none. `then` is a further change to the roster."""
    with locked():
        prune()
        roster = change_roster(lambda same: same, warn)
        children = roster.those(ids)
        changes = _traces(home(), children)
        changes[home() / ROSTER_FILE] = ROSTER_FORMAT.encode(then(_without(roster, children)))
        for copy in copies():
            changes |= _traces_in_copy(copy.folder, children)
        change_together(changes)
    for path in changes:
        if path.parent == home() and path.name != ROSTER_FILE and path.suffix != ".part":
            warn(Note("children-damaged-erased", path=str(path)))


def _without(roster: Roster, children: Sequence[Profile]) -> Roster:
    marks = (mark for child in children for mark in (fingerprint(child.id), *child.merged))
    erased = tuple(dict.fromkeys((*roster.erased, *marks)))
    return replace(roster.without(*(child.id for child in children)), erased=erased)


def _traces_in_copy(root: Path, children: Sequence[Profile]) -> dict[Path, bytes | None]:
    path, roster = root / ROSTER_FILE, None
    with suppress(OSError, ProblemError):
        roster = ROSTER_FORMAT.parse(path.read_bytes(), path)
    if roster is None:
        return _traces(root, children) | {path: None}
    by_mark = {mark: c for c in roster.children for mark in (*c.merged, fingerprint(c.id))}
    found: dict[str, Profile] = {}
    for child in children:
        # The copy may be older than a merge, or than a split.
        marks = (fingerprint(child.id), *child.merged)
        marks += () if by_mark.keys() & marks else child.split_from
        found |= {by_mark[mark].id: by_mark[mark] for mark in marks if mark in by_mark}
    rewritten = ROSTER_FORMAT.encode(_without(roster, [*found.values(), *children]))
    return _traces(root, [*found.values(), *children]) | {path: rewritten}


def _traces(root: Path, children: Sequence[Profile]) -> dict[Path, bytes | None]:
    marks = {mark for child in children for mark in (fingerprint(child.id), *child.merged)}
    answers = root.glob("progress/*/*.json*")
    own = (path for path in answers if fingerprint(path.name.partition(".")[0]) in marks)
    # Under the lock, a draft can only be that of a copy of the program that was killed.
    drafts = (p for folder in ("", "saves/", "progress/*/") for p in root.glob(f"{folder}.*.part"))
    return dict.fromkeys((*own, *drafts, *_shared_files(root, children, marks)))


def _shared_files(root: Path, children: Sequence[Profile], marks: set[str]) -> Iterator[Path]:
    """The saved games that the children are in, and the damaged files that name them."""
    mention = _mention(children)
    for path in (*root.glob("*.json.damaged-*"), *root.glob("saves/*.json*")):
        content, saved = path.read_bytes(), None
        if path.suffix == ".json":
            with suppress(ProblemError):
                saved = saves.FORMAT.parse(content, path)
        if saved is None:
            is_theirs = bool(children and mention.search(content.replace(b"\0", b"")))
        else:
            is_theirs = any(
                fingerprint(player.child) in marks or any(map(player.is_child, children))
                for player in saved.setup.players
            )
        if is_theirs:
            yield path


def _mention(children: Sequence[Profile]) -> re.Pattern[bytes]:
    """An editor may have saved a damaged file in any encoding, so any accent matches any other."""
    texts = (text for c in children for text in (c.id, c.first_name, *c.listed_as))
    accents = r"(?:[^ -~]|\\u[0-9a-f]{4})+"
    runs = (re.split(r"[^ -~]+", text) for text in texts)
    patterns = (accents.join(map(re.escape, plain)) for plain in runs)
    return re.compile(rf"(?<![a-z])(?:{'|'.join(patterns)})(?![a-z])".encode(), re.IGNORECASE)
