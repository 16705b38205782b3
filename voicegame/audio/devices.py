"""Microphones and speakers, known by name since their numbers shift."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Literal

from voicegame.audio import portaudio
from voicegame.problem import ProblemError
from voicegame.workers import Worker, WorkerError

Kind = Literal["input", "output"]

_OPEN_SECONDS = 15.0
_started_ahead: list[Worker] = []
_MISSING = {"input": "sound-no-microphone", "output": "sound-no-speaker"}


def get_ready() -> None:
    """Start the process for the next stream, so that it loads while the game itself does."""
    with suppress(WorkerError):
        _started_ahead.append(worker := Worker(portaudio.__name__))
        worker.send(portaudio.GET_READY)


def list_devices(kind: Kind) -> list[str]:
    """The names of the microphones ("input") or speakers ("output") plugged in now."""
    worker, names = _ask(kind, ("list", kind))
    worker.close()
    return list(names)


def open_stream(kind: Kind, name: str | None, rate: int) -> tuple[Worker, str, int]:
    """A running stream, with the name and rate that it really has."""
    worker, (found, real_rate) = _ask(kind, (kind, name, rate))
    return worker, found, real_rate


def _ask(kind: Kind, request: object) -> tuple[Worker, Any]:
    worker = None
    try:
        worker = _started_ahead.pop() if _started_ahead else Worker(portaudio.__name__)
        worker.send(request)
        if worker.receive(_OPEN_SECONDS):
            return worker, worker.receive(_OPEN_SECONDS)
        problem = ProblemError("sound-no-portaudio")
    except WorkerError:
        problem = ProblemError(_MISSING[kind])
    if worker:
        worker.close()
    raise problem
