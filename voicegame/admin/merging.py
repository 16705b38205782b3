"""Joining two records of one child, and parting one record that two children have shared."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from voicegame.admin.children import child_in, new_child, with_own_name
from voicegame.admin.classes import class_in
from voicegame.admin.name_columns import plain_words
from voicegame.language.locale import languages
from voicegame.problem import Note, ProblemError
from voicegame.storage.copies import Occasion, keep_copy
from voicegame.storage.files import Warn, change_together, home, locked
from voicegame.storage.profiles import (
    Medium,
    Profile,
    Roster,
    SchoolClass,
    checked_name,
    fingerprint,
)
from voicegame.storage.progress import FORMAT, Attempt, Progress, days_of, progress_path
from voicegame.storage.roster import load_roster
from voicegame.storage.roster_file import ROSTER_FILE, ROSTER_FORMAT


@dataclass(frozen=True)
class OtherChild:
    """The second of two children who share a record."""

    school_class: str = ""
    """The class that is theirs, if any."""
    first_day: date = date.min
    last_day: date = date.max
    """The answers from the first day to the last, both included, are theirs."""
    first_name: str = ""
    surname: str = ""
    """With no first name, they have the record's name."""


def merge_children(kept: str, other: str, warn: Warn) -> Note:
    """The record that is kept takes the other's answers, classes and names."""
    with locked():
        roster = load_roster(warn)
        stays, goes = child_in(roster, kept), child_in(roster, other)
        if stays is goes:
            raise ProblemError("children-merge-itself", name=stays.name)
        keep_copy(Occasion.CHANGE, warn)
        changes: dict[Path, bytes | None] = {}
        for language in languages():
            ours, theirs = (_stored(child, language, warn) for child in (stays, goes))
            if theirs.attempts or theirs.heard_as:
                changes[progress_path(kept, language)] = FORMAT.encode(_joined(ours, theirs))
            changes[progress_path(other, language)] = None
        merged = ROSTER_FORMAT.encode(_merged(roster, stays, goes))
        change_together({**changes, home() / ROSTER_FILE: merged})
    return Note("children-merged", name=stays.name, other=goes.name)


def split_child(child: str, other: OtherChild, warn: Warn) -> Note:
    """Give the other child a record of their own."""
    with locked():
        roster = load_roster(warn)
        old = child_in(roster, child)
        roster, new = _split(roster, old, other)
        changes: dict[Path, bytes | None] = {}
        moved = 0
        for language in languages():
            stored = _stored(old, language, warn)
            parts: dict[bool, list[Attempt]] = {False: [], True: []}
            for day, attempt in _dated(stored):
                parts[other.first_day <= day <= other.last_day].append(attempt)
            if parts[True]:
                # Nothing says whose voice the recogniser's mistakes were counted on.
                for owner, attempts in ((old, parts[False]), (new, parts[True])):
                    progress = Progress(owner.name, language, tuple(attempts))
                    changes[progress_path(owner.id, language)] = FORMAT.encode(progress)
            moved += len(parts[True])
        keep_copy(Occasion.CHANGE, warn)
        change_together({**changes, home() / ROSTER_FILE: ROSTER_FORMAT.encode(roster)})
    return Note("children-split", name=roster.labels()[new.id], count=moved)


def _stored(child: Profile, language: str, warn: Warn) -> Progress:
    stored = FORMAT.load(progress_path(child.id, language), warn) or Progress(child.name, language)
    return replace(stored, child=child.name, language=language)


def _dated(progress: Progress) -> Iterable[tuple[date, Attempt]]:
    return zip(days_of(progress.attempts), progress.attempts, strict=True)


def _joined(ours: Progress, theirs: Progress) -> Progress:
    by_day = heapq.merge(_dated(ours), _dated(theirs), key=lambda pair: pair[0])
    heard_as = {
        letter: dict(Counter(ours.heard_as.get(letter)) + Counter(theirs.heard_as.get(letter)))
        for letter in ours.heard_as | theirs.heard_as
    }
    return replace(ours, attempts=tuple(attempt for _, attempt in by_day), heard_as=heard_as)


def _swapped(ids: Iterable[str], old: str, new: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(new if each == old else each for each in ids))


def _in_place_of(one: SchoolClass, old: str, new: str) -> SchoolClass:
    groups = tuple(replace(each, pupils=_swapped(each.pupils, old, new)) for each in one.groups)
    changed = replace(one, groups=groups, left=_swapped(one.left, old, new))
    return changed.with_pupils(_swapped(one.pupils, old, new))


def _merged(roster: Roster, stays: Profile, goes: Profile) -> Roster:
    games = goes.games | {
        game: record.moved(played=goes.record(game).played) for game, record in stays.games.items()
    }
    both = replace(
        stays,
        spoken=stays.spoken or (goes.spoken if goes.first_name == stays.first_name else ""),
        games=games,
        world=goes.world.plus(stays.world),
        high_contrast=stays.high_contrast or goes.high_contrast,
        medium=goes.medium if stays.medium is Medium.PRINT else stays.medium,
        taught=goes.taught | stays.taught,
        listed_as=tuple(dict.fromkeys((*stays.listed_as, goes.name, *goes.listed_as))),
        number=stays.number or goes.number,
        merged=(*stays.merged, fingerprint(goes.id), *goes.merged),
        split_from=(*stays.split_from, *goes.split_from),
    )
    work = roster.assignments.get(stays.id) or roster.assignments.get(goes.id)
    roster = replace(
        roster.with_classes(lambda one: _in_place_of(one, goes.id, stays.id)),
        recent=_swapped(roster.recent, goes.id, stays.id),
        last_players=_swapped(roster.last_players, goes.id, stays.id),
    )
    return roster.without(goes.id).replacing(both).assigning({stays.id: work})


def _split(roster: Roster, old: Profile, other: OtherChild) -> tuple[Roster, Profile]:
    name, first_name = old.name, old.first_name
    if other.first_name.strip():
        first_name = checked_name(other.first_name)
        name = checked_name(f"{first_name} {other.surname}")
    marks = (fingerprint(old.id), *old.merged, *old.split_from)
    new = replace(new_child(roster, name, first_name), split_from=marks)
    # The number, and any former name that fits the other child, may be either child's.
    theirs_too = set(plain_words(first_name))
    former = tuple(each for each in old.listed_as if not theirs_too <= set(plain_words(each)))
    roster = roster.adding([new]).replacing(replace(old, listed_as=former, number=""))
    if other.school_class:
        theirs = class_in(roster, other.school_class)
        # A child who is in that class only has a classmate as the other child.
        is_taken_over = len(roster.classes_of(old.id)) > 1 and theirs in roster.classes_of(old.id)
        if is_taken_over:
            theirs = _in_place_of(theirs, old.id, new.id)
        else:
            theirs = theirs.with_pupils((*theirs.pupils, new.id))
        roster = roster.with_classes(lambda one: theirs if one.id == theirs.id else one)
    return with_own_name(roster, new.id), new
