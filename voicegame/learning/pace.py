"""How many new things a child has open at once. A thing is open until it is first known."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from voicegame.learning.knowledge import Knowledge
from voicegame.learning.skills import NAMING, Skill

MOST_OPEN = 4
_OPEN_IN_A_SKILL_IF_QUICK = 8

_READING = (Skill.SOUNDS, Skill.BUILD, Skill.READ, Skill.SENTENCES)
_KEPT = {"reading": 2, "names": 1, "ear": 1}
"""The places kept for each strand, so that a hard letter never stops a child learning to read."""


def room(knowledge: Knowledge, lesson: Mapping[Skill, Sequence[str]], skill: Skill) -> int:
    """How many more of the lesson's items a skill may open."""
    if knowledge.is_quick:
        most = _OPEN_IN_A_SKILL_IF_QUICK if len(lesson) > 1 else len(lesson[skill])
        return max(most - sum(each.is_open for each in knowledge.standings(skill).values()), 0)
    opened, unfinished = Counter[str](), set()
    for each, items in lesson.items():
        standings = [knowledge.standings(each)[item] for item in items]
        opened[_strand(each)] += sum(standing.is_open for standing in standings)
        if any(standing.is_unopened for standing in standings):
            unfinished.add(_strand(each))
    kept = sum(max(_KEPT[other] - opened[other], 0) for other in unfinished - {_strand(skill)})
    return max(MOST_OPEN - opened.total() - kept, 0)


def _strand(skill: Skill) -> str:
    return "reading" if skill in _READING else "names" if skill in NAMING else "ear"
