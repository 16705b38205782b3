"""Rendering on a thread of its own: first what is wanted now, then what may be wanted soon."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from voicegame.audio.samples import Samples
from voicegame.language.locale import Locale
from voicegame.models import runtime
from voicegame.problem import Note
from voicegame.storage.files import Warn
from voicegame.synthesis.cache import DiskCache
from voicegame.synthesis.fetching import can_run_piper, fetch_later, natural_model
from voicegame.synthesis.voice import Voice, open_voice


@dataclass(frozen=True)
class Sentence:
    """All that decides how one sentence sounds, and where."""

    text: str
    locale: Locale
    speed: float = 1.0
    friend: int = 0
    whispered_to: str = ""
    """The child whose earphones play it, in place of the speaker."""


class RenderQueue:
    """Any thread may call any method, and none of them waits for a voice."""

    def __init__(self, names: Mapping[str, str], notify: Warn) -> None:
        """`names` are the chosen voices, by language. `notify` is called from any thread."""
        self._names = names
        self._notify = notify
        self._disk = DiskCache()
        self._voices: dict[Locale, Voice] = {}
        self._fetches: list[threading.Timer] = []
        self._changed = threading.Condition()
        self._wanted: deque[tuple[Sentence, Future[Samples]]] = deque()
        self._likely: deque[Sentence] = deque()
        self._latest: Voice | None = None
        self._running: Voice | None = None
        self._held = self._closed = False
        threading.Thread(target=self._run, name="render", daemon=True).start()

    def submit(self, sentence: Sentence) -> Future[Samples]:
        """Sound at PLAY_RATE, in the order asked. A ProblemError means that no voice could."""
        future: Future[Samples] = Future()
        voice = self._voice(sentence.locale)
        sound = voice.cached(sentence.text, speed=sentence.speed, friend=sentence.friend)
        with self._changed:
            self._latest = voice
            if sound is not None:
                future.set_result(sound)
            elif self._closed:
                future.cancel()
            else:
                self._wanted.append((sentence, future))
            self._changed.notify()
        return future

    def prepare(self, sentences: Iterable[Sentence]) -> None:
        """Render these, in place of any given before, when nothing is wanted or held."""
        with self._changed:
            self._likely = deque(sentences)
            self._changed.notify()

    def hold(self) -> None:
        """Leave the processor to the recogniser: begin nothing that has not been submitted."""
        with self._changed:
            self._held = True

    def release(self) -> None:
        with self._changed:
            self._held = False
            self._changed.notify()

    def close(self) -> None:
        """Cancel what waits, and end the voices' processes."""
        with self._changed:
            self._closed = True
            waiting, self._wanted = self._wanted, deque()
            self._changed.notify()
        for _, future in waiting:
            future.cancel()
        for fetch in self._fetches:
            fetch.cancel()
        for voice in list(self._voices.values()):
            voice.close()

    def _voice(self, locale: Locale) -> Voice:
        with self._changed:
            if voice := self._voices.get(locale):
                return voice
            name = self._names.get(locale.code)
            voice = self._voices[locale] = open_voice(locale, name, self._notify, self._disk)
            if self._closed:
                voice.close()
        if not voice.is_natural and (model := natural_model(locale, name)):
            self._notify(Note("voice-natural-missing", model=model.name))
            self._fetches.append(fetch_later(model))
        elif name is None and not can_run_piper():
            self._notify(runtime.obstacle() or Note("voice-natural-no-library"))
        return voice

    def _run(self) -> None:
        while job := self._next_job():
            job()

    def _next_job(self) -> Callable[[], None] | None:
        with self._changed:
            while not self._closed:
                if self._wanted:
                    return partial(self._serve, *self._wanted.popleft())
                if self._likely and not self._held:
                    return partial(self._serve, self._likely.popleft(), Future())
                # While the greeting plays from the disk, the voice gets ready for what follows.
                if self._latest and not self._running:
                    self._running = self._latest
                    return self._latest.start
                self._changed.wait()
        return None

    def _serve(self, sentence: Sentence, future: Future[Samples]) -> None:
        if not future.set_running_or_notify_cancel():
            return
        text, speed, friend = sentence.text, sentence.speed, sentence.friend
        try:
            voice = self._voice(sentence.locale)
            if (sound := voice.cached(text, speed=speed, friend=friend)) is not None:
                future.set_result(sound)
                return
            # One language's model is all that the memory has room for.
            if self._running and self._running is not voice:
                self._running.stop()
            self._running = voice
            future.set_result(voice.render(text, speed=speed, friend=friend))
        except Exception as error:
            future.set_exception(error)
        else:
            voice.keep(text, speed=speed, friend=friend)
