"""One child's session, from the greeting to the last success."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import partial

from voicegame.dialogue.effects import Chime, Record, Store
from voicegame.dialogue.practice.choosing import Choosing
from voicegame.dialogue.practice.curiosity import answers
from voicegame.dialogue.practice.journey import Journey
from voicegame.dialogue.practice.listening import Asking, Lettering, Reply, SayingBack
from voicegame.dialogue.practice.reading import ReadingSentence, ReadingWord
from voicegame.dialogue.practice.view import (
    answer_tiles,
    block_options,
    choice_options,
    letter_options,
    lettering,
    task_row,
    writing,
)
from voicegame.dialogue.practice.wording import (
    answer_line,
    lesson_lines,
    model_line,
    question_line,
    together_line,
)
from voicegame.dialogue.scene import Badge, Deed, Moment, Scene, Tile
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent
from voicegame.language.letters import letter_name
from voicegame.learning.material import Material
from voicegame.learning.scheduler import Lesson, Scheduler
from voicegame.learning.skills import SKILL_OF
from voicegame.learning.tasks import Task, about
from voicegame.storage.progress import MISSES, Attempt, Exercise, Journal, Outcome

_SUCCESSES = (Outcome.RIGHT, Outcome.ECHOED, Outcome.PRACTISED)
_QUESTIONS_FOR_A_JOURNEY = 10


class Practice:
    """Raises ProblemError at once if the lesson leaves nothing to ask."""

    def __init__(
        self, talk: Talk, material: Material, lesson: Lesson, journal: Journal, today: date
    ) -> None:
        self.journal = journal
        self.child = child = journal.child
        self._talk = talk
        self._material = material
        self._today = today
        self._name = material.word(child.first_name, child.picture, child.spoken)
        self._new_plan = partial(
            Scheduler, material, lesson, self._name, journal.attempts, today, talk.chance
        )
        self._plan = self._new_plan()
        self._given: list[Attempt] = []
        self._journey = Journey(talk, short=self._plan.questions < _QUESTIONS_FOR_A_JOURNEY)
        self._last_miss: Attempt | None = None
        self._stars = 0
        self._medium = lesson.medium
        self.task: Task | None = None
        """The one that is being worked on."""
        self._picks = False

    def run(self) -> Script[None]:
        talk, plan, journey = self._talk, self._plan, self._journey
        yield self._scene()
        yield journey.set_off(self._name.words)
        if not self.journal.attempts:
            yield talk.line("letters-first-time")
        while task := plan.next():
            skill = SKILL_OF[task.exercise]
            yield from journey.stop_for(skill)
            self.task = task
            yield replace(self._scene(task), afresh=True)
            yield from lesson_lines(talk, task, is_new=plan.is_new(skill, task.item))
            yield from self._set(task)
        yield replace(self._scene(winner=True), afresh=True)
        yield Chime.WIN
        read = (a for a in self._given if a.exercise is Exercise.READ)
        was_right = {a.unit: a.outcome is Outcome.RIGHT for a in read}
        yield from journey.arrive([word for word, right in was_right.items() if right])
        yield talk.line("letters-end", name=self._name.words)

    def disown(self) -> Script[None]:
        """Another child has been answering, so nothing of this turn is kept."""
        while self._given:
            self.journal.strike(self._given.pop())
        yield Store(self.journal)
        self._plan, self._stars, self._last_miss = self._new_plan(), 0, None

    def _set(self, task: Task) -> Script[None]:
        succeeded, retried = True, False
        for part in filter(None, (task, task.then)):
            replies = yield from self._answer(part)
            outcomes = [reply.outcome for reply in replies]
            is_good = set(outcomes) <= set(_SUCCESSES)
            succeeded &= is_good
            self._stars += succeeded and not part.then
            if part.then:
                # The sentence is not read out yet, or the question would only test listening.
                yield self._talk.line("letters-right") if is_good else model_line(self._talk, part)
            elif (outcomes[-1] in MISSES or replies[-1].is_doubtful) and _can_be_taught(part):
                retried = True
                yield from self._teach(part)
            else:
                is_praised = is_good and outcomes[-1] is not Outcome.PRACTISED
                yield from self._close(part, is_praised=is_praised)
        self._plan.done(task, succeeded=succeeded, retried=retried)

    def _answer(self, task: Task, *, counts: bool = True) -> Script[list[Reply]]:
        """Ask for each part of a task in turn. A child may give several letters at once."""
        parts, place, replies = max(len(task.letters), 1), 0, []
        while place < parts:
            reply = yield from self._asking(task, place).run()
            self._picks |= reply.by_hand
            is_good = reply.outcome in _SUCCESSES
            replies.append(reply)
            # A probe has found what it was looking for at the first miss.
            goes_on = is_good or (reply.outcome and not task.probe and not task.blocks)
            start, place = place, place + reply.length if goes_on else parts
            if counts and (place == parts or not task.blocks):
                yield from self._record(task, start, reply)
            if counts and not is_good:
                yield from self._help(task, start, reply)
            if place < parts:
                yield self._scene(task, place)
        return replies

    def _close(self, task: Task, *, is_praised: bool) -> Script[None]:
        yield from self._show_answer(task, is_praised=is_praised)
        # What was only said back, or recited, needs no further telling.
        if not is_praised or not (task.told or task.gives_away(0)):
            yield answer_line(self._talk, task)

    def _show_answer(self, task: Task, *, is_praised: bool) -> Script[None]:
        yield self._scene(task, max(len(task.letters), 1))
        if tiles := answer_tiles(task):
            yield Moment(Deed.RIGHT, tiles, by=0) if is_praised else Moment(Deed.SHOWS, tiles)
        if is_praised:
            yield Chime.CARD
            yield self._talk.line("letters-right")

    def _teach(self, task: Task) -> Script[None]:
        """Show how, do it together, and let the child try. That try is not marked."""
        talk = self._talk
        yield from self._show_answer(task, is_praised=False)
        yield model_line(talk, task)
        yield together_line(talk, task)
        yield replace(self._scene(task), afresh=True)
        yield talk.line("letters-your-turn")
        replies = yield from self._answer(task, counts=False)
        is_right = all(reply.outcome in _SUCCESSES for reply in replies)
        yield Record("retry", {"player": self.child.name, "unit": task.unit, "right": is_right})
        if is_right:
            yield from self._show_answer(task, is_praised=True)
        else:
            yield from self._close(task, is_praised=False)
            yield talk.line("letters-come-back")

    def _asking(self, task: Task, place: int) -> Asking:
        talk, material = self._talk, self._material
        prompt = question_line(talk, task, place)
        asides = answers(talk, material, self._journey, task) | {"undo": self._undo}
        if len(task.passage) > 1:
            options = (talk.option("read-it", "✅"),)
            scene = partial(self._scene, task, 0)
            return ReadingSentence(talk, task, prompt, options, asides, scene)
        if task.passage:
            options = (talk.option("give-choices", "👂"),)
            return ReadingWord(talk, task, prompt, options, asides, self._picks)
        if task.right:
            return Choosing(talk, task, prompt, choice_options(task), asides)
        if not task.letters:
            return SayingBack(talk, task, prompt, (), asides)
        offered = (
            block_options(task, place)
            if task.blocks
            else letter_options(material, task, place, self._plan.knowledge, talk.chance)
        )
        heard_as = self.journal.heard_as.get(task.letters[place], {})
        return Lettering(talk, task, prompt, offered, asides, material, place, heard_as)

    def _help(self, task: Task, place: int, reply: Reply) -> Script[None]:
        talk = self._talk
        if task.then and (reply.outcome in MISSES or reply.is_doubtful):
            return
        if reply.outcome is Outcome.WRONG and reply.said and not task.passage:
            picked = (c for c in (*task.choices, *task.near_misses) if c.forms[0] == reply.said)
            tiles = (Tile(choice.label.written, choice.picture) for choice in picked)
            yield Moment(Deed.WRONG, (next(tiles, Tile(reply.said, reply.said)),), by=0)
        if reply.outcome is Outcome.SOUND and reply.said:
            yield talk.line("letters-same-sound", said=letter_name(talk.locale, reply.said))
        elif reply.is_doubtful:
            yield talk.line("letters-doubtful")
        else:
            yield talk.line(f"letters-{reply.outcome or 'chosen'}")
        if task.is_letter_by_letter and reply.outcome and not task.probe:
            yield talk.line("letters-answer-here", **about(talk.locale, task.letters[place]))

    def _record(self, task: Task, start: int, reply: Reply) -> Script[None]:
        self._last_miss = None
        if reply.heard_as:
            self.journal.misheard(task.letters[start], reply.heard_as)
        for place in range(start, start + (1 if task.blocks else reply.length)):
            unit = task.letters[place] if task.is_letter_by_letter else task.unit
            outcome = reply.outcome
            if outcome is Outcome.RIGHT and unit in set(reply.sounded):
                outcome = Outcome.SOUND
            elif outcome is Outcome.RIGHT and task.gives_away(place):
                outcome = Outcome.ECHOED
            if outcome:
                agreed = reply.agreed and outcome is Outcome.RIGHT
                attempt = Attempt(
                    self._today,
                    task.exercise,
                    unit,
                    outcome,
                    reply.said,
                    task.step,
                    task.probe,
                    agreed,
                )
                self._last_miss = attempt if outcome in MISSES else None
                self.journal.add(attempt)
                self._given.append(attempt)
                yield Store(self.journal)
            details = {"exercise": task.exercise, "unit": unit, "outcome": outcome or "chosen"}
            yield Record("move", {"player": self.child.name, **details})

    def _undo(self, _: Intent) -> Script[None]:
        if self._last_miss is None:
            yield self._talk.line("letters-nothing-to-undo")
            return
        self.journal.strike(self._last_miss)
        self._given.remove(self._last_miss)
        yield Store(self.journal)
        yield Record("undo", {"player": self.child.name, "unit": self._last_miss.unit})
        self._last_miss = None
        yield self._talk.line("letters-undone")

    def _scene(
        self,
        task: Task | None = None,
        answered: int = 0,
        word: int | None = None,
        *,
        winner: bool = False,
    ) -> Scene:
        """A sentence stays in view during the question on its meaning."""
        locale, child = self._talk.locale, self.child
        status = locale.text("letters-stars", count=self._stars)
        badge = Badge(child.first_name, child.picture, status, True, winner, points=self._stars)
        words = writing(locale, self.task, self._medium) if task and self.task else ()
        rows = [task_row(locale, task, answered)] if task and not words else []
        return Scene(
            locale.text("letters-title"),
            (badge,),
            (*rows, *self._journey.rows()),
            "🔤",
            writing=words,
            current_word=word,
            lettering=lettering(self._medium),
        )


def _can_be_taught(task: Task) -> bool:
    """A run of letters is taught as it goes, and a probe only finds where teaching starts."""
    return not (task.probe or task.told or task.is_letter_by_letter)
