"""Checking and opening a Vosk model's folder. A bad one would kill the process."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Any

from voicegame.problem import ProblemError
from voicegame.workers import Channel, Worker, WorkerError

_NEEDED = (
    "am/final.mdl",
    "conf/model.conf",
    "graph/HCLr.fst",
    "graph/Gr.fst",
    "graph/disambig_tid.int",
)
_TRIAL_SECONDS = 120


def find_root(folder: Path) -> Path | None:
    """The model in a folder. Archives wrap it in one more, and Windows unzips into another."""
    found = (mark for depth in range(3) for mark in folder.glob("*/" * depth + _NEEDED[0]))
    return next((mark.parent.parent for mark in found), None)


def check_layout(folder: Path, name: str) -> None:
    if (folder / "graph/HCLG.fst").exists():
        raise ProblemError("models-vosk-no-grammar", model=name)
    for needed in _NEEDED:
        if not (folder / needed).is_file():
            raise ProblemError("models-file-missing", file=needed, place=name)


def check_by_trial(folder: Path, name: str) -> None:
    """Have another process decode with the model, so that a crash costs nothing."""
    check_layout(folder, name)
    try:
        with contextlib.closing(Worker(__name__)) as trial:
            trial.send(folder)
            trial.receive(_TRIAL_SECONDS)
    except WorkerError as error:
        raise ProblemError("models-vosk-unusable", model=name, cause=str(error)) from error


def open_model(folder: Path) -> Any:
    import vosk

    vosk.SetLogLevel(-2)
    return vosk.Model(_native_path(folder))


def serve(channel: Channel) -> None:
    """The trial: decode a second of silence with the model in the folder received."""
    import vosk

    decoder = vosk.KaldiRecognizer(open_model(channel.receive()), 16_000, '["[unk]"]')
    decoder.AcceptWaveform(bytes(32_000))
    channel.send(json.loads(decoder.FinalResult()))


def _native_path(folder: Path) -> str:
    """On Windows the library cannot open an accented path, but can open its short name."""
    if sys.platform == "win32" and not str(folder).isascii():
        import ctypes

        short = ctypes.create_unicode_buffer(1024)
        if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)):
            return short.value
    return str(folder)
