"""From the transport's sound to what turn-taking needs to know: who speaks, and what they said."""

from __future__ import annotations

from collections.abc import Callable

from voicegame.audio.echo import DEAF, EchoCanceller
from voicegame.audio.microphone_watch import Fault, MicrophoneWatch
from voicegame.audio.samples import FRAME_SECONDS, Framer, Samples, level_of
from voicegame.audio.transport import Captured, Played
from voicegame.dialogue.effects import Question
from voicegame.dialogue.inputs import Heard
from voicegame.frontends.voice.turn_events import (
    Abandoned,
    Attend,
    Deafened,
    Elapsed,
    Event,
    StartTimer,
    Voice,
)
from voicegame.recognition.listener import Listener

_SUSTAINED_SECONDS = 0.25
_LONGEST_ECHO_SECONDS = 0.6
_NOTICED_AFTER_SECONDS = 3 * FRAME_SECONDS


class Capture:
    """All its methods run on the lane of capture. It never waits for the recogniser."""

    def __init__(
        self,
        tell: Callable[[Event], None],
        report: Callable[[Fault], None],
        note_far: Callable[[bool], None],
        *,
        interruptions: bool,
    ) -> None:
        self.canceller = EchoCanceller(duplex=interruptions)
        self._tell, self._report, self._note_far = tell, report, note_far
        self._framer, self._watch = Framer(), MicrophoneWatch()
        self._listener: Listener | None = None
        self._question: Question | None = None
        self._attention = Attend(False, False)
        self._timer: Elapsed | None = None
        self._deadline = 0.0
        self._voice: Voice | None = None
        self._deafened = False
        self._faults: set[Fault] = set()

    def listen(self, listener: Listener, question: Question) -> None:
        self._listener, self._question, self._voice = listener, question, None
        listener.start(question.grammar, [option.intent for option in question.options])

    def obey(self, order: Attend | StartTimer) -> None:
        if isinstance(order, Attend):
            self._attention = order
        else:
            self._timer = Elapsed(order.number)
            self._deadline = self.canceller.seconds + order.seconds

    def take(self, report: Captured | Played) -> None:
        if isinstance(report, Played):
            self.canceller.note(report)
            return
        for frame in self._framer(report.sound):
            self._take_frame(frame)
        self.poll()
        if self._timer and self.canceller.seconds >= self._deadline:
            self._tell(self._timer)
            self._timer = None

    def poll(self) -> None:
        """See whether the turn has ended."""
        listener, question = self._listener, self._question
        if listener and question and (guess := listener.poll(patient=self._attention.awaited)):
            self._note_far(listener.was_far)
            self._tell(Heard(question.id, guess))
            self.listen(listener, question)

    def _take_frame(self, frame: Samples) -> None:
        canceller = self.canceller
        sound, cover = canceller.clean(frame)
        if self._deafened != (cover == DEAF):
            self._deafened = not self._deafened
            self._tell(Deafened(self._deafened))
        level, awaited = level_of(sound), self._attention.awaited
        fault = self._watch.fault(
            frame, level, canceller.state, in_earshot=canceller.in_earshot, awaited=awaited
        )
        if fault and fault not in self._faults:
            self._faults.add(fault)
            self._report(fault)
        if self._listener and self._question:
            if self._attention.on:
                self._listener.feed(sound, cover)
            else:
                self._listener.overlook(max(level, cover))
            self._follow(self._listener, self._question.id)

    def _follow(self, listener: Listener, question: int) -> None:
        before, self._voice = self._voice, None
        if listener.in_utterance:
            began = before.began if before else self.canceller.seconds - _NOTICED_AFTER_SECONDS
            is_sustained = listener.spoken_seconds >= _SUSTAINED_SECONDS
            is_long = listener.spoken_seconds > _LONGEST_ECHO_SECONDS
            is_half_heard = is_long and listener.began_unheard
            self._voice = Voice(question, began, listener.in_word, is_sustained, is_half_heard)
        if self._voice != before:
            self._tell(self._voice or Abandoned(question))
