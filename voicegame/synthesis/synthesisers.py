"""The two kinds of voice behind one interface. Each speaks in a process of its own."""

from __future__ import annotations

import io
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile

from voicegame.audio.clips import decode
from voicegame.audio.samples import PLAY_RATE, Samples
from voicegame.language.locale import Locale
from voicegame.language.pronunciation import Utterance
from voicegame.problem import ProblemError
from voicegame.synthesis import natural, notation, system
from voicegame.synthesis.system import SystemVoice
from voicegame.workers import Worker, WorkerError

SENTENCE_SECONDS = 6.0
"""How long a voice may take over a short sentence before it is taken to have hung."""
REST_SECONDS = 30.0
"""How long a voice that keeps failing is left alone, so that it does not hold up every line."""

_START_SECONDS = 30.0
_FAILURES_BEFORE_REST = 4
_NOVELTIES = ("com.apple.eloquence.", "com.apple.speech.synthesis.voice.")
_PEAK = 0.7
_AUDIBLE = 0.005
_MARGIN = PLAY_RATE // 100


class Synthesiser(ABC):
    """A voice. Its process is started when needed, and replaced when it fails."""

    module: str
    """The worker."""
    fingerprint: str | None = None
    """What names this voice from one start to the next, if its speech is worth storing."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._closed = False
        self._failures = 0
        self._rests_until = 0.0
        self._reason = ""

    @abstractmethod
    def _greet(self, worker: Worker) -> None:
        """Wait until a new worker is ready."""

    @abstractmethod
    def _request(self, utterance: Utterance, speed: float, *, again: bool) -> object:
        """What to send to the worker, which answers with a sound file."""

    def speak(self, utterance: Utterance, speed: float) -> Samples:
        """Sound at PLAY_RATE, at one loudness and without the silence around it."""
        patience = SENTENCE_SECONDS + len(str(utterance)) / 20
        # A new process cures a hang or a crash.
        for again in (False, True):
            if time.monotonic() < self._rests_until:
                break
            try:
                worker = self.start()
                worker.send(self._request(utterance, speed, again=again))
                sound = _checked(worker.receive(patience))
            except WorkerError as error:
                self._note_failure(error)
            else:
                self._failures = 0
                return sound
        raise ProblemError("voice-failed", reason=self._reason)

    def start(self) -> Worker:
        worker = self._worker
        if worker is None and not self._closed:
            worker = self._worker = Worker(self.module)
            try:
                if not self._closed:
                    self._greet(worker)
            except WorkerError:
                self.stop()
                raise
        if worker is None or self._closed:
            self.stop()
            raise WorkerError("closed")
        return worker

    def stop(self) -> None:
        """Free its memory until it is next needed."""
        worker, self._worker = self._worker, None
        if worker:
            worker.close()

    def close(self) -> None:
        """Safe from any thread. A sentence in progress fails at once."""
        self._closed = True
        self.stop()

    def _note_failure(self, error: WorkerError) -> None:
        self.stop()
        self._reason = str(error)
        self._failures += 1
        if self._failures >= _FAILURES_BEFORE_REST:
            self._rests_until = time.monotonic() + REST_SECONDS


class Piper(Synthesiser):
    """A neural voice, from a model file."""

    module = natural.__name__

    def __init__(self, model: Path, locale: Locale) -> None:
        super().__init__()
        self._model = model.absolute()
        self._locale = locale
        # Stored speech is not reused once the table of phonemes has changed.
        self.fingerprint = f"{model.stem} {locale.table('voice')['piper']}"

    def _greet(self, worker: Worker) -> None:
        worker.send(str(self._model))
        worker.receive(_START_SECONDS)

    def _request(self, utterance: Utterance, speed: float, *, again: bool) -> object:
        return notation.for_piper(utterance, self._locale), speed


class System(Synthesiser):
    """The named voice of the operating system, or else its best one for a language."""

    module = system.__name__

    def __init__(self, locale: Locale, name: str | None = None) -> None:
        super().__init__()
        self._locale = locale
        self._name = name
        self.voices: list[SystemVoice] = []
        """Those for the language, the best first, once it has started."""

    def _greet(self, worker: Worker) -> None:
        self.voices = suited(worker.receive(_START_SECONDS), self._locale)

    def _request(self, utterance: Utterance, speed: float, *, again: bool) -> object:
        if not self.voices:
            raise ProblemError("voice-missing")
        voice = next((v for v in self.voices if self._name in (v.name, v.id)), self.voices[0])
        # A voice may have refused the phonemes, and macOS's read none.
        if again or system.DRIVER == system.APPKIT or all(isinstance(p, str) for p in utterance):
            text = notation.as_plain_text(utterance)
        elif system.DRIVER == system.SAPI:
            text = notation.for_sapi(utterance, (*voice.languages, self._locale.code)[0])
        elif voice.id.startswith(system.PICO):
            text = notation.for_pico(utterance, self._locale)
        else:
            text = notation.for_espeak(utterance, self._locale)
        return voice.id, text, speed


def suited(voices: Sequence[SystemVoice], locale: Locale) -> list[SystemVoice]:
    """The voices that speak a language, the best first."""
    wanted = locale.table("voice")

    def place(preferred: Sequence[str], names: Sequence[str]) -> int:
        folded = {name.lower() for name in names}
        return next((i for i, p in enumerate(preferred) if p.lower() in folded), len(preferred))

    def rank(voice: SystemVoice) -> tuple[bool, int, bool, int]:
        # Names are translated, and change between versions. The words of an id do not.
        names = [voice.id, voice.name, *re.split(r"[._\\]", voice.id)]
        is_novelty = voice.id.startswith(_NOVELTIES)
        is_pico = voice.id.startswith(system.PICO)
        accent = place(wanted["accents"], voice.languages)
        return not is_pico, place(wanted["voices"], names), is_novelty, accent

    def speaks(voice: SystemVoice) -> bool:
        # Pico is no use for letter practice without a table of its phonemes.
        is_usable = "pico" in wanted or not voice.id.startswith(system.PICO)
        return is_usable and any(tag.split("-")[0] == locale.code for tag in voice.languages)

    return sorted(filter(speaks, voices), key=rank)


def _checked(file: bytes) -> Samples:
    try:
        sound = decode(io.BytesIO(file), PLAY_RATE)
    except (soundfile.SoundFileError, OverflowError) as error:
        raise WorkerError("bad sound file") from error
    audible = np.flatnonzero(np.abs(sound) > _AUDIBLE)
    if not len(audible):
        raise WorkerError("silent")
    sound = sound[max(0, audible[0] - _MARGIN) : audible[-1] + _MARGIN]
    return sound * np.float32(_PEAK / np.abs(sound).max())
