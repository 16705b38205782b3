"""Chooses what a child needs next: a second chance, a new letter or a review."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from voicegame.learning.knowledge import KNOWN, SETTLED, standings
from voicegame.learning.material import Material, Word
from voicegame.learning.tasks import USUAL_EXERCISES, Task, repeat_task, tasks_for
from voicegame.problem import ProblemError
from voicegame.storage.progress import Attempt, Exercise

QUESTIONS_A_MINUTE = 4
USUAL_MINUTES = 5

_UNSETTLED_AT_ONCE = 3
_STUCK_AFTER = 8
"""A letter that was asked this often no longer holds the new ones back."""
_SECOND_CHANCE_AFTER = 2
_BETWEEN_LONG_TASKS = 6
_LAST_TRIES = 2


@dataclass(frozen=True)
class Lesson:
    """What the adult chose. No letters means all of them."""

    letters: str = ""
    exercises: tuple[Exercise, ...] = USUAL_EXERCISES
    questions: int = USUAL_MINUTES * QUESTIONS_A_MINUTE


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
        self._material = material
        self._lesson = lesson
        self._name = name
        self._attempts = attempts
        self._today = today
        self._chance = chance
        # Filled in by the first `next`, so that a whole class can be lined up without delay.
        self.standing = standings(material.alphabet, ())
        order = dict.fromkeys(name.letters + material.own_letters + material.alphabet)
        self._scope = lesson.letters or material.alphabet
        self._letters = [x for x in order if x in self._scope and self._tasks(x)]
        if not self._letters:
            raise ProblemError("letters-nothing-to-ask")
        self._done: list[Task] = []
        self._asked: list[str] = []
        self._brought_in: list[str] = []
        self._second_chances: list[tuple[int, str]] = []
        self._retried: Counter[str] = Counter()
        self._succeeded = False
        self._last_tries = 0
        self._spent = 0

    def next(self) -> Task | None:
        """The next task, or None when the session is over."""
        # The last task may have taken back an answer to the one before it.
        changed = "".join(task.answer for task in self._done[-2:]) or self._material.alphabet
        self.standing |= standings(changed, self._attempts)
        if self._spent >= self._lesson.questions:
            return self._closing_task()
        if self._second_chances and self._second_chances[0][0] <= len(self._done):
            return self._task(self._second_chances.pop(0)[1], easy=True)
        return self._task(self._new_letter() or self._review())

    def done(self, task: Task, *, succeeded: bool, missed: str = "") -> None:
        """Take note of a task, and of the letters in it that the child had to be told."""
        self._done.append(task)
        in_time = self._spent < self._lesson.questions
        self._spent += task.cost
        self._succeeded = succeeded
        for letter in missed:
            waiting = any(letter == other for _, other in self._second_chances)
            # A letter that keeps failing must not take over the session.
            if in_time and letter in self._letters and not waiting and self._retried[letter] < 2:
                self._retried[letter] += 1
                self._second_chances.append((len(self._done) + _SECOND_CHANCE_AFTER, letter))

    def is_new(self, letter: str) -> bool:
        return not self.standing[letter].asked and all(letter not in t.answer for t in self._done)

    def _closing_task(self) -> Task | None:
        """The second chances still owed, then something easy unless the last answer was right."""
        if self._second_chances:
            return self._task(self._second_chances.pop(0)[1], easy=True)
        if self._succeeded or self._last_tries == _LAST_TRIES:
            return None
        self._last_tries += 1
        best = max(
            self._met(),
            key=lambda x: (x != self._asked[-1], self.standing[x].level, self.standing[x].right),
        )
        if self._last_tries == 1 and self.standing[best].level >= SETTLED:
            return self._task(best, easy=True)
        self._asked.append(best)
        return repeat_task(best)

    def _met(self) -> list[str]:
        return [letter for letter in self._letters if not self.is_new(letter)]

    def _new_letter(self) -> str | None:
        """The child's name comes first. A letter waits while one that is like it is fresh."""
        met = self._met()
        unsettled = {
            letter
            for letter in met
            if self.standing[letter].level < SETTLED and self.standing[letter].asked < _STUCK_AFTER
        }
        new = [letter for letter in self._letters if letter not in met]
        in_name = [letter for letter in new if letter in self._name.letters]
        fresh = unsettled if in_name else unsettled.union(self._brought_in)
        # The rest of the alphabet only goes ahead of the name to make up a first few letters.
        next_up = in_name if in_name and len(met) >= _UNSETTLED_AT_ONCE else new
        apart = [letter for letter in next_up if not self._material.alikes(letter) & fresh]
        if not apart and not unsettled:
            apart = new
        # With fewer than two letters, the same one would be asked over and over.
        if not apart or (len(met) >= 2 and not self._has_room(len(unsettled))):
            return None
        self._brought_in.append(apart[0])
        return apart[0]

    def _has_room(self, unsettled: int) -> bool:
        """A few new letters, not in a row, after something familiar and with time to review."""
        questions = self._lesson.questions
        return (
            unsettled < _UNSETTLED_AT_ONCE
            and len(self._brought_in) < max(_UNSETTLED_AT_ONCE, questions // 4)
            and not set(self._asked[-1:]) & set(self._brought_in[-1:])
            and 0 < self._spent <= max(questions - 3, 1)
        )

    def _review(self) -> str:
        letters = self._met()
        waiting = {letter for _, letter in self._second_chances}
        last = set(self._asked[-1:])
        confusing = {
            other
            for letter in last
            for other in self._material.alikes(letter)
            if min(self.standing[letter].level, self.standing[other].level) < KNOWN
        }
        for avoided in (last, waiting, confusing, set(self._asked[-2:])):
            letters = [letter for letter in letters if letter not in avoided] or letters
        return self._chance.choices(letters, [self._need(letter) for letter in letters])[0]

    def _need(self, letter: str) -> float:
        standing = self.standing[letter]
        urgency = 1 + 10 * standing.is_due(self._today) + 20 * (standing.level < SETTLED)
        return urgency * (1 + standing.recent_misses) / (1 + self._asked.count(letter)) ** 2

    def _tasks(self, letter: str) -> list[Task]:
        return [
            task
            for task in tasks_for(letter, self._material, self._name, self.standing)
            if task.exercise in self._lesson.exercises
        ]

    def _task(self, letter: str, *, easy: bool = False) -> Task:
        self._asked.append(letter)
        tasks = self._tasks(letter)
        repeats = [task for task in tasks if task.exercise is Exercise.REPEAT]
        if repeats and self.is_new(letter):
            return repeats[0]
        ready = [task for task in tasks if task not in repeats and self._is_ready(task, easy)]
        tasks = ready or repeats or tasks
        if not easy:
            tasks = [task for task in tasks if task not in self._done] or tasks
        if easy or not ready:
            easiest = min(task.level for task in tasks)
            tasks = [task for task in tasks if task.level == easiest]
        if own_name := [t for t in tasks if t.own_name and t not in self._done]:
            return own_name[0]
        own_words = self._material.own_words
        tasks = [t for t in tasks if t.word in own_words and t not in self._done] or tasks
        # The exercise is drawn first, or those with many words would crowd out the others.
        exercise = self._chance.choice(sorted({task.exercise for task in tasks}))
        return self._chance.choice([task for task in tasks if task.exercise is exercise])

    def _is_ready(self, task: Task, easy: bool) -> bool:
        if any(not self._has_reached(letter, task) for letter in task.answer):
            return False
        if len(task.answer) == 1:
            return True
        recent = self._done[-_BETWEEN_LONG_TASKS:]
        rested = len(recent) == _BETWEEN_LONG_TASKS and all(len(t.answer) == 1 for t in recent)
        return rested and not easy and task not in self._done

    def _has_reached(self, letter: str, task: Task) -> bool:
        if len(task.answer) > 1 and (letter not in self._scope or self.is_new(letter)):
            return False
        return self.standing[letter].level >= task.level
