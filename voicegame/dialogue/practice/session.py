"""One child's session, from the greeting to the last success."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from voicegame.dialogue.effects import Chime, Record, Store
from voicegame.dialogue.practice.listening import Asking, Reply
from voicegame.dialogue.practice.view import letter_options, letters_row, stars_row, task_row
from voicegame.dialogue.practice.wording import about, answer_line, dots, question_line
from voicegame.dialogue.scene import Badge, Row, Scene
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent
from voicegame.language.letters import letter_name
from voicegame.learning.material import Material, Word
from voicegame.learning.scheduler import Lesson, Scheduler
from voicegame.learning.tasks import Task
from voicegame.storage.progress import MISSES, Attempt, Exercise, Journal, Outcome

_PRAISED_LETTERS = 4


class Practice:
    """Raises ProblemError at once if the lesson leaves nothing to ask."""

    def __init__(
        self,
        talk: Talk,
        material: Material,
        lesson: Lesson,
        name: Word,
        journal: Journal,
        today: date,
    ) -> None:
        self.name = name
        self.journal = journal
        self._talk = talk
        self._material = material
        self._today = today
        self._plan = Scheduler(material, lesson, name, journal.attempts, today, talk.chance)
        self._last_miss: Attempt | None = None
        self._found: list[str] = []
        self._stars = 0

    def run(self) -> Script[None]:
        talk = self._talk
        yield self._scene()
        yield talk.line("letters-hello", name=self.name.words)
        if not self.journal.attempts:
            yield talk.line("letters-first-time")
        while task := self._plan.next():
            yield self._scene(task_row(talk.locale, task, 0))
            if task.exercise is Exercise.REPEAT and self._plan.is_new(task.answer):
                yield from self._introduce(task.answer)
            elif task.exercise is Exercise.BRAILLE and self._is_new_in_braille(task.answer):
                task = replace(task, told=True)
                letter = letter_name(talk.locale, task.answer)
                yield talk.line(
                    "letters-new-braille", letter=letter, **dots(talk.locale, task.answer)
                )
            yield from self._set(task)
        yield self._scene(letters_row(talk.locale, self._plan.standing), winner=True)
        yield Chime.WIN
        if best := list(dict.fromkeys(self._found))[:_PRAISED_LETTERS]:
            names = talk.locale.join(letter_name(talk.locale, letter) for letter in best)
            yield talk.line("letters-found", count=len(best), letters=names)
        yield talk.line("letters-end", name=self.name.words)

    def _introduce(self, letter: str) -> Script[None]:
        talk = self._talk
        if self.name.letters.startswith(letter):
            message = "letters-new-initial"
        else:
            message = "letters-new-in-name" if letter in self.name.letters else "letters-new"
        yield talk.line(message, **about(talk.locale, letter))

    def _is_new_in_braille(self, letter: str) -> bool:
        attempts = self.journal.attempts
        return not any(a.letter == letter and a.exercise is Exercise.BRAILLE for a in attempts)

    def _set(self, task: Task) -> Script[None]:
        """Ask for each letter of a task in turn. A child may give several at once."""
        talk = self._talk
        place, missed = 0, ""
        while place < len(task.answer):
            options = letter_options(self._material, task, place, self._plan.standing, talk.chance)
            prompt = question_line(talk, task, place)
            asking = Asking(talk, self._material, task, place, prompt, options, self._undo)
            reply = yield from asking.run()
            yield from self._record(task, place, reply)
            place = place + reply.length if reply.outcome else len(task.answer)
            if reply.outcome is not Outcome.RIGHT:
                missed += asking.letter
            self._stars += place == len(task.answer) and not missed
            yield self._scene(task_row(talk.locale, task, place))
            if reply.outcome is not Outcome.RIGHT:
                yield from self._help(task, asking.letter, reply)
        if not missed:
            yield Chime.CARD
            yield talk.line("letters-right")
        # A letter that was only said back needs no third telling.
        if missed or not task.told:
            yield answer_line(talk, task)
        self._plan.done(task, succeeded=not missed, missed=missed if reply.outcome else "")

    def _help(self, task: Task, letter: str, reply: Reply) -> Script[None]:
        talk = self._talk
        if reply.outcome is Outcome.SOUND and reply.said:
            yield talk.line("letters-same-sound", said=letter_name(talk.locale, reply.said))
        else:
            yield talk.line(f"letters-{reply.outcome or 'chosen'}")
        if len(task.answer) > 1 and reply.outcome:
            yield talk.line("letters-answer-here", **about(talk.locale, letter))

    def _record(self, task: Task, start: int, reply: Reply) -> Script[None]:
        self._last_miss = None
        for place in range(start, start + reply.length):
            letter, outcome = task.answer[place], reply.outcome
            if outcome is Outcome.RIGHT:
                if task.gives_away(place):
                    outcome = Outcome.ECHOED
                else:
                    self._found.append(letter)
            if outcome:
                attempt = Attempt(self._today, task.exercise, letter, outcome, reply.said)
                self._last_miss = attempt if outcome in MISSES else None
                self.journal.add(attempt)
                yield Store(self.journal)
            details = {"exercise": task.exercise, "letter": letter, "outcome": outcome or "chosen"}
            yield Record("move", {"player": self.journal.child.name, **details})

    def _undo(self, _: Intent) -> Script[None]:
        if self._last_miss is None:
            yield self._talk.line("letters-nothing-to-undo")
            return
        self.journal.strike(self._last_miss)
        yield Store(self.journal)
        yield Record("undo", {"player": self.journal.child.name, "letter": self._last_miss.letter})
        self._last_miss = None
        yield self._talk.line("letters-undone")

    def _scene(self, *rows: Row, winner: bool = False) -> Scene:
        locale = self._talk.locale
        status = locale.text("letters-stars", count=self._stars)
        badge = Badge(self.name.words.written, "⭐", status, active=True, winner=winner)
        if self._stars:
            rows = (*rows, stars_row(locale, self._stars))
        return Scene(locale.text("letters-title"), (badge,), rows, picture="🔤")
