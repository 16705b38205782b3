"""Chooses what a child needs next. A session is a few stops, each on one skill."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from voicegame.language.words import Word
from voicegame.learning.exercises import ACTIVITIES
from voicegame.learning.knowledge import SETTLED, Knowledge
from voicegame.learning.material import Material
from voicegame.learning.skills import NAMING, SKILL_OF, STEPS, Skill, items
from voicegame.learning.tasks import Kit, Task
from voicegame.problem import ProblemError
from voicegame.storage.progress import Attempt, Exercise

QUESTIONS_A_MINUTE = 4
USUAL_MINUTES, FIRST_MINUTES = 5, 3
CLASS_QUESTIONS = 6
USUAL_EXERCISES = tuple(each.exercise for each in ACTIVITIES if each.is_usual)

_MOST_TIMES = 2
_LONGEST_STOP = 4
_SHARES = dict.fromkeys(Skill, 1.0) | dict.fromkeys(NAMING, 2.1) | {Skill.SOUNDS: 1.5}
"""Of the questions. The skills that have the most to learn come round more often."""
_UNSETTLED_AT_ONCE = 3
_STUCK_AFTER = 8
"""A letter or a sound that was asked this often no longer holds the new ones back."""
_PLACED_AFTER = 30
"""So many ordinary answers say more than the probes would."""
_BETWEEN_LONG_TASKS = 6


@dataclass(frozen=True)
class Lesson:
    """What the adult chose. What is left empty is as usual."""

    units: tuple[str, ...] = ()
    exercises: tuple[Exercise, ...] = ()
    questions: int = 0

    @property
    def chosen(self) -> tuple[Exercise, ...]:
        """Syllables, rhymes and blending are about no letter, so naming units leaves them out."""
        usual = (e for e in USUAL_EXERCISES if not (self.units and SKILL_OF[e] in STEPS))
        return self.exercises or tuple(usual)


class Scheduler:
    """The plan of one child's session. `attempts` is read again before every choice."""

    def __init__(
        self,
        material: Material,
        lesson: Lesson,
        name: Word,
        attempts: Sequence[Attempt],
        today: date,
        chance: random.Random,
    ) -> None:
        self._material, self._attempts = material, attempts
        self._today, self._chance = today, chance
        self._activities = [each for each in ACTIVITIES if each.exercise in lesson.chosen]
        self._places = not (lesson.units or material.own)
        minutes = FIRST_MINUTES if self._places and not attempts else USUAL_MINUTES
        self.questions = lesson.questions or minutes * QUESTIONS_A_MINUTE
        # Filled in by the first `next`, so that a whole class can be lined up without delay.
        self.knowledge = Knowledge(material.locale, ())
        allowed = "".join(x for x in material.alphabet if not lesson.units or x in lesson.units)
        self._kit = Kit(
            material, name, chance, allowed, lambda x: self.knowledge.level(Skill.EAR, x)
        )
        skills = dict.fromkeys(SKILL_OF[each.exercise] for each in self._activities)
        self._items = {s: found for s in skills if (found := self._teachable(s, lesson.units))}
        if not self._items:
            raise ProblemError("letters-nothing-to-ask")
        self._done: list[Task] = []
        self._missed: list[Task] = []
        self._stop: list[Task] = []
        self._probes: dict[Skill, list[Task]] = {}
        self._succeeded = True

    def _teachable(self, skill: Skill, units: Sequence[str]) -> list[str]:
        """In teaching order: the letters of the child's name come first, then the deck's."""
        found = list(items(self._material.locale, skill))
        if skill in STEPS:
            return found
        if skill in NAMING:
            initials = (word.letters[0] for word in self._material.own.values())
            found = list(dict.fromkeys([*self._kit.name.letters, *initials, *found]))
        chosen = {*units, *(unit.lower() for unit in units)}
        found = [item for item in found if not units or item in chosen]
        return found if any(any(self._tasks(skill, item)) for item in found) else []

    def next(self) -> Task | None:
        """The next task, or None when the session is over."""
        self.knowledge = Knowledge(self._material.locale, self._attempts)
        if not self._done and self._places:
            self._probes = {skill: self._probes_left(skill) for skill in self._items}
        if (spent := sum(task.cost for task in self._done)) >= self.questions:
            return None if self._succeeded or self._done[-1].told else self._easy_ending()
        for fair in (True, False):
            for skill in self._skills_in_turn():
                if task := self._task(skill, self.questions - spent, fair=fair):
                    return task
        return None

    def done(self, task: Task, *, succeeded: bool) -> None:
        skill = SKILL_OF[task.exercise]
        self._stop = [*self._stop, task] if skill is self._skill else [task]
        self._done.append(task)
        if task.word:
            self._kit.used.add(task.word.text)
        self._succeeded = succeeded
        self._missed = [each for each in self._missed if each.item != task.item]
        if task.probe:
            self._probes[skill] = self._probes[skill][1:] if succeeded else []
        elif not succeeded:
            self._missed.append(task)

    def is_new(self, skill: Skill, item: str) -> bool:
        """Whether the child has neither met an item nor shown that they are past it."""
        taught = (task for task in self._done if not task.probe)
        met = any(SKILL_OF[task.exercise] is skill and task.item == item for task in taught)
        return not (met or self.knowledge.has_met(skill, item))

    @property
    def _skill(self) -> Skill | None:
        return SKILL_OF[self._stop[0].exercise] if self._stop else None

    def _probes_left(self, skill: Skill) -> list[Task]:
        """They go on, from one session to the next, until the first miss."""
        standing = self.knowledge.standings(skill)
        ordinary = sum(not a.probe for a in self.knowledge.attempts[skill])
        if ordinary >= _PLACED_AFTER or any(each.missed for each in standing.values()):
            return []
        activities = (a for a in self._activities if SKILL_OF[a.exercise] is skill)
        probes = (task for activity in activities for task in activity.probes(self._kit))
        return [replace(t, probe=True) for t in probes if not standing[t.item].right]

    def _skills_in_turn(self) -> list[Skill]:
        """The stop's own skill until the stop is over, then the one that is owed most."""
        length = max(2, min(_LONGEST_STOP, self.questions // 3))
        asked = Counter(SKILL_OF[task.exercise] for task in self._done)
        staying = sum(task.cost for task in self._stop) < length
        if self._stop and self._stop[-1].probe:
            staying = bool(self._probes.get(SKILL_OF[self._stop[0].exercise]))
        shares = _SHARES | ({Skill.EAR: 2 * _SHARES[Skill.EAR]} if self._material.own else {})

        def turn(skill: Skill) -> tuple[bool, bool, float, date]:
            answers = self.knowledge.attempts[skill]
            untried = self._places and not answers and not asked[skill]
            waiting = untried or bool(self._probes.get(skill))
            owed = 0 if waiting else (asked[skill] + length) / shares[skill]
            last = answers[-1].day if answers else date.min
            return (skill is self._skill) != staying, not waiting, owed, last

        return sorted(self._items, key=turn)

    def _task(self, skill: Skill, time_left: int, *, fair: bool) -> Task | None:
        """Fair: within each exercise's share, and on nothing that the child is not ready for."""
        times = Counter(task.question for task in self._done)
        uses = Counter(task.exercise for task in self._done)
        just_answered = [task.question for task in self._done[-1:] if self._succeeded]
        share = -(-self.questions // len(self._activities))
        # Long tasks make a session's questions fewer, so their number has a margin.
        most, third = max(share, (self.questions - 2) // 3, 2), max(share, self.questions // 3, 2)

        def may_ask(task: Task) -> bool:
            spent = sum(each.cost for each in (*self._done, task) if each.exercise is task.exercise)
            has_room = uses[task.exercise] < most and spent <= third
            is_fair = has_room and task.question not in just_answered
            return times[task.question] < _MOST_TIMES and (is_fair or not fair)

        if probes := self._probes.get(skill):
            return probes[0] if may_ask(probes[0]) else None
        if own := list(filter(may_ask, self._with_unused_own_words(skill))):
            return self._chance.choice(own)
        for item in self._items_in_turn(skill, fair=fair):
            suited = self._suited(list(self._tasks(skill, item)), time_left, fair=fair)
            if tasks := list(filter(may_ask, suited)):
                # Words that were not used yet come first, then the exercise that has come least.
                self._chance.shuffle(tasks)
                return min(
                    tasks,
                    key=lambda t: (
                        times[t.question],
                        t.level > self.knowledge.level(skill, t.item),
                        t.word is not self._kit.name,
                        uses[t.exercise],
                        -t.level * (skill is Skill.SOUNDS),
                    ),
                )
        return None

    def _tasks(self, skill: Skill, item: str) -> Iterator[Task]:
        for activity in self._activities:
            if SKILL_OF[activity.exercise] is skill:
                yield from activity.tasks(item, self._kit)

    def _with_unused_own_words(self, skill: Skill) -> list[Task]:
        """Each of a deck's words comes up once before any other, in a real question if it can."""
        unused = self._material.own.keys() - self._kit.used
        if not unused:
            return []
        reach = self._items_in_turn(skill, fair=True) if skill in STEPS else self._items[skill]
        tasks = [
            t
            for item in reach
            for t in self._tasks(skill, item)
            if t.word and t.word.text in unused and (t.cost == 1 or self._is_rested())
        ]
        has_question = {task.word for task in tasks if not task.told}
        return [task for task in tasks if not task.told or task.word not in has_question]

    def _suited(self, tasks: list[Task], time_left: int, *, fair: bool) -> list[Task]:
        """Of one item's tasks: its introduction if it is new, else those at the child's level."""
        if not tasks:
            return []
        skill, item = SKILL_OF[tasks[0].exercise], tasks[0].item
        introductions = [task for task in tasks if task.told and task.teach]
        if introductions and self.is_new(skill, item):
            return introductions
        slipped = any(task.item == item for task in self._missed)

        def is_ready(task: Task) -> bool:
            if len(task.letters) < 2:
                return task.level <= (0 if slipped else self.knowledge.level(skill, item))
            known = all(
                not self.is_new(skill, x) and self.knowledge.level(skill, x) >= task.level
                for x in task.letters
            )
            return known and self._is_rested() and not slipped and task.cost <= time_left

        ready = [task for task in tasks if task not in introductions and is_ready(task)]
        if not fair:
            return tasks
        return ready or (introductions if slipped else [])

    def _is_rested(self) -> bool:
        return all(len(task.letters) < 2 for task in self._done[-_BETWEEN_LONG_TASKS:])

    def _items_in_turn(self, skill: Skill, *, fair: bool) -> list[str]:
        """A second chance, then a new item if there is room for one, then reviews by need."""
        knowledge, every = self.knowledge, self._items[skill]
        standing = knowledge.standings(skill)
        met = [item for item in every if not self.is_new(skill, item)]
        unsettled = {
            x
            for x in met
            if knowledge.level(skill, x) < SETTLED
            and (skill in STEPS or standing[x].asked < _STUCK_AFTER)
        }
        new = [item for item in every if item not in met]
        asked = [task.item for task in self._done if SKILL_OF[task.exercise] is skill]

        def need(item: str) -> float:
            each = standing[item]
            urgency = 1 + 10 * each.is_due(self._today) + 20 * (item in unsettled)
            return (
                self._chance.uniform(0.3, 1)
                * urgency
                * (1 + each.recent_misses)
                / (1 + asked.count(item)) ** 2
            )

        reviews = sorted(met, key=need, reverse=True)
        if skill in STEPS:
            return ([] if unsettled else new[:1]) + sorted(
                reviews, key=lambda x: x not in unsettled
            )
        # What looks or sounds like something fresh waits, and nothing comes twice running.
        apart = [x for x in new if not self._material.alikes(x) & (unsettled | set(asked[-1:]))]
        after_a_new_one = bool(self._stop) and self._stop[-1].told and len(met) > 1
        has_room = len(unsettled) < _UNSETTLED_AT_ONCE and not after_a_new_one
        again = [task.item for task in self._missed if task.item in every]
        in_turn = dict.fromkeys([*again, *apart[:has_room], *reviews, *([] if fair else new)])
        return sorted(in_turn, key=lambda item: [item] == asked[-1:])

    def _easy_ending(self) -> Task | None:
        """Something to say back, so that the session ends on a success."""
        times = Counter(task.question for task in self._done)
        for skill in sorted(self._items, key=lambda skill: skill is not self._skill):
            for item in self._items[skill] if skill not in STEPS else ():
                for task in self._tasks(skill, item):
                    if task.told and task.cost == 1 and times[task.question] < _MOST_TIMES:
                        return task
        return None
