"""What a child reads in, and keeping the course in step with the school."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from voicegame.admin.children import child_in
from voicegame.language.locale import Locale
from voicegame.learning.course import course_of
from voicegame.problem import ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import Medium, Profile, Roster
from voicegame.storage.roster import change_roster

LETTERINGS = (Medium.PRINT, Medium.CAPITALS, Medium.JOINED)


def checked_medium(name: str, among: Collection[Medium] = tuple(Medium)) -> Medium:
    if name not in among:
        raise ProblemError("children-bad-work", text=name[:40], choices=", ".join(among))
    return Medium(name)


def set_medium(children: Sequence[str], medium: Medium, warn: Warn) -> None:
    _change(children, lambda child: replace(child, medium=medium), warn)


def set_lettering(children: Sequence[str], lettering: Medium, warn: Warn) -> None:
    """For a whole class. A pupil who reads braille, or not at all, stays as they are."""
    _change(children, lambda c: replace(c, medium=lettering) if c.medium in LETTERINGS else c, warn)


def set_high_contrast(child: str, warn: Warn, *, on: bool) -> None:
    _change([child], lambda old: replace(old, high_contrast=on), warn)


def set_taught(children: Sequence[str], taught: Sequence[str], locale: Locale, warn: Warn) -> None:
    """The spellings taught so far, in order. With none, the course goes back to its own order."""
    spellings = course_of(locale).spellings
    if unknown := [each for each in taught if each not in spellings]:
        raise ProblemError("children-bad-work", text=unknown[0][:40], choices=", ".join(spellings))

    def change(child: Profile) -> Profile:
        both = {**child.taught, locale.code: tuple(dict.fromkeys(taught))}
        return replace(child, taught={code: units for code, units in both.items() if units})

    _change(children, change, warn)


def taught_to(children: Sequence[Profile], locale: Locale) -> tuple[str, ...]:
    """The furthest that any of them has been taught, since a newcomer has had nothing set."""
    return max((child.taught.get(locale.code, ()) for child in children), key=len, default=())


def _change(children: Sequence[str], change: Callable[[Profile], Profile], warn: Warn) -> None:
    def changed(roster: Roster) -> Roster:
        for child in children:
            roster = roster.replacing(change(child_in(roster, child)))
        return roster

    change_roster(changed, warn)
