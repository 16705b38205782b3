"""Sentences into checked, cached sound, for one language."""

from __future__ import annotations

import importlib.util
import io
import re
import threading
import unicodedata
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile

from voicegame.audio.clips import decode
from voicegame.audio.samples import PLAY_RATE, Samples, resample, silence
from voicegame.language.locale import Locale
from voicegame.models.manifest import model_for
from voicegame.models.store import installed
from voicegame.problem import ProblemError
from voicegame.synthesis import natural, system
from voicegame.synthesis.system import SystemVoice
from voicegame.workers import Worker, WorkerError

CACHE_BYTES = 24_000_000
"""About four minutes of speech. It stays in memory, since it holds the children's names."""

SYSTEM_SECONDS = 6.0
"""How long a system voice may take over a sentence before it is taken to have hung."""

_PIPER_SECONDS = 30.0
_START_SECONDS = 30.0
_FRIEND_PITCHES = (1.2, 0.84, 1.36, 0.74, 0.92)
_PEAK = 0.7
_AUDIBLE = 0.005
_MARGIN = PLAY_RATE // 100
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?![»”])")


def sentences(text: str) -> list[str]:
    """The pieces in which a line is rendered and played."""
    return [piece for piece in _SENTENCE_END.split(text.strip()) if piece]


def speakable(text: str) -> str:
    """The text without what some voice would take for markup, phonemes or a command."""
    kept = (" " if c in "<>[]\\" or unicodedata.category(c)[0] == "C" else c for c in text)
    return " ".join("".join(kept).split())


def open_voice(locale: Locale, name: str | None = None) -> Voice:
    """The named system voice; with no name, Piper if it is installed for this language."""
    model = model_for("piper", locale.code)
    if model and name in (None, model.name) and importlib.util.find_spec("piper"):
        folder = installed(model.name)
        return Voice(locale, piper_model=folder / f"{model.name}.onnx" if folder else None)
    return Voice(locale, name)


def list_voices(locale: Locale) -> list[SystemVoice]:
    """The system's voices for a language, the best first."""
    engine = _Engine(system.__name__, SYSTEM_SECONDS)
    try:
        return _suited(engine.voices(), locale)
    except WorkerError as error:
        raise ProblemError("voice-failed", reason=str(error)) from error
    finally:
        engine.close()


def _suited(voices: Sequence[SystemVoice], locale: Locale) -> list[SystemVoice]:
    wanted = locale.table("voice")

    def rank(voice: SystemVoice) -> tuple[int, int] | None:
        # Older Windows drivers give the language only inside the id.
        tags = voice.languages or re.findall(r"_([a-z]{2}-[a-z]{2})_", voice.id.lower())
        if not any(tag.split("-")[0] == locale.code for tag in tags):
            return None
        return _place(wanted["voices"], [voice.id, voice.name]), _place(wanted["accents"], tags)

    ranks = {voice: place for voice in voices if (place := rank(voice))}
    return sorted(ranks, key=ranks.__getitem__)


def _place(preferred: Sequence[str], names: Sequence[str]) -> int:
    return next((i for i, name in enumerate(preferred) if name in names), len(preferred))


class Voice:
    """Piper if a model is given and works, else the system's voice. Safe across threads."""

    def __init__(
        self, locale: Locale, name: str | None = None, piper_model: Path | None = None
    ) -> None:
        self._locale = locale
        self._name = name
        self._piper_model = piper_model
        self._piper = _Engine(natural.__name__, _PIPER_SECONDS)
        self._system = _Engine(system.__name__, SYSTEM_SECONDS)
        self._cache: OrderedDict[tuple[str, float, float], Samples] = OrderedDict()
        self._lock = threading.Lock()

    def __enter__(self) -> Voice:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def render(self, text: str, *, speed: float = 1.0, friend: int = 0) -> Samples:
        """Sound at PLAY_RATE. Each computer friend, counted from 1, has a pitch of its own."""
        text = speakable(text)
        if not any(character.isalnum() for character in text):
            return silence(0)
        pitch = _FRIEND_PITCHES[(friend - 1) % len(_FRIEND_PITCHES)] if friend else 1.0
        key = (text, speed, pitch)
        with self._lock:
            if key not in self._cache:
                # Played faster, any voice is higher: so it is first spoken more slowly.
                sound = self._speak(text, speed / pitch)
                self._cache[key] = resample(sound, PLAY_RATE * pitch, PLAY_RATE)
            self._cache.move_to_end(key)
            sound = self._cache[key]
            while self.cached_bytes > CACHE_BYTES:
                self._cache.popitem(last=False)
            return sound

    @property
    def is_natural(self) -> bool:
        """Whether Piper is speaking. It gives way to the system's voice when it fails."""
        return self._piper_model is not None

    @property
    def cached_bytes(self) -> int:
        return sum(sound.nbytes for sound in self._cache.values())

    def close(self) -> None:
        self._piper.close()
        self._system.close()

    def _speak(self, text: str, speed: float) -> Samples:
        if self._piper_model:
            try:
                return self._piper.speak(str(self._piper_model), text, speed)
            except WorkerError:
                self._piper_model = None
        try:
            try:
                return self._system.speak(self._system_voice(), text, speed)
            except WorkerError:
                # A new process cures a hang or a crash.
                return self._system.speak(self._system_voice(), text, speed)
        except WorkerError as error:
            raise ProblemError("voice-failed", reason=str(error)) from error

    def _system_voice(self) -> str:
        suited = _suited(self._system.voices(), self._locale)
        if not suited:
            raise ProblemError("voice-missing")
        return next((v for v in suited if self._name in (v.name, v.id)), suited[0]).id


class _Engine:
    """A worker that speaks. It is started when needed, and ended when it fails."""

    def __init__(self, module: str, patience: float) -> None:
        self._module = module
        self._patience = patience
        self._worker: Worker | None = None
        self._voices: list[SystemVoice] = []
        self._closed = False

    def voices(self) -> list[SystemVoice]:
        self._running()
        return self._voices

    def speak(self, voice: str, text: str, speed: float) -> Samples:
        worker = self._running()
        try:
            worker.send((voice, text, speed))
            return _checked(worker.receive(self._patience + len(text) / 50))
        except WorkerError:
            self._stop()
            raise

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _running(self) -> Worker:
        if self._closed:
            raise WorkerError("closed")
        worker = self._worker
        if worker is None:
            worker = self._worker = Worker(self._module)
            try:
                self._voices = worker.receive(_START_SECONDS)
            except WorkerError:
                self._stop()
                raise
        return worker

    def _stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()


def _checked(file: bytes) -> Samples:
    """The sound in a rendered file, at one loudness and without the silence around it."""
    try:
        sound = decode(io.BytesIO(file), PLAY_RATE)
    except (soundfile.SoundFileError, OverflowError) as error:
        raise WorkerError("bad sound file") from error
    audible = np.flatnonzero(np.abs(sound) > _AUDIBLE)
    if not len(audible):
        raise WorkerError("silent")
    sound = sound[max(0, audible[0] - _MARGIN) : audible[-1] + _MARGIN]
    return sound * np.float32(_PEAK / np.abs(sound).max())
