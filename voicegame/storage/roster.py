"""The file of children and classes, and how it takes in the names that other files hold."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from voicegame.storage.files import Format, Warn, home, locked, remove
from voicegame.storage.profiles import Name, Roster, SchoolClass, id_for, name_key
from voicegame.storage.progress import unclaimed_progress
from voicegame.storage.roster_file import ROSTER_FILE, ROSTER_FORMAT
from voicegame.storage.settings import SettingsChange, UnfiledNames, load_settings


@dataclass(frozen=True)
class _Pupil:
    name: Name
    first_name: Name


@dataclass(frozen=True)
class _ClassFile:
    """The one class of voicegame 1.0."""

    pupils: tuple[_Pupil, ...]


CLASS_FORMAT, CLASS_FILE = Format(_ClassFile), "class.json"


@dataclass(frozen=True)
class RosterChange:
    """Applied to the roster as it is on disk, so that two copies keep each other's changes."""

    apply: Callable[[Roster], Roster]

    def store(self, warn: Warn) -> None:
        change_roster(self.apply, warn)


def load_roster(warn: Warn) -> Roster:
    return _completed(ROSTER_FORMAT.read(home() / ROSTER_FILE, warn), warn)


def change_roster(change: Callable[[Roster], Roster], warn: Warn) -> Roster:
    """Store a change, or raise ProblemError. The older files are let go only once it is stored."""
    with locked():
        roster = ROSTER_FORMAT.update(
            home() / ROSTER_FILE, lambda old: change(_completed(old, warn)), warn
        )
        if CLASS_FORMAT.read(home() / CLASS_FILE, lambda _: None):
            remove(home() / CLASS_FILE)
        if load_settings(lambda _: None).unfiled:
            SettingsChange({"unfiled": None}).store(warn)
    return roster


def _completed(stored: Roster | None, warn: Warn) -> Roster:
    roster = stored or Roster()
    if listed := CLASS_FORMAT.read(home() / CLASS_FILE, warn):
        roster = _with_class(roster, listed)
    # Answers are never left without a child, even after the loss of the roster.
    for child, name in unclaimed_progress({each.id for each in roster.children}, warn).items():
        roster = roster.adding([replace(roster.newcomer(name), id=child)])
    # Whoever reads the settings for their own sake reports their problems.
    if names := load_settings(lambda _: None).unfiled:
        roster = _with_players(roster, names)
    return roster


def _with_class(roster: Roster, listed: _ClassFile) -> Roster:
    pupils = {id_for(pupil.name): pupil for pupil in listed.pupils}
    for child, pupil in pupils.items():
        roster = roster.adding([replace(roster.newcomer(pupil.name, pupil.first_name), id=child)])
    others = (each for each in roster.classes if each.id != "class")
    return replace(roster, classes=(SchoolClass("class", "", tuple(pupils)), *others))


def _with_players(roster: Roster, names: UnfiledNames) -> Roster:
    ids = {}
    for name in (*(child.name for child in names.children), *names.last_players):
        found = roster.matching(name)
        child = replace(found[0] if len(found) == 1 else roster.newcomer(name), nickname=name)
        ids[name] = child.id
        roster = roster.adding([child]).replacing(child)
        for kind, played in names.games_played.items() if not child.games else ():
            roster = roster.recording(child.id, kind.split("/")[0], played=played)
    # A respelling served every pupil with that first name.
    spoken = {name_key(child.name): child.spoken for child in names.children}
    for child in roster.children:
        respelt = spoken.get(name_key(child.name)) or spoken.get(name_key(child.first_name), "")
        roster = roster.replacing(replace(child, spoken=child.spoken or respelt))
    return replace(
        roster,
        recent=tuple(dict.fromkeys((*ids.values(), *roster.recent))),
        last_players=tuple(ids[name] for name in names.last_players),
    )
