"""Choosing a recognition engine, fetching its model and loading it."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from voicegame.language.locale import Locale
from voicegame.models import runtime, store
from voicegame.models.manifest import Model, model_for
from voicegame.models.progress import Progress, silent
from voicegame.models.vosk_folder import find_root
from voicegame.problem import Note, ProblemError

if TYPE_CHECKING:
    from voicegame.recognition.recogniser import Recogniser

AUTO = "auto"
WHISPER = "whisper"
VOSK = "vosk"
ENGINES = (WHISPER, VOSK)

_SMALL_MEMORY = 3 * 2**30
_BOARD = Path("/proc/device-tree/model")

T = TypeVar("T")


def is_small_machine() -> bool:
    """Whether Whisper would keep a child waiting: little memory, one core, or a Raspberry Pi."""
    import psutil

    with contextlib.suppress(OSError):
        if b"Raspberry Pi" in _BOARD.read_bytes():
            return True
    return psutil.virtual_memory().total < _SMALL_MEMORY or os.cpu_count() == 1


def installed_engines(language: str) -> list[str]:
    """The engines that can hear a language with no download."""
    runnable = (VOSK,) if runtime.obstacle() else ENGINES
    return [e for e in runnable if (model := model_for(e, language)) and _is_usable(model)]


def _is_usable(model: Model) -> bool:
    state = store.state(model)
    if state is store.State.UNCHECKED:
        return find_root(store.models_folder() / model.name) is not None
    return state is store.State.INSTALLED


def preferred_engine(language: str, saved: str | None = None) -> str:
    """The engine that "auto" tries first. Only Whisper has been measured on people's speech."""
    if saved in ENGINES:
        return saved
    has_vosk = model_for(VOSK, language) is not None
    return VOSK if has_vosk and (runtime.obstacle() or is_small_machine()) else WHISPER


class Engine:
    """Gets a recogniser ready in two steps: fetch before play, then load during the greeting.

    With "auto", the other engine stands in for one that fails, but only until the next start.
    """

    def __init__(
        self,
        locale: Locale,
        wanted: str = AUTO,
        saved: str | None = None,
        progress: Progress = silent,
        warn: Callable[[Note], None] = lambda note: None,
    ) -> None:
        self._locale = locale
        self._progress = progress
        self._warn = warn
        self._candidates = [wanted]
        if wanted == AUTO:
            first = preferred_engine(locale.code, saved)
            others = [e for e in ENGINES if e != first and model_for(e, locale.code)]
            self._candidates = [first, *others]

    @property
    def name(self) -> str:
        """The engine in use, or next to be tried."""
        return self._candidates[0]

    def fetch(self) -> Path:
        """Make sure of a model. Only this step is likely to need the network."""
        return self._falling_back(self._model)

    def load(self) -> Recogniser:
        return self._falling_back(self._recogniser)

    def _falling_back(self, step: Callable[[], T]) -> T:
        while True:
            try:
                return step()
            except ProblemError as problem:
                if len(self._candidates) == 1:
                    raise
                failed = self._candidates.pop(0)
                self._warn(problem)
                self._warn(
                    Note("engine-falling-back", failed=failed.title(), engine=self.name.title())
                )

    def _model(self) -> Path:
        model = model_for(self.name, self._locale.code)
        if model is None:
            raise ProblemError("engine-no-model", engine=self.name.title())
        if self.name == WHISPER:
            if problem := runtime.obstacle():
                raise problem
            if not store.is_present(model.name):
                runtime.require()
        return store.ensure(model.name, self._progress)

    def _recogniser(self) -> Recogniser:
        folder = self._model()
        try:
            if self.name == VOSK:
                from voicegame.recognition.vosk.engine import VoskRecogniser

                return VoskRecogniser(folder, self._locale)
            from voicegame.recognition.whisper.engine import WhisperRecogniser

            return WhisperRecogniser(folder, self._locale)
        # Native libraries that are missing, or built for another processor, fail in all these ways.
        except (ImportError, OSError, RuntimeError, MemoryError) as error:
            cause = str(error) or type(error).__name__
            raise ProblemError("engine-library", engine=self.name.title(), cause=cause) from error


def open_recogniser(
    locale: Locale,
    wanted: str = AUTO,
    saved: str | None = None,
    progress: Progress = silent,
    notify: Callable[[str], None] = lambda text: None,
) -> Recogniser:
    """Fetch and load in one go."""

    def warn(note: Note) -> None:
        notify(locale.text(note.message, **note.values))

    return Engine(locale, wanted, saved, progress, warn).load()
