"""Whether this computer can run onnxruntime, without which Whisper and Piper are of no use."""

from __future__ import annotations

import importlib.util
import os
import platform

from voicegame import visual_cpp
from voicegame.problem import ProblemError
from voicegame.workers import Channel, Worker, WorkerError

_TRIAL_SECONDS = 120.0
"""A virus scanner may hold up the first import for a long time."""


def obstacle() -> ProblemError | None:
    """A reason why it cannot run, among those that are quick to find."""
    if importlib.util.find_spec("onnxruntime") is None:
        return ProblemError("runtime-missing", python=platform.python_version())
    if visual_cpp.is_missing_or_old():
        return ProblemError("runtime-old-visual-cpp")
    return None


def require() -> None:
    """Raise ProblemError unless it loads. This is worth its moment before a large download."""
    if problem := obstacle():
        raise problem
    # It is tried in another process, since a native library may crash as it loads.
    worker = Worker(__name__)
    try:
        worker.receive(_TRIAL_SECONDS)
    except WorkerError as error:
        raise ProblemError("engine-library", engine="ONNX Runtime", cause=str(error)) from error
    finally:
        worker.close()


def serve(channel: Channel) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    importlib.import_module("onnxruntime")
    channel.send(None)
