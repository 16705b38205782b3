"""Runs a script: an input goes in, effects come out."""

from __future__ import annotations

from dataclasses import replace

from voicegame.dialogue.asking.leaving import Leaving
from voicegame.dialogue.effects import Clip, Effect, End, Line, Question
from voicegame.dialogue.inputs import Input
from voicegame.dialogue.scene import Moment, Scene
from voicegame.dialogue.talk import Script, Talk


class Conversation:
    """Each batch of effects ends with a Question or with End."""

    def __init__(self, talk: Talk, script: Script[object]) -> None:
        self.talk = talk
        self.question: Question | None = None
        self._script = script

    def start(self) -> list[Effect]:
        return self._run(None)

    def handle(self, given: Input) -> list[Effect]:
        """Answer the open question. An answer to an older one has no effect."""
        if self.question is None or given.question != self.question.id:
            return []
        return self._run(given)

    def _run(self, given: Input | None) -> list[Effect]:
        effects: list[Effect] = []
        self.question = None
        while self.question is None:
            try:
                effect = self._script.send(given)
            except StopIteration:
                return [*effects, End()]
            except Leaving:
                return [*effects, self.talk.line("goodbye"), End()]
            given = None
            effects += self._allowed(effect)
            if isinstance(effect, Question):
                self.question = effect
        return effects

    def _allowed(self, effect: Effect) -> list[Effect]:
        may_know = self.talk.audience.may_know
        if isinstance(effect, Scene):
            self.talk.scene = effect
            return [replace(effect, rows=tuple(r for r in effect.rows if may_know(r.only_for)))]
        if isinstance(effect, Line | Moment) and not may_know(effect.only_for):
            return []
        if isinstance(effect, Line) and effect.confidential:
            return [effect]
        if isinstance(effect, Line):
            self.talk.lately.append(effect)
        if isinstance(effect, Line | Clip):
            self.talk.recent.append(effect)
        return [effect]
