"""Listening fairly: a spoken answer is only wrong once the child agrees that they said it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voicegame.dialogue.asking import UNCLEAR, Answer, Request, ask, yes_or_no
from voicegame.dialogue.effects import Earliest, Line, Option, Question
from voicegame.dialogue.practice.runs import read_letters, right_letters, run_grammar
from voicegame.dialogue.practice.wording import about, spelt
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent
from voicegame.language.letters import practice_grammar
from voicegame.learning.material import Material
from voicegame.learning.tasks import Task
from voicegame.storage.progress import Exercise, Outcome

_TRIES = 3
_CHOOSE = Intent("choose")


@dataclass(frozen=True)
class Reply:
    """What came of asking for the next letter of a task."""

    outcome: Outcome | None
    """None if the child had the game answer."""
    said: str = ""
    """The letter that was given in place of the right one."""
    length: int = 1
    """How many letters were given, if they were right."""


@dataclass(frozen=True)
class Asking:
    """One letter of a task, and the question that asks for it."""

    talk: Talk
    material: Material
    task: Task
    place: int
    prompt: Line
    options: tuple[Option, ...]
    undo: Callable[[Intent], Script[None]]

    @property
    def letter(self) -> str:
        return self.task.answer[self.place]

    def run(self) -> Script[Reply]:
        """Ask up to three times, then give up without blaming the child."""
        lines = [self.prompt]
        several = self.place < len(self.task.answer) - 1
        gave_sound = False
        for tries in range(1, _TRIES + 1):
            answer = yield from ask(self.talk, self._request(lines, several))
            if answer.intent.name == "letter-sound":
                if gave_sound or tries == _TRIES:
                    return Reply(Outcome.SOUND)
                gave_sound = True
                own = answer.intent.get("sound") == self.letter
                lines = [self.talk.line("letters-own-sound" if own else "letters-name-not-sound")]
                continue
            if reply := (yield from self._judge(answer)):
                return reply
            apology = "letters-one-at-a-time" if several else "letters-misheard"
            lines = [self.talk.line(apology), self.prompt]
            several = False
        return Reply(Outcome.UNHEARD)

    def _request(self, lines: Sequence[Line], several: bool) -> Request:
        talk, answer = self.talk, self.task.answer
        if several:
            grammar = run_grammar(self.material, answer, self.place)
        else:
            grammar = practice_grammar(talk.locale)
        options = (*self.options, talk.option("dont-know", "🤷"))
        return Request(
            lines,
            Question(options, grammar, player=0),
            help=[talk.peek("letters-help-several" if several else "letters-help")],
            commands=["choose", "undo"],
            asides={"undo": self.undo},
            choose=lambda: _CHOOSE,
            own_repairs=True,
            read=lambda text: read_letters(talk.locale, answer, self.place, text),
        )

    def _judge(self, answer: Answer) -> Script[Reply | None]:
        """None if it is still not clear what the child said."""
        if answer.intent == _CHOOSE:
            return Reply(None)
        if answer.intent.name == "dont-know":
            return Reply(Outcome.UNKNOWN) if answer.sure else None
        if answer.intent == UNCLEAR:
            return None
        said = answer.intent.get("letter") or ""
        length = right_letters(self.task.answer, self.place, said)
        if length and answer.sure:
            return Reply(Outcome.RIGHT, length=length)
        if length:
            return (yield from self._confirm(said, Reply(Outcome.RIGHT, length=length)))
        if answer.spoken and len(said) > 1:
            return None
        by_ear = self.task.exercise in (Exercise.FIRST, Exercise.SPELL)
        same_sound = by_ear and said[0] in self.material.same_sound(self.letter)
        reply = Reply(Outcome.SOUND if same_sound else Outcome.WRONG, said[0])
        return (yield from self._confirm(said, reply)) if answer.spoken else reply

    def _confirm(self, said: str, reply: Reply) -> Script[Reply | None]:
        """A child who is misheard says the same again, so only "yes" confirms a wrong letter."""
        talk = self.talk
        if len(said) == 1:
            prompt = talk.line("letters-confirm", **about(talk.locale, said))
        else:
            prompt = talk.line("confirm", answer=spelt(talk.locale, said))
        question = yes_or_no(talk)
        grammar = question.grammar | practice_grammar(talk.locale)
        request = Request(
            [prompt],
            replace(question, grammar=grammar, player=0, earliest=Earliest.AT_END),
            commands=["choose"],
            choose=lambda: _CHOOSE,
            own_repairs=True,
        )
        answer = yield from ask(talk, request)
        expected = reply.outcome is Outcome.RIGHT
        if answer.intent == _CHOOSE:
            return Reply(None)
        if answer.intent.name == "yes" and (answer.sure or expected):
            return reply
        if answer.intent.get("letter") == self.letter and (answer.sure or expected):
            return Reply(Outcome.RIGHT)
        return None
