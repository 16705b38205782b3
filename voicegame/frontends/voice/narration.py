"""What the game has to say, how far it has got, and how much of that the child has heard."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from voicegame.audio.mixer import Cut, SetVolume
from voicegame.dialogue.effects import Background, Chime, Effect, End, Question, Volume
from voicegame.frontends.signals import Reached
from voicegame.frontends.voice.turn_events import Action, Say, SetBackground, Sound, Started
from voicegame.synthesis.render_queue import Sentence

_OVERLAP_SECONDS = 0.35
"""People answer during a sentence's last syllables, and have heard it all the same."""
_CUE_SECONDS = 0.6


@dataclass(eq=False)
class Step:
    """An effect to report as reached, a sound to play, or one and then the other."""

    effect: Effect | None = None
    sounds: bool = False
    sound: Sound = None
    cue: bool = False
    vital: bool = False
    begins: float = math.inf
    ends: float = math.inf
    restarts: int = 0

    @property
    def is_sentence(self) -> bool:
        return isinstance(self.sound, Sentence)

    def was_heard(self, at: float) -> bool:
        return self.ends - at < _OVERLAP_SECONDS


class Narration:
    """Steps are played in order. They are kept until the question that they lead to is answered."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._next = self._number = 0
        self._playing: Step | None = None
        self._needs_breath = False

    @property
    def is_over(self) -> bool:
        return self._playing is None and self._next == len(self._steps)

    def add(self, *steps: Step) -> None:
        self._steps += steps

    def put_first(self, *steps: Step) -> None:
        self._steps[self._next : self._next] = steps

    def forget_the_past(self) -> None:
        if self.is_over:
            self._steps, self._next, self._needs_breath = [], 0, False

    def play_on(self) -> Iterator[Action]:
        while self._playing is None and self._next < len(self._steps):
            step = self._steps[self._next]
            self._next += 1
            yield from _reach(step)
            if step.sounds:
                self._playing, self._number = step, self._number + 1
                yield Say(self._number, step.sound, self._needs_breath)

    def started(self, event: Started) -> None:
        if self._playing and event.number == self._number:
            self._playing.begins, self._playing.ends = event.begins, event.ends

    def ended(self, number: int) -> None:
        if self._playing and number == self._number:
            self._needs_breath, self._playing = not isinstance(self._playing.sound, Chime), None

    def skip(self) -> Iterator[Action]:
        """Drop all that is left. It counts as heard, and is still reported as reached."""
        yield from self._cut()
        for step in self._steps:
            step.begins = step.ends = -math.inf
            yield from _reach(step)
        self._next = len(self._steps)

    def go_back_to(self, at: float) -> Iterator[Action]:
        """Stop, and be ready to start again with the first sentence that had not been heard."""
        if unheard := self.unheard(at):
            yield from self._cut()
            self._next = min(self._next, self._steps.index(unheard[0]))
            unheard[0].restarts += 1
            for step in unheard:
                step.begins = step.ends = math.inf

    def unheard(self, at: float) -> list[Step]:
        return [step for step in self._steps if step.is_sentence and not step.was_heard(at)]

    def is_untold(self, step: Step) -> bool:
        return step is self._playing or step in self._steps[self._next :]

    def had_cued(self, at: float) -> bool:
        cues = (step for step in self._steps if step.cue)
        return any(step.was_heard(at) or at - step.begins > _CUE_SECONDS for step in cues)

    def _cut(self) -> Iterator[Action]:
        if self._playing:
            yield Cut()
        self._playing, self._needs_breath = None, False


def _reach(step: Step) -> Iterator[Action]:
    effect, step.effect = step.effect, None
    match effect:
        case Volume():
            yield SetVolume(effect.steps)
        case Background():
            yield SetBackground(effect)
        case Question() | End():
            yield SetBackground(None)
    if effect:
        yield Reached(effect)
