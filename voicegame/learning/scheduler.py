"""Chooses what a child needs next. A session is a few stops, each on one skill."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import IntEnum, auto
from itertools import islice

from voicegame.language.words import Word
from voicegame.learning.course import course_of
from voicegame.learning.exercises import ACTIVITIES
from voicegame.learning.knowledge import KNOWN, SETTLED, STUCK_AFTER, Knowledge
from voicegame.learning.material import Material
from voicegame.learning.pace import room
from voicegame.learning.reach import Reach
from voicegame.learning.skills import LASTING, NAMING, SKILL_OF, STEPS, Skill, items
from voicegame.learning.tasks import Kit, Task
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Medium
from voicegame.storage.progress import Attempt, Exercise

QUESTIONS_A_MINUTE = 4
USUAL_MINUTES, FIRST_MINUTES = 5, 3
CLASS_QUESTIONS = 6
USUAL_EXERCISES = tuple(each.exercise for each in ACTIVITIES if each.is_usual)

_MOST_TIMES = 2
_LONGEST_STOP = 4
_SHARES = dict.fromkeys(Skill, 0.8) | {Skill.SOUNDS: 4.0, Skill.READ: 4.0, Skill.SENTENCES: 2.0}
_SHARES |= {Skill.EAR: 3.0, Skill.SIGHT: 3.0, Skill.BRAILLE: 3.0, Skill.BUILD: 1.0}
"""Of the questions. The skills that have the most to learn come round more often."""
_SHARED_OVER = 150
"""So many of the last answers are shared out, since one session is too short for every skill."""
_UNSETTLED_AT_ONCE = 3
_NEW_TO_READ = 2
"""In one session, once the child has begun: each takes some words to sink in."""
_PLACED_AFTER = 30
"""So many ordinary answers say more than the probes would."""
_BETWEEN_LONG_TASKS = 6


class _Need(IntEnum):
    """How far the scheduler goes to find something to ask. It starts with the first."""

    DUE = auto()
    RESTING = auto()
    """Also what is known, and not due yet."""
    UNFAIR = auto()
    """Also beyond an exercise's share, or the child's level."""
    LONG_KNOWN = auto()


@dataclass(frozen=True)
class Lesson:
    """What the adult chose. What is left empty is as usual."""

    units: tuple[str, ...] = ()
    exercises: tuple[Exercise, ...] = ()
    questions: int = 0
    medium: Medium = Medium.PRINT
    taught: tuple[str, ...] = ()
    """The spellings that the school has taught, if the course keeps in step with it."""

    @property
    def chosen(self) -> tuple[Exercise, ...]:
        """A knack, such as rhyming, is about no letter, so naming units leaves it out."""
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
        skills = dict.fromkeys(SKILL_OF[each.exercise] for each in self._activities)
        course = course_of(material.locale)
        self._kit = Kit(
            material,
            name,
            chance,
            allowed,
            lambda letter: self.knowledge.level(Skill.EAR, letter),
            Reach(course, self.knowledge, course.order(lesson.taught)),
            lesson.medium,
        )
        self._items = {s: found for s in skills if (found := self._teachable(s, lesson.units))}
        if not self._items:
            raise ProblemError("letters-nothing-to-ask")
        # Chosen units may not be those that the next skill would wait for.
        self._waits_for = () if lesson.units else tuple(self._items)
        self._done: list[Task] = []
        self._missed: list[Task] = []
        self._stop: list[Task] = []
        self._probes: dict[Skill, list[Task]] = {}
        self._succeeded = True
        self._retries = 0
        self._opened: Counter[Skill] = Counter()

    def _teachable(self, skill: Skill, units: Sequence[str]) -> list[str]:
        """In teaching order: the letters of the child's name come first, then the deck's."""
        found = list(items(self._material.locale, skill))
        if skill in STEPS:
            return found
        if skill in (Skill.SOUNDS, Skill.READ):
            found = [unit for unit in self._kit.reach.order if unit in found]
        if skill is Skill.SIGHT and not units:
            # These are the letters that the child is about to meet in words.
            read = (unit.upper() for unit in self._kit.reach.order if unit.upper() in found)
            found = list(dict.fromkeys([*read, *found]))
        if skill in NAMING:
            initials = (word.letters[0] for word in self._material.own.values())
            found = list(dict.fromkeys([*self._kit.name.letters, *initials, *found]))
        chosen = {*units, *(unit.lower() for unit in units)}
        found = [item for item in found if not units or item in chosen]
        if skill is Skill.READ:
            # In a school's own order, a unit may have no word yet. It must not hold the rest up.
            order, words = set(self._kit.reach.order), self._kit.reach.course.words.values()
            used = {unit for word in words if word.needs <= order for unit in word.needs}
            return [unit for unit in found if unit in used]
        return found if any(any(self._tasks(skill, item)) for item in found) else []

    def next(self) -> Task | None:
        """The next task, or None when the session is over."""
        self.knowledge = Knowledge(self._material.locale, self._attempts)
        reach = replace(self._kit.reach, knowledge=self.knowledge, lesson=self._waits_for)
        self._kit = replace(self._kit, reach=reach)
        if not self._done and self._places:
            self._probes = {skill: self._probes_left(skill) for skill in self._items}
        if (spent := self._retries + sum(task.cost for task in self._done)) >= self.questions:
            return None if self._succeeded or self._done[-1].told else self._easy_ending()
        # A session that has had something to ask ends early rather than go back to the long known.
        for need in list(_Need)[: -1 if self._done and self._places else None]:
            for skill in self._skills_in_turn():
                if task := self._task(skill, self.questions - spent, need):
                    return task
        return None if self._succeeded or self._done[-1].told else self._easy_ending()

    def done(self, task: Task, *, succeeded: bool, retried: bool = False) -> None:
        """A second try takes as long as a question."""
        skill = SKILL_OF[task.exercise]
        self._retries += retried
        self._opened[skill] += self.is_new(skill, task.item) and not task.probe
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
        is_placed = ordinary >= _PLACED_AFTER or self.knowledge.is_quick is False
        if is_placed or any(each.missed for each in standing.values()):
            return []
        activities = (a for a in self._activities if SKILL_OF[a.exercise] is skill)
        probes = (task for activity in activities for task in activity.probes(self._kit))
        return [
            replace(t, probe=True)
            for t in probes
            if t.item in self._items[skill] and not standing[t.item].right
        ]

    def _skills_in_turn(self) -> list[Skill]:
        """The stop's own skill until the stop is over, then the one that is owed most."""
        length = max(2, min(_LONGEST_STOP, self.questions // 3))
        asked = Counter(SKILL_OF[task.exercise] for task in self._done)
        lately = Counter(SKILL_OF[each.exercise] for each in self._attempts[-_SHARED_OVER:])
        staying = sum(task.cost for task in self._stop) < length
        if self._stop and self._stop[-1].probe:
            staying = bool(self._probes.get(SKILL_OF[self._stop[0].exercise]))
        shares = _SHARES | ({Skill.EAR: 2 * _SHARES[Skill.EAR]} if self._material.own else {})

        def turn(skill: Skill) -> tuple[bool, bool, float, date]:
            answers = self.knowledge.attempts[skill]
            untried = self._places and not answers and not asked[skill]
            waiting = untried or bool(self._probes.get(skill))
            owed = 0 if waiting else (lately[skill] + length) / shares[skill]
            last = answers[-1].day if answers else date.min
            return (skill is self._skill) != staying, not waiting, owed, last

        return sorted(self._items, key=turn)

    def _task(self, skill: Skill, time_left: int, need: _Need) -> Task | None:
        """Fair: within each exercise's share, and on nothing that the child is not ready for."""
        fair = need < _Need.UNFAIR
        times = Counter(task.question for task in self._done)
        uses = Counter(task.exercise for task in self._done)
        just_answered = [task.question for task in self._done[-1:]]
        share = -(-self.questions // len(self._activities))
        # Long tasks make a session's questions fewer, so their number has a margin.
        most, third = max(share, (self.questions - 2) // 3, 2), max(share, self.questions // 3, 2)

        def may_ask(task: Task) -> bool:
            spent = sum(each.cost for each in (*self._done, task) if each.exercise is task.exercise)
            is_in_share = uses[task.exercise] < most and spent <= third
            is_fair = is_in_share and task.question not in just_answered
            return times[task.question] < _MOST_TIMES and (is_fair or not fair)

        if probes := self._probes.get(skill):
            return probes[0] if may_ask(probes[0]) else None
        if own := list(filter(may_ask, self._with_unused_own_words(skill))):
            return self._chance.choice(own)
        for item in self._items_in_turn(skill, need):
            suited = self._suited(list(self._tasks(skill, item)), time_left, fair=fair)
            if tasks := list(filter(may_ask, self._within_room(skill, suited))):
                # A word that was missed comes first, then one that was not used yet, then the
                # exercise that has come least.
                texts = self.knowledge.texts(skill) if skill in LASTING else {}
                missed = {text for text, was_right in texts.items() if not was_right}
                self._chance.shuffle(tasks)
                return min(
                    tasks,
                    key=lambda t: (
                        t.unit not in missed,
                        times[t.question],
                        t.level > self.knowledge.level(skill, t.item),
                        t.word is not self._kit.name,
                        uses[t.exercise],
                        -t.level * (skill is Skill.SOUNDS),
                    ),
                )
        return None

    def _room(self, skill: Skill) -> int:
        """A letter that the adult chose is one thing, in however many ways its name is asked."""
        same = set(NAMING) - {skill} if skill in NAMING and not self._waits_for else ()
        return room(self.knowledge, {s: x for s, x in self._items.items() if s not in same}, skill)

    def _within_room(self, skill: Skill, tasks: Iterable[Task]) -> Iterator[Task]:
        """Those that open no more than the child has room for.

        A run counts each of its letters, unless the lesson has no way to bring them in one by one.
        """
        introduces = any(each.exercise is Exercise.REPEAT for each in self._activities)
        standing, left = self.knowledge.standings(skill), self._room(skill)
        for task in tasks:
            asked = set(task.letters) if task.is_letter_by_letter and introduces else {task.item}
            if sum(standing[item].is_unopened for item in asked) <= left:
                yield task

    def _has_more_to_read(self) -> bool:
        """Whether the child has the sounds for a spelling that they have not read in a word yet."""
        new = (unit for unit in self._items.get(Skill.READ, ()) if self.is_new(Skill.READ, unit))
        return any(any(self._tasks(Skill.READ, unit)) for unit in islice(new, 1))

    def _tasks(self, skill: Skill, item: str) -> Iterator[Task]:
        for activity in self._activities:
            if SKILL_OF[activity.exercise] is skill:
                yield from activity.tasks(item, self._kit)

    def _with_unused_own_words(self, skill: Skill) -> list[Task]:
        """Each of a deck's words comes up once before any other, in a real question if it can."""
        unused = self._material.own.keys() - self._kit.used
        if not unused:
            return []
        reach = self._items_in_turn(skill, _Need.RESTING) if skill in STEPS else self._items[skill]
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
            if not task.is_letter_by_letter:
                level = 0 if slipped else self.knowledge.level(skill, item)
                return task.level <= level and task.cost <= time_left
            known = all(
                not self.is_new(skill, x) and self.knowledge.level(skill, x) >= task.level
                for x in task.letters
            )
            return known and self._is_rested() and not slipped and task.cost <= time_left

        questions = [task for task in tasks if task not in introductions]
        if not fair:
            return questions or tasks
        return list(filter(is_ready, questions)) or (introductions if slipped else [])

    def _is_rested(self) -> bool:
        return not any(task.is_letter_by_letter for task in self._done[-_BETWEEN_LONG_TASKS:])

    def _items_in_turn(self, skill: Skill, need: _Need) -> list[str]:
        """A second chance, then a new item if there is room for one, then reviews by urgency."""
        knowledge, every = self.knowledge, self._items[skill]
        standing = knowledge.standings(skill)
        met = [item for item in every if not self.is_new(skill, item)]
        unsettled = {
            x
            for x in met
            if knowledge.level(skill, x) < SETTLED
            and (skill in STEPS or standing[x].asked < STUCK_AFTER)
        }
        # With little room, a sound is read in words before the next one is taught.
        waits = skill is Skill.SOUNDS and not knowledge.is_quick and self._has_more_to_read()
        may_open = self._room(skill) and not waits
        new = [item for item in every if item not in met and may_open]
        asked = [task.item for task in self._done if SKILL_OF[task.exercise] is skill]

        def is_wanted(item: str) -> bool:
            each = standing[item]
            if skill in LASTING or each.level < KNOWN or need is _Need.LONG_KNOWN:
                return True
            return not each.is_long_known and (each.is_due(self._today) or need > _Need.DUE)

        def urgency(item: str) -> float:
            each = standing[item]
            weight = 1 + 10 * each.is_due(self._today) + 20 * (item in unsettled)
            return (
                self._chance.uniform(0.3, 1)
                * weight
                * (1 + each.recent_misses)
                / (1 + asked.count(item)) ** 2
            )

        reviews = sorted(filter(is_wanted, met), key=urgency, reverse=True)
        if skill in STEPS:
            reviews.sort(key=lambda item: item not in unsettled)
            return ([] if unsettled else new[:1]) + reviews
        if skill is Skill.READ:
            is_full = self._opened[skill] >= _NEW_TO_READ and self._places and need < _Need.UNFAIR
            new = [] if is_full else new[:1]
        # What looks or sounds like something fresh waits, and nothing comes twice running.
        apart = [x for x in new if not self._material.alikes(x) & (unsettled | set(asked[-1:]))]
        after_a_new_one = bool(self._stop) and self._stop[-1].told and len(met) > 1
        is_time = len(unsettled) < _UNSETTLED_AT_ONCE and not after_a_new_one
        again = [task.item for task in self._missed if SKILL_OF[task.exercise] is skill]
        spare = new if need >= _Need.UNFAIR else []
        in_turn = dict.fromkeys([*again, *apart[:is_time], *reviews, *spare])
        return sorted(in_turn, key=lambda item: [item] == asked[-1:])

    def _easy_ending(self) -> Task | None:
        """Something to say back, so that the session ends on a success."""
        times = Counter(task.question for task in self._done)
        for skill in sorted(self._items, key=lambda skill: skill is not self._skill):
            met = (x for x in self._items[skill] if self.knowledge.standings(skill)[x].asked)
            is_said_back = skill not in (*STEPS, Skill.READ)
            for item in (*met, *self._items[skill][:1]) if is_said_back else ():
                for task in self._within_room(skill, self._tasks(skill, item)):
                    if task.told and task.cost == 1 and times[task.question] < _MOST_TIMES:
                        return task
        return None
