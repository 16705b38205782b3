"""Runs a script: an input goes in, effects come out."""

from __future__ import annotations

from dataclasses import replace

from voicegame.dialogue.asking.leaving import Leaving
from voicegame.dialogue.effects import Clip, Effect, End, Line, Private, Question, Seating
from voicegame.dialogue.inputs import Input
from voicegame.dialogue.low_vision import wants_high_contrast
from voicegame.dialogue.scene import Moment, Scene
from voicegame.dialogue.talk import Script, Talk
from voicegame.games.base import Seat


class Conversation:
    """Each batch of effects ends with a Question or with End."""

    def __init__(self, talk: Talk, script: Script[object]) -> None:
        self.talk = talk
        self.question: Question | None = None
        self._script = script
        self._seating = Seating(())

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
            if isinstance(effect, Scene):
                effect = replace(
                    effect, high_contrast=wants_high_contrast(self.talk.roster, effect)
                )
            effects += [*self._new_seating(), *self._allowed(effect), *self._for_tablets(effect)]
            if isinstance(effect, Question):
                self.question = effect
        return effects

    def _allowed(self, effect: Effect) -> list[Effect]:
        may_know = self.talk.audience.may_know
        if isinstance(effect, Scene):
            self.talk.scene = effect
            self.talk.recent.append(effect)
            rows = tuple(row for row in effect.rows if may_know(row.only_for))
            return [replace(effect, rows=rows)]
        if isinstance(effect, Line | Moment) and not may_know(effect.only_for):
            return []
        if isinstance(effect, Line) and effect.confidential:
            return [effect]
        if isinstance(effect, Line):
            self.talk.lately.append(effect)
        if isinstance(effect, Line | Clip | Moment):
            self.talk.recent.append(effect)
        return [effect]

    def _new_seating(self) -> list[Effect]:
        if self.talk.tablets is None or self.talk.players == self._seating.players:
            return []
        self._seating = Seating(self.talk.players)
        return [self._seating]

    def _for_tablets(self, effect: Effect) -> list[Effect]:
        """What the audience was not given, for the child whose secret it is."""
        talk = self.talk
        if talk.tablets is None:
            return []
        children = {seat: each.key for seat, each in enumerate(talk.players) if each.level is None}
        if isinstance(effect, Scene) and effect.secret:
            return [Private(child, _seen_by(seat, effect)) for seat, child in children.items()]
        if not isinstance(effect, Line | Moment) or effect.only_for not in children:
            return []
        if talk.audience.may_know(effect.only_for):
            return []
        talk.recent.append(effect)
        child = children[effect.only_for]
        return [Private(child, effect, isinstance(effect, Line) and talk.tablets.get(child, False))]


def _seen_by(seat: Seat, scene: Scene) -> Scene:
    """On their own tablet, a child's hand is no secret and stays on show."""
    rows = tuple(row for row in scene.rows if row.only_for in (None, seat))
    return replace(scene, rows=rows, secret=False)
