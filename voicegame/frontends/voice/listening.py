"""The listening thread: it hears the answer to one question, and outlives its microphone."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from voicegame.audio.detector import open_detector
from voicegame.audio.microphone import Microphone
from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.dialogue.effects import Question
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Hearing, Listening, Notice
from voicegame.frontends.voice.threads import Retry, start_thread
from voicegame.language.grammar import Decision
from voicegame.language.locale import Locale, load_locale
from voicegame.problem import Note, ProblemError
from voicegame.recognition.listener import Listener
from voicegame.recognition.recogniser import Recogniser

NUDGE_SECONDS = 10.0
MUTED_SECONDS = 15.0
"""Listening for this long to exact zeros earns a hint, and no more: a noise gate gives them too."""

_BUSY_SECONDS = 30.0
_STRAYS_BEFORE_HINT = 6


@dataclass(eq=False)
class Turn:
    """One chance to answer a question aloud."""

    question: Question
    by_key: bool
    """The talk key opened it, so silence only closes the microphone again."""
    opens_at: float | None = None
    """A time.monotonic(), known once the game has finished speaking. Earlier sound is dropped."""
    lapsed: bool = False


class ListeningThread:
    """Its methods may be called from any thread, and do not block."""

    def __init__(
        self,
        microphone: str | None,
        load: Callable[[Locale], Recogniser],
        post: Post,
        tell_child: Callable[[str], None],
    ) -> None:
        self.turn: Turn | None = None
        """What to listen for. Replacing it closes the microphone to the turn before."""
        self._microphone_name = microphone
        self._load = load
        self._post = post
        self._tell_child = tell_child
        self._microphone: Microphone | None = None
        self._language: str | None = None
        self._recogniser: Recogniser | None = None
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None
        self._retry = Retry()
        self._deaf = False
        self._busy_until: dict[int, float] = {}
        self._zeros = self._strays = 0
        self._reported: set[str] = set()

    def start(self, locale: Locale, after: threading.Event) -> None:
        """Load during the greeting, but only once its first word no longer needs the processor."""

        def work() -> None:
            after.wait()
            self._run(locale)

        self._thread = start_thread(work, self._post)

    @property
    def working(self) -> bool:
        return self._microphone is not None and self._recogniser is not None

    def put_off_silence(self, question: Question) -> None:
        """Someone is at the keys: the nudge can wait, and no answer is timed."""
        delay = _BUSY_SECONDS if question.wait is None else math.inf
        self._busy_until = {question.id: time.monotonic() + delay}

    def close(self) -> None:
        self._closed.set()
        self.turn = None
        if microphone := self._microphone:
            microphone.close()
            # Python may crash if it exits while a native library is at work in another thread.
            if self._thread:
                self._thread.join(timeout=5)

    def _run(self, locale: Locale) -> None:
        while not self._closed.wait(self._retry.seconds_left):
            try:
                with Microphone(self._microphone_name) as microphone:
                    self._microphone = microphone
                    self._use(microphone, locale)
            except ProblemError as problem:
                self._microphone = None
                self._retry.postpone()
                if not self._deaf and not self._closed.is_set():
                    self._go_deaf(problem)

    def _use(self, microphone: Microphone, locale: Locale) -> None:
        microphone.read()
        if self._closed.is_set():
            return
        self._retry.reset()
        if self._deaf:
            self._deaf = False
            self._post(Notice(Note("sound-microphone-back")))
            if self._recogniser:
                self._post(Hearing(True))
                self._tell_child("sound-child-hears-again")
        if self._microphone_name not in (None, microphone.name):
            self._hint("sound-other-microphone", wanted=str(self._microphone_name))
        # Before the recogniser, never beside it: see audio.silero.
        detector = open_detector()
        self._recogniser_for(self._language or locale.code)
        while not self._closed.is_set():
            turn = self.turn
            recogniser = turn and self._recogniser_for(turn.question.grammar.language)
            if turn and recogniser:
                self._report_unknown(recogniser, turn.question)
                self._hear(turn, microphone, Listener(recogniser, detector))
            while self.turn is turn and not self._closed.is_set():
                microphone.read()

    def _recogniser_for(self, language: str) -> Recogniser | None:
        if language != self._language:
            self._language, self._recogniser = language, None
            try:
                self._recogniser = self._load(load_locale(language))
                self._post(Hearing(True))
            except ProblemError as problem:
                self._post(Notice(problem))
                self._offer_keys()
        return self._recogniser

    def _hear(self, turn: Turn, microphone: Microphone, listener: Listener) -> None:
        question = turn.question
        listener.start(question.grammar, [option.intent for option in question.options])
        while turn.opens_at is None or time.monotonic() < turn.opens_at:
            if self.turn is not turn:
                return
            microphone.read()
        self._post(Listening(True))
        try:
            answer = self._answer(turn, turn.opens_at, microphone, listener)
        finally:
            self._post(Listening(False))
        if answer:
            self._post(answer)

    def _answer(
        self, turn: Turn, since: float, microphone: Microphone, listener: Listener
    ) -> Heard | Silence | None:
        question = turn.question
        patience = NUDGE_SECONDS if question.wait is None or turn.by_key else question.wait
        deadline = time.monotonic() + patience
        while self.turn is turn:
            sound = microphone.read(since)
            self._watch_for_mute(sound)
            listener.feed(sound)
            if guess := listener.poll():
                self._watch_for_noise(turn, stray=guess.decision is Decision.REJECT)
                return Heard(question.id, guess)
            if listener.in_utterance or time.monotonic() < deadline:
                continue
            if turn.by_key:
                turn.lapsed = True
                break
            if time.monotonic() > self._busy_until.get(question.id, 0):
                return Silence(question.id)
        return None

    def _watch_for_mute(self, sound: Samples) -> None:
        self._zeros = 0 if sound.any() else self._zeros + len(sound)
        if self._zeros > MUTED_SECONDS * SAMPLE_RATE and self._hint("sound-muted"):
            self._tell_child("sound-child-muted")

    def _watch_for_noise(self, turn: Turn, *, stray: bool) -> None:
        self._strays = self._strays + 1 if stray else max(0, self._strays - 1)
        if not turn.by_key and self._strays >= _STRAYS_BEFORE_HINT:
            self._hint("sound-noisy")

    def _report_unknown(self, recogniser: Recogniser, question: Question) -> None:
        if names := [n for n in recogniser.unknown(question.grammar) if n not in self._reported]:
            self._reported.update(names)
            engine, listed = recogniser.name.title(), ", ".join(names)
            self._post(Notice(Note("sound-unknown-terms", engine=engine, names=listed)))

    def _go_deaf(self, problem: ProblemError) -> None:
        self._deaf = True
        self._post(Notice(problem))
        self._offer_keys()

    def _offer_keys(self) -> None:
        self._post(Hearing(False))
        self._post(Notice(Note("sound-go-on-by-keyboard")))
        self._tell_child("sound-child-cannot-hear")

    def _hint(self, message: str, **values: str) -> bool:
        """Tell the adult, unless they have been told."""
        if message in self._reported:
            return False
        self._reported.add(message)
        self._post(Notice(Note(message, **values)))
        return True
