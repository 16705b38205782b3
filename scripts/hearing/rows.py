"""The candidates' features after each stage, for many clips, and which candidates are right.

They are committed, so that the decision is refitted in a minute and tested with no model.
"""

from __future__ import annotations

import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.intents import INTENTS, Scope
from voicegame.recognition.decision import decide_in_stages
from voicegame.recognition.scorer import Candidate, Scorer, Table, rows_of

FOLDER = Path(__file__).with_name("rows")
COLUMNS = ("Speech", "Clips", "Right", "At once", "Wrong moves", "Asked in vain", "Needs", "Stages")


class Stage(NamedTuple):
    """The candidates that there are once a stage has run."""

    intents: Sequence[str]
    """Their names."""
    right: Sequence[bool]
    features: Table


class Case(NamedTuple):
    """One clip."""

    group: str
    speaker: str
    may_be_ignored: bool
    stages: Sequence[Stage]


def stage_of(candidates: Sequence[Candidate], right: Sequence[bool], names: Sequence[str]) -> Stage:
    return Stage([each.intent.name for each in candidates], right, rows_of(candidates, names))


def write(path: Path, names: Sequence[str], cases: Sequence[Case]) -> None:
    stages = [stage for case in cases for stage in case.stages]
    path.parent.mkdir(exist_ok=True)
    np.savez_compressed(
        path,
        names=names,
        cases=[(c.group, c.speaker, str(int(c.may_be_ignored)), str(len(c.stages))) for c in cases],
        sizes=[len(stage.right) for stage in stages],
        intents=[intent for stage in stages for intent in stage.intents],
        right=[right for stage in stages for right in stage.right],
        # Column by column and in steps of 1/64, they take a fifth of the room.
        features=np.rint(64 * np.vstack([s.features for s in stages]).T).astype(np.int16, "C"),
    )


def read(path: Path) -> tuple[list[str], list[Case]]:
    with np.load(path) as stored:
        ends = stored["sizes"].cumsum()[:-1]
        columns = (stored["intents"], stored["right"], stored["features"].T / np.float32(64))
        stages = (Stage(*each) for each in zip(*(np.split(c, ends) for c in columns), strict=True))
        return stored["names"].tolist(), [
            Case(group, speaker, ignored == "1", [next(stages) for _ in range(int(count))])
            for group, speaker, ignored, count in stored["cases"].tolist()
        ]


class Outcome(NamedTuple):
    """What the game makes of a clip, and after how many stages."""

    case: Case
    guess: Guess
    is_right: bool
    stages: int

    @property
    def is_at_once(self) -> bool:
        return self.is_right and self.guess.decision is not Decision.CONFIRM

    @property
    def is_wrong_move(self) -> bool:
        """A command counts as a move, and a reply to a remark does not."""
        if self.is_right or self.guess.decision is not Decision.ACCEPT:
            return False
        row = INTENTS.get(self.guess.best.name)
        return row is None or row.scope is not Scope.REMARK

    @property
    def is_asked_in_vain(self) -> bool:
        return not self.is_right and self.guess.decision is Decision.CONFIRM

    @property
    def is_need(self) -> bool:
        """Whether it is taken for a child who needs help."""
        row = INTENTS.get(self.guess.best.name) if self.guess.ranked else None
        return row is not None and row.is_urgent


def outcome(case: Case, names: Sequence[str], scorer: Scorer) -> Outcome:
    """As the engine would come to it."""
    heard: list[Stage] = []

    def candidates(stage: Stage) -> list[Candidate]:
        heard.append(stage)
        return [
            Candidate(Intent.of(name, row=str(row)), True, dict(zip(names, values, strict=True)))
            for row, (name, values) in enumerate(
                zip(stage.intents, stage.features.tolist(), strict=True)
            )
        ]

    guess = decide_in_stages(map(candidates, case.stages), scorer)
    is_right = heard[-1].right[int(guess.best.slots[0][1])] if guess.ranked else case.may_be_ignored
    return Outcome(case, guess, bool(is_right), len(heard))


def report(outcomes: Sequence[Outcome]) -> Iterator[list[object]]:
    """One row of COLUMNS for each group, in percent."""
    groups = defaultdict(list)
    for each in outcomes:
        groups[each.case.group].append(each)
    for group, own in sorted(groups.items()):
        flags = [
            (o.is_right, o.is_at_once, o.is_wrong_move, o.is_asked_in_vain, o.is_need) for o in own
        ]
        stages = statistics.mean(each.stages for each in own)
        yield [group, len(own), *np.rint(100 * np.mean(flags, axis=0)).astype(int), f"{stages:.1f}"]
