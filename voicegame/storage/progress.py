"""Each child's answers in practice: one file for each child and language."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from pathlib import Path

import msgspec

from voicegame.storage.days import believable_days
from voicegame.storage.files import Fields, Format, Warn, home, locked
from voicegame.storage.profiles import Count, Name, Profile, is_id
from voicegame.storage.roster_file import filed_roster


class Exercise(StrEnum):
    """The ways to ask. Each has its file in learning/exercises."""

    REPEAT = "repeat"
    FIRST = "first"
    AFTER = "after"
    BEFORE = "before"
    RECITE = "recite"
    SPELL = "spell"
    SHOWN = "shown"
    BRAILLE = "braille"
    SOUNDS = "sounds"
    SYLLABLES = "syllables"
    RHYMES = "rhymes"
    BLEND = "blend"
    SEGMENT = "segment"
    BUILD = "build"
    READ = "read"
    SENTENCES = "sentences"


class Outcome(StrEnum):
    """What an answer showed. Only RIGHT, WRONG and UNKNOWN say what the child knows."""

    RIGHT = "right"
    WRONG = "wrong"
    UNKNOWN = "unknown"
    """The child said "I don't know"."""
    ECHOED = "echoed"
    """Right, but the game had just said it."""
    SOUND = "sound"
    """The child gave the letter's sound, or another letter that makes that sound."""
    UNHEARD = "unheard"
    """The recogniser could not tell."""
    PRACTISED = "practised"
    """The child said a sound, which the recogniser cannot judge."""


MISSES = (Outcome.WRONG, Outcome.UNKNOWN)


class Attempt(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One answer. It is stored as a list, since a class gives a great many."""

    day: date
    exercise: Exercise
    unit: str
    """A letter in capitals, or a sound, a syllable, a rhyme, a word or a sentence."""
    outcome: Outcome
    said: str = ""
    """The letter or the word that was given in its place."""
    step: str = ""
    """Which of its exercise's kinds of question it was. In reading, the course's unit."""
    probe: bool = False
    """It was asked to find what the child knew already."""
    agreed: bool = False
    """The child only said yes to "did you say…?", and was never heard giving the answer."""


@dataclass(frozen=True)
class Progress:
    """The answers themselves are kept, oldest first, and all else is worked out from them."""

    child: Name
    """The name, for whoever opens the file. It is filed under the id."""
    language: str
    attempts: tuple[Attempt, ...] = ()
    heard_as: dict[str, dict[str, Count]] = field(default_factory=dict)
    """By the letter that the child confirmed, how often it was first taken for each other one."""


def _units(fields: Fields) -> Fields:
    rows = [
        [a["day"], a["exercise"], a["letter"], a["outcome"], a.get("said", "")]
        for a in fields.get("attempts", ())
    ]
    return {**fields, "attempts": rows}


def _salvaged(content: bytes) -> Progress | None:
    """Each answer is read by itself, so a mistyped word or a cut end costs only one."""
    text = content.decode(errors="replace")
    attempts = []
    for piece in re.findall(r'\[\s*"\d[^\[\]]*\]|\{\s*"day"[^{}]*\}', text):
        with suppress(msgspec.DecodeError, LookupError, RecursionError):
            row = msgspec.json.decode(piece)
            row = row if isinstance(row, list) else _units({"attempts": [row]})["attempts"][0]
            attempts.append(msgspec.convert(row, Attempt))
    if not attempts:
        return None
    progress = Progress("?", "", tuple(attempts))
    string, table = r'"(?:[^"\\]|\\.)*"', r"\{(?:[^{}]|\{[^{}]*\})*\}"
    for key, value in (("child", string), ("language", string), ("heard_as", table)):
        with suppress(msgspec.DecodeError, LookupError, RecursionError):
            read = msgspec.json.decode(re.findall(rf'"{key}"\s*:\s*({value})', text)[0])
            progress = msgspec.convert({**vars(progress), key: read}, Progress)
    return progress


def _reading(fields: Fields) -> Fields:
    """Version 3 only adds exercises, which an older release would take for damage."""
    return fields


FORMAT = Format(Progress, (_units, _reading), _salvaged)


class Journal:
    """A child's answers during a session. Storing it adds to the file what is not there yet.

    So two copies of the program keep each other's answers, and a failed write is made up for.
    """

    def __init__(self, child: Profile, progress: Progress) -> None:
        self.child = child
        self.language = progress.language
        self.attempts = list(progress.attempts)
        self.heard_as = deepcopy(progress.heard_as)
        self._unsaved: list[Callable[[Journal], None]] = []

    def add(self, attempt: Attempt) -> None:
        self._change(lambda journal: journal.attempts.append(attempt))

    def strike(self, attempt: Attempt) -> None:
        """Take back an answer that was misheard."""

        def remove(journal: Journal) -> None:
            if attempt in journal.attempts:
                del journal.attempts[-1 - journal.attempts[::-1].index(attempt)]

        self._change(remove)

    def misheard(self, meant: str, heard: str) -> None:
        def count(journal: Journal) -> None:
            counts = journal.heard_as.setdefault(meant, {})
            counts[heard] = counts.get(heard, 0) + 1

        self._change(count)

    def _change(self, change: Callable[[Journal], None]) -> None:
        change(self)
        self._unsaved.append(change)

    def store(self, warn: Warn) -> None:
        """The child may have been renamed, merged or erased since the session began."""

        def merged(stored: Progress | None) -> Progress:
            both = Journal(child, stored or Progress(child.name, self.language))
            for change in self._unsaved:
                change(both)
            return Progress(child.name, self.language, tuple(both.attempts), both.heard_as)

        if self._unsaved:
            with locked(progress_path(self.child.id, self.language)):
                roster = filed_roster()
                child = roster.owner(self.child.id) or self.child
                if not roster.is_erased(child.id):
                    FORMAT.update(progress_path(child.id, self.language), merged, warn)
            self._unsaved.clear()


def load_progress(child: Profile, language: str, warn: Warn) -> Progress:
    """A child's answers, under the name that they have now. There are none for a new child."""
    stored = FORMAT.read(progress_path(child.id, language), warn) or Progress(child.name, language)
    attempts = tuple(
        each if each.day == day else msgspec.structs.replace(each, day=day)
        for each, day in zip(stored.attempts, days_of(stored.attempts), strict=True)
    )
    return replace(stored, child=child.name, language=language, attempts=attempts)


def days_of(attempts: Sequence[Attempt]) -> list[date]:
    """The file keeps what the clock said, since today's date may be the one that is wrong."""
    return believable_days([attempt.day for attempt in attempts], date.today())


def unclaimed_progress(children: Collection[str], warn: Warn) -> dict[str, str]:
    """The ids and names of those who have answers on file, and are not among these children."""
    paths = (path for path in sorted(_folder().glob("*/*.json")) if path.stem not in children)
    found = ((path.stem, FORMAT.read(path, warn)) for path in paths if is_id(path.stem))
    return {child: progress.child for child, progress in found if progress}


def progress_path(child: str, language: str) -> Path:
    return _folder() / language / f"{child}.json"


def _folder() -> Path:
    return home() / "progress"
