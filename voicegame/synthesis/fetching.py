"""Getting the natural voice. The game can speak without it, so only the first start waits."""

from __future__ import annotations

import contextlib
import importlib.util
import threading
import time
from pathlib import Path

from voicegame.language.locale import Locale
from voicegame.models import runtime, store
from voicegame.models.manifest import Model, model_for
from voicegame.models.progress import Progress, silent
from voicegame.problem import ProblemError
from voicegame.storage.files import Warn

RETRY_AFTER_SECONDS = 20.0
"""By then the greeting is over and the recogniser has loaded."""

_DAY = 24 * 3600


def natural_model(locale: Locale, name: str | None = None) -> Model | None:
    """The Piper voice for a language, unless another voice is named or Piper cannot run here."""
    model = model_for("piper", locale.code)
    is_wanted = model and name in (None, model.name)
    return model if is_wanted and can_run_piper() else None


def can_run_piper() -> bool:
    """Its libraries come late to each new Python, on which the game is installed without it."""
    return importlib.util.find_spec("piper") is not None and not runtime.obstacle()


def ensure_voice(model: Model, progress: Progress) -> Path:
    """The voice's folder. It is not downloaded onto a computer that could not run it."""
    if not store.is_present(model.name):
        runtime.require()
    return store.ensure(model.name, progress)


def fetch_voice(locale: Locale, name: str | None, progress: Progress, warn: Warn) -> None:
    """Before play: download the natural voice if it is wanted and has never failed to come."""
    model = natural_model(locale, name)
    if model and not _failure_mark(model).exists() and (problem := _fetch(model, progress)):
        warn(problem)


def fetch_later(model: Model) -> threading.Timer:
    """During play: try quietly, at most once a day, for the next start's sake."""

    def attempt() -> None:
        with contextlib.suppress(OSError):
            if abs(time.time() - _failure_mark(model).stat().st_mtime) < _DAY:
                return
        _fetch(model, silent)

    timer = threading.Timer(RETRY_AFTER_SECONDS, attempt)
    timer.daemon = True
    timer.start()
    return timer


def _fetch(model: Model, progress: Progress) -> ProblemError | None:
    try:
        ensure_voice(model, progress)
    except ProblemError as problem:
        with contextlib.suppress(OSError):
            _failure_mark(model).touch()
        return problem
    return None


def _failure_mark(model: Model) -> Path:
    return store.models_folder() / f".{model.name}.failed"
