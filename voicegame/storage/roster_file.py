"""The file of children and classes, as it stands. See roster.py for what other files add to it."""

from __future__ import annotations

from voicegame.storage.files import Fields, Format, home
from voicegame.storage.profiles import Roster

ROSTER_FILE = "children.json"


def _without_empty_work(fields: Fields) -> Fields:
    """Deleting a deck could leave work that asked for nothing."""
    given = fields.get("assignments", {}).items()
    return {**fields, "assignments": {target: w for target, w in given if any(w.values())}}


ROSTER_FORMAT = Format(Roster, (_without_empty_work,))


def filed_roster() -> Roster:
    """For a game that is about to write, and must know who was erased or merged meanwhile."""
    path = home() / ROSTER_FILE
    try:
        return ROSTER_FORMAT.parse(path.read_bytes(), path) or Roster()
    except OSError:
        return Roster()
