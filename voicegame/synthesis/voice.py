"""The game's voice in one language: Piper where it can, and otherwise the system's."""

from __future__ import annotations

import contextlib
import re
import threading
from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from voicegame.audio.samples import PLAY_RATE, Samples, resample, silence
from voicegame.language.locale import Locale
from voicegame.language.pronunciation import pronounce
from voicegame.models.store import installed
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.synthesis import lone_sounds
from voicegame.synthesis.cache import DiskCache, MemoryCache
from voicegame.synthesis.fetching import natural_model
from voicegame.synthesis.privacy import is_impersonal
from voicegame.synthesis.synthesisers import Piper, Synthesiser, System
from voicegame.synthesis.system import SystemVoice
from voicegame.workers import WorkerError


class _Manner(NamedTuple):
    """Played faster, a voice is not only higher: it seems to come from a smaller throat."""

    pitch: float
    tempo: float


_OWN = _Manner(1.0, 1.0)
_FRIENDS = (
    _Manner(1.2, 1.04),
    _Manner(0.84, 0.94),
    _Manner(1.32, 0.97),
    _Manner(0.75, 1.03),
    _Manner(1.1, 0.88),
)
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?![»”])")


def sentences(text: str) -> list[str]:
    """The pieces in which a line is rendered and played."""
    return [piece for piece in _SENTENCE_END.split(text.strip()) if piece]


def open_voice(
    locale: Locale,
    name: str | None = None,
    notify: Warn = lambda note: None,
    disk: DiskCache | None = None,
) -> Voice:
    """The named system voice; with no name, Piper if it is installed for this language."""
    model = natural_model(locale, name)
    folder = installed(model.name) if model else None
    return Voice(locale, name, folder / f"{folder.name}.onnx" if folder else None, notify, disk)


def list_voices(locale: Locale) -> list[SystemVoice]:
    """The system's voices for a language, the best first."""
    with contextlib.closing(System(locale)) as synthesiser:
        try:
            synthesiser.start()
        except WorkerError as error:
            raise ProblemError("voice-failed", reason=str(error)) from error
        return synthesiser.voices


class Voice:
    """Piper if a model is given, and the system's voice for what it fails to say. Thread-safe."""

    def __init__(
        self,
        locale: Locale,
        name: str | None = None,
        piper_model: Path | None = None,
        notify: Warn = lambda note: None,
        disk: DiskCache | None = None,
    ) -> None:
        self._locale = locale
        self._notify = notify
        self._system = System(locale, name)
        self._first: Synthesiser = Piper(piper_model, locale) if piper_model else self._system
        self._memory = MemoryCache()
        self._disk = disk if self._first.fingerprint else None
        self._lock = threading.Lock()
        self._has_announced = False
        self.is_natural = piper_model is not None
        """Whether Piper said the latest sentence, or is to say the first."""

    def __enter__(self) -> Voice:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def cached(self, text: str, *, speed: float = 1.0, friend: int = 0) -> Samples | None:
        """What `render` would give, if that takes no rendering."""
        key = self._key(text, speed, friend)
        sound = self._memory.get(key)
        return self._disk.get(key) if sound is None and self._disk else sound

    def render(self, text: str, *, speed: float = 1.0, friend: int = 0) -> Samples:
        """Sound at PLAY_RATE. Each computer friend, counted from 1, has a manner of its own."""
        utterance = pronounce(text, self._locale)
        if not utterance:
            return silence(0)
        manner = _manner(friend)

        def said_by(synthesiser: Synthesiser) -> Samples:
            rate = speed * manner.tempo / manner.pitch
            sound = lone_sounds.say(synthesiser.speak, utterance, rate, self._locale)
            return resample(sound, PLAY_RATE * manner.pitch, PLAY_RATE)

        with self._lock:
            if (sound := self.cached(text, speed=speed, friend=friend)) is not None:
                return sound
            try:
                sound = said_by(self._first)
            except ProblemError as problem:
                if self._first is self._system:
                    raise
                # Not cached, so that the natural voice says it the next time.
                sound = said_by(self._system)
                self._note_fallback(problem)
                return sound
            if self._first is not self._system:
                self.is_natural = True
                self._system.stop()
            self._memory.put(self._key(text, speed, friend), sound)
            return sound

    def keep(self, text: str, *, speed: float = 1.0, friend: int = 0) -> None:
        """Store a sentence that has just been rendered, unless it might name a child."""
        key = self._key(text, speed, friend)
        sound = self._memory.get(key)
        if self._disk and sound is not None and is_impersonal(text, self._locale):
            self._disk.put(key, sound)

    def start(self) -> None:
        """Get ready ahead of need. A fault is left for the first sentence to report."""
        with self._lock, contextlib.suppress(WorkerError):
            self._first.start()

    def stop(self) -> None:
        """Free its processes until it next speaks."""
        with self._lock:
            self._first.stop()
            self._system.stop()

    def close(self) -> None:
        self._first.close()
        self._system.close()

    def _key(self, text: str, speed: float, friend: int) -> Hashable:
        utterance = pronounce(text, self._locale)
        return self._first.fingerprint, utterance, round(speed, 3), _manner(friend)

    def _note_fallback(self, problem: ProblemError) -> None:
        self.is_natural = False
        if not self._has_announced:
            self._has_announced = True
            self._notify(Note("voice-natural-failed", **problem.values))


def _manner(friend: int) -> _Manner:
    return _FRIENDS[(friend - 1) % len(_FRIENDS)] if friend else _OWN
