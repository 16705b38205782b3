"""The speaking thread: it plays what it is given in order, and outlives its devices."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from voicegame.audio.chimes import chime
from voicegame.audio.samples import Samples, silence
from voicegame.audio.speaker import Speaker
from voicegame.dialogue.effects import Chime
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Notice, Voiced
from voicegame.frontends.voice.sentences import BREATH_SECONDS, LineRenderer, Sentence
from voicegame.frontends.voice.threads import Retry, start_thread
from voicegame.problem import Note, ProblemError

Step = Sentence | Chime | Callable[[], None]
"""Something to play, or to call once all before it has been played or hushed."""

_TRIES_AFTER_LOSS = 4
"""Together they span a few seconds, in which a restarted sound server is usually back."""


class Narrator:
    """Plays steps one after another. Any thread may add, prepare, hush or close."""

    def __init__(
        self, reader: LineRenderer, speaker: str | None, post: Post, *, speaks: bool
    ) -> None:
        self.has_begun = threading.Event()
        """Set once the first sound is on its way, or there is none to play."""
        self.quiet_at = 0.0
        """The time.monotonic() at which the latest sound ends."""
        self._reader = reader
        self._speaker_name = speaker
        self._post = post
        self._speaks = self._voiced = speaks
        self._speaker: Speaker | None = None
        self._retry = Retry()
        self._mute_languages: set[str] = set()
        self._changed = threading.Condition()
        self._steps: deque[Step] = deque()
        self._upcoming: deque[Sentence] = deque()
        self._hushed = self._closed = False
        self._breath = 0.0
        post(Voiced(speaks))
        start_thread(self._run, post)

    def add(self, *steps: Step) -> None:
        with self._changed:
            self._steps += steps
            self._changed.notify()

    def prepare(self, sentences: Sequence[Sentence]) -> None:
        """Render these, in place of any given before, when there is nothing else to do."""
        with self._changed:
            self._upcoming = deque(sentences)
            self._changed.notify()

    def hush(self) -> None:
        """Drop all sound, playing or waiting. The calls among it are still made."""
        with self._changed:
            self._steps = deque(step for step in self._steps if callable(step))
            self._hushed = True
            self._breath = 0.0
            if self._speaker:
                self._speaker.hush()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
            speaker = self._speaker
        if speaker:
            speaker.close()
        self._reader.close()

    def _run(self) -> None:
        # The speaker and the voice each take a moment to start, so they do it side by side.
        with ThreadPoolExecutor(1) as pool:
            opening = pool.submit(self._open_speaker)
            with self._changed:
                self._changed.wait_for(lambda: self._steps or self._closed)
            self._render_ahead()
        if (problem := opening.result()) and self._speaks:
            self._post(Notice(problem))
            self._set_voiced(False)
        while step := self._next_step():
            if callable(step):
                step()
            else:
                self.play(step)

    def _next_step(self) -> Step | None:
        with self._changed:
            while not self._closed:
                if self._steps:
                    self._hushed = False
                    return self._steps.popleft()
                self.has_begun.set()
                if not self._speaker and not self._retry.seconds_left:
                    return self._look_for_speaker
                if self._upcoming:
                    return self._render_upcoming
                self._changed.wait(None if self._speaker else self._retry.seconds_left)
        return None

    def play(self, step: Sentence | Chime) -> None:
        """Play now, and wait. Only for the calls that the narrator itself makes."""
        if not self._speaker:
            return
        sound = chime(step) if isinstance(step, Chime) else self._render(step)
        if sound is None:
            return
        if isinstance(step, Sentence):
            self._set_voiced(True)
            if self.quiet_at > time.monotonic():
                sound = np.concatenate([silence(self._breath), sound])
        for tries in (_TRIES_AFTER_LOSS, 0):
            try:
                if self._speaker:
                    self._play_on(self._speaker, sound, ends_sentence=isinstance(step, Sentence))
                return
            except ProblemError as problem:
                self._replace_speaker(problem, tries)

    def _play_on(self, speaker: Speaker, sound: Samples, *, ends_sentence: bool) -> None:
        with self._changed:
            if self._hushed:
                return
            speaker.start(sound)
            self._breath = BREATH_SECONDS if ends_sentence else 0.0
        self.has_begun.set()
        self._render_ahead()
        self.quiet_at = speaker.wait()

    def _render_ahead(self) -> None:
        with self._changed:
            following = next((step for step in self._steps if isinstance(step, Sentence)), None)
        if following:
            self._render(following)

    def _render_upcoming(self) -> None:
        with self._changed:
            sentence = self._upcoming.popleft() if self._upcoming else None
        if sentence and self._speaker:
            self._render(sentence)

    def _render(self, sentence: Sentence) -> Samples | None:
        if sentence.locale.code not in self._mute_languages and not self._closed:
            try:
                return self._reader.render(sentence)
            except ProblemError as problem:
                # It has had a second try. More would hold up every line.
                self._mute_languages.add(sentence.locale.code)
                self._post(Notice(problem))
        self._set_voiced(False)
        return None

    def _open_speaker(self) -> ProblemError | None:
        try:
            speaker = Speaker(self._speaker_name)
        except ProblemError as problem:
            self._retry.postpone()
            return problem
        self._retry.reset()
        with self._changed:
            self._speaker = speaker
            if self._closed:
                speaker.close()
        return None

    def _replace_speaker(self, problem: ProblemError, tries: int) -> None:
        with self._changed:
            lost, self._speaker = self._speaker, None
        if lost:
            lost.close()
        for _ in range(tries):
            time.sleep(self._retry.seconds_left)
            if self._closed or not self._open_speaker():
                return
        self._retry.postpone()
        if self._speaks:
            self._post(Notice(problem))
        self._set_voiced(False)

    def _look_for_speaker(self) -> None:
        if not self._open_speaker() and self._speaks:
            self._post(Notice(Note("sound-speaker-back")))
            self._set_voiced(not self._mute_languages)

    def _set_voiced(self, on: bool) -> None:
        if self._speaks and on != self._voiced:
            self._voiced = on
            self._post(Voiced(on))
            if not on:
                self._post(Notice(Note("sound-go-on-reading")))
