"""Folders of labelled clips, and the figures that a contender earns on one."""

from __future__ import annotations

import csv
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from voicegame.cli.hear import choices_question, letters_question, requests_question
from voicegame.decks import read_deck
from voicegame.language.grammar import Decision, Grammar
from voicegame.language.letters import letter_terms
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.storage.profiles import Roster

_COLUMNS = ("file", "choice", "player")


class Clip(NamedTuple):
    """A recording and its label. A stray has no choice."""

    path: Path
    choice: str | None
    player: str | None


class Heard(NamedTuple):
    decision: Decision
    choice: str | None = None
    player: str | None = None


class Trial(NamedTuple):
    clip: Clip
    heard: Heard
    ms: float
    processor_ms: float


@dataclass(frozen=True)
class ClipSet:
    """A folder NAME-LANGUAGE with expected.csv, and deck.csv or choices.txt unless of letters."""

    folder: Path
    clips: tuple[Clip, ...]

    @classmethod
    def read(cls, folder: Path, limit: int | None = None) -> ClipSet:
        if folder.name.rpartition("-")[2] not in languages():
            endings = " or ".join(f"-{code}" for code in languages())
            raise ValueError(f"{folder}: the name of a set ends with {endings}")
        with (folder / "expected.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))[:limit]
        if not rows or not rows[0].keys() >= set(_COLUMNS):
            raise ValueError(f"{folder}: expected.csv needs rows of {', '.join(_COLUMNS)}")
        clips = (Clip(folder / r["file"], r["choice"] or None, r["player"] or None) for r in rows)
        return cls(folder, tuple(clips))

    @property
    def locale(self) -> Locale:
        return load_locale(self.folder.name.rpartition("-")[2])

    @property
    def deck(self) -> Path | None:
        return self._file("deck.csv")

    @property
    def players(self) -> list[str]:
        path = self._file("players.txt")
        return path.read_text("utf-8").split() if path else []

    def grammar(self) -> Grammar:
        """What the game listens for."""
        if self.deck:
            return requests_question(
                self.locale, self.deck, [Roster().called(n) for n in self.players]
            )
        if choices := self._file("choices.txt"):
            return choices_question(self.locale, choices)
        return letters_question(self.locale)

    def names(self) -> dict[str, str]:
        """What the peers listen for: each name, with the choice that it stands for."""
        if self.deck:
            cards = read_deck(self.deck, self.locale.code).cards
            return {name: card.name for card in cards for name in (card.name, *card.aliases)}
        if choices := self._file("choices.txt"):
            return {line: line for line in choices.read_text("utf-8").splitlines() if line}
        terms = letter_terms(self.locale)
        return {name: term.value for term in terms for name in (*term.forms, *term.spellings)}

    def _file(self, name: str) -> Path | None:
        return self.folder / name if (self.folder / name).exists() else None


COLUMNS = (
    "Understood",
    "At once",
    "Wrong moves",
    "Strays acted on",
    "Strays asked about",
    "Median ms",
    "Mean ms",
    "Median CPU ms",
)


def figures(trials: Sequence[Trial]) -> list[str]:
    """One cell for each of COLUMNS."""
    meant = [
        (heard.decision, (heard.choice, heard.player) == (clip.choice, clip.player))
        for clip, heard, *_ in trials
        if clip.choice
    ]
    strays = [trial.heard.decision for trial in trials if not trial.clip.choice]
    return [
        percent([right and decision is not Decision.REJECT for decision, right in meant]),
        percent([right and decision is Decision.ACCEPT for decision, right in meant]),
        percent([not right and decision is Decision.ACCEPT for decision, right in meant]),
        percent([decision is Decision.ACCEPT for decision in strays]),
        percent([decision is Decision.CONFIRM for decision in strays]),
        f"{median_ms(trials):.0f}",
        f"{statistics.mean(trial.ms for trial in trials):.0f}",
        f"{statistics.median(trial.processor_ms for trial in trials):.0f}",
    ]


def median_ms(trials: Sequence[Trial]) -> float:
    return statistics.median(trial.ms for trial in trials)


def percent(flags: Sequence[bool]) -> str:
    return f"{100 * sum(flags) / len(flags):.0f}%" if flags else "-"
