"""Telling an adult how a fetch is going."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Never, TextIO

from voicegame.models.manifest import Model, megabytes

if TYPE_CHECKING:
    from tqdm import tqdm

    from voicegame.language.locale import Locale


class Stage(StrEnum):
    WAITING = "waiting"
    DOWNLOADING = "downloading"
    BUSY = "busy"
    """The server has asked for a pause."""
    PREPARING = "preparing"
    READY = "ready"
    FAILED = "failed"


@dataclass(frozen=True)
class Step:
    """How far the installation of a model has come."""

    model: Model
    stage: Stage
    downloaded: int = 0


Progress = Callable[[Step], None]


def silent(step: Step) -> None:
    """Show no progress."""


def progress_display(locale: Locale, plain: bool = False, out: TextIO | None = None) -> Progress:
    """A bar on a terminal; a few whole lines for a screen reader, a pipe or a file."""
    out = out or sys.stderr
    return _Lines(locale, out) if plain or not out.isatty() else _Bar(locale, out)


class _Lines:
    def __init__(self, locale: Locale, out: TextIO) -> None:
        self._locale = locale
        self._out = out
        self._stage: Stage | None = None
        self._quarters = 0

    def __call__(self, step: Step) -> None:
        if step.stage is not self._stage:
            self._stage = step.stage
            self._begin(step)
        if step.stage is Stage.DOWNLOADING:
            self._advance(step)

    def _begin(self, step: Step) -> None:
        self._quarters = 0
        # A failure is explained by whoever catches it.
        if step.stage is not Stage.FAILED:
            size = megabytes(step.model.size)
            self._print(f"models-{step.stage}", model=step.model.name, megabytes=size)

    def _advance(self, step: Step) -> None:
        quarters = 4 * step.downloaded // step.model.size
        if self._quarters < quarters < 4:
            self._quarters = quarters
            self._print("models-percent", percent=25 * quarters)

    def _print(self, message: str, **values: str | int) -> None:
        print(self._locale.text(message, **values), file=self._out, flush=True)


class _Bar(_Lines):
    _bar: tqdm[Never] | None = None

    def _begin(self, step: Step) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
        super()._begin(step)

    def _advance(self, step: Step) -> None:
        from tqdm import tqdm

        if self._bar is None:
            layout = "{percentage:3.0f}% |{bar}| {remaining}"
            self._bar = tqdm(total=step.model.size, file=self._out, bar_format=layout)
        self._bar.update(step.downloaded - self._bar.n)
