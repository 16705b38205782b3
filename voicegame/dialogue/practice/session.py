"""One child's session, from the greeting to the last success."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from voicegame.dialogue.effects import Chime, Record, Store
from voicegame.dialogue.practice.choosing import Choosing
from voicegame.dialogue.practice.curiosity import answers
from voicegame.dialogue.practice.journey import Journey
from voicegame.dialogue.practice.listening import Asking, Lettering, Reply, SayingBack
from voicegame.dialogue.practice.view import answer_tiles, choice_options, letter_options, task_row
from voicegame.dialogue.practice.wording import answer_line, question_line
from voicegame.dialogue.scene import Badge, Deed, Moment, Row, Scene, Tile
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent
from voicegame.language.letters import letter_name
from voicegame.learning.material import Material
from voicegame.learning.scheduler import Lesson, Scheduler
from voicegame.learning.skills import SKILL_OF
from voicegame.learning.tasks import Task, about
from voicegame.storage.progress import MISSES, Attempt, Journal, Outcome

_SUCCESSES = (Outcome.RIGHT, Outcome.PRACTISED)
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
        self._plan = Scheduler(material, lesson, self._name, journal.attempts, today, talk.chance)
        self._journey = Journey(talk, short=self._plan.questions < _QUESTIONS_FOR_A_JOURNEY)
        self._last_miss: Attempt | None = None
        self._stars = 0

    def run(self) -> Script[None]:
        talk, plan, journey = self._talk, self._plan, self._journey
        yield self._scene()
        yield journey.set_off(self._name.words)
        if not self.journal.attempts:
            yield talk.line("letters-first-time")
        while task := plan.next():
            skill = SKILL_OF[task.exercise]
            yield from journey.stop_for(skill)
            yield replace(self._scene(task_row(talk.locale, task, 0)), afresh=True)
            if task.teach and plan.is_new(skill, task.item):
                yield talk.line(f"letters-teach-{task.teach}", **task.values)
            yield from self._set(task)
        yield replace(self._scene(winner=True), afresh=True)
        yield Chime.WIN
        yield from journey.arrive()
        yield talk.line("letters-end", name=self._name.words)

    def _set(self, task: Task) -> Script[None]:
        """Ask for each part of a task in turn. A child may give several letters at once."""
        talk, parts = self._talk, max(len(task.letters), 1)
        place, succeeded = 0, True
        while place < parts:
            reply = yield from self._asking(task, place).run()
            yield from self._record(task, place, reply)
            if reply.outcome not in _SUCCESSES:
                succeeded = False
                yield from self._help(task, place, reply)
            # A probe has found what it was looking for at the first miss.
            goes_on = reply.outcome and (succeeded or not task.probe)
            place = place + reply.length if goes_on else parts
            self._stars += place == parts and succeeded
            yield self._scene(task_row(talk.locale, task, place))
        is_praised = succeeded and reply.outcome is Outcome.RIGHT
        if tiles := answer_tiles(task):
            yield Moment(Deed.RIGHT, tiles, by=0) if is_praised else Moment(Deed.SHOWS, tiles)
        if is_praised:
            yield Chime.CARD
            yield talk.line("letters-right")
        # What was only said back, or recited, needs no further telling.
        if not is_praised or not (task.told or task.gives_away(0)):
            yield answer_line(talk, task)
        self._plan.done(task, succeeded=succeeded)

    def _asking(self, task: Task, place: int) -> Asking:
        talk, material = self._talk, self._material
        prompt = question_line(talk, task, place)
        asides = answers(talk, material, self._journey, task) | {"undo": self._undo}
        if task.right:
            return Choosing(talk, task, prompt, choice_options(task), asides)
        if not task.letters:
            return SayingBack(talk, task, prompt, (), asides)
        options = letter_options(material, task, place, self._plan.knowledge, talk.chance)
        heard_as = self.journal.heard_as.get(task.letters[place], {})
        return Lettering(talk, task, prompt, options, asides, material, place, heard_as)

    def _help(self, task: Task, place: int, reply: Reply) -> Script[None]:
        talk = self._talk
        if reply.outcome is Outcome.WRONG:
            picked = (c for c in (*task.choices, *task.near_misses) if c.forms[0] == reply.said)
            tiles = (Tile(choice.label.written, choice.picture) for choice in picked)
            yield Moment(Deed.WRONG, (next(tiles, Tile(reply.said, reply.said)),), by=0)
        if reply.outcome is Outcome.SOUND and reply.said:
            yield talk.line("letters-same-sound", said=letter_name(talk.locale, reply.said))
        else:
            yield talk.line(f"letters-{reply.outcome or 'chosen'}")
        if len(task.letters) > 1 and reply.outcome and not task.probe:
            yield talk.line("letters-answer-here", **about(talk.locale, task.letters[place]))

    def _record(self, task: Task, start: int, reply: Reply) -> Script[None]:
        self._last_miss = None
        if reply.heard_as:
            self.journal.misheard(task.letters[start], reply.heard_as)
        for place in range(start, start + reply.length):
            unit, outcome = (
                task.letters[place] if len(task.letters) > 1 else task.unit,
                reply.outcome,
            )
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
                yield Store(self.journal)
            details = {"exercise": task.exercise, "unit": unit, "outcome": outcome or "chosen"}
            yield Record("move", {"player": self.child.name, **details})

    def _undo(self, _: Intent) -> Script[None]:
        if self._last_miss is None:
            yield self._talk.line("letters-nothing-to-undo")
            return
        self.journal.strike(self._last_miss)
        yield Store(self.journal)
        yield Record("undo", {"player": self.child.name, "unit": self._last_miss.unit})
        self._last_miss = None
        yield self._talk.line("letters-undone")

    def _scene(self, *rows: Row, winner: bool = False) -> Scene:
        locale, child = self._talk.locale, self.child
        status = locale.text("letters-stars", count=self._stars)
        badge = Badge(child.first_name, child.picture, status, True, winner, points=self._stars)
        return Scene(locale.text("letters-title"), (badge,), (*rows, *self._journey.rows()), "🔤")
