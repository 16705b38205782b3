"""One part of the corpus on disk: its clips, and a table of what each one is."""

from __future__ import annotations

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import soundfile

from voicegame.audio.samples import SAMPLE_RATE, Samples

NOTHING = "nothing"
"""The meaning of a clip that is not for the game."""
_TABLE = "clips.csv"


class Clip(NamedTuple):
    language: str
    speaker: str
    said: str
    kind: str = ""
    """The row of the report that it counts in."""
    place: str = ""
    question: str = ""
    """The name of what the game listens for, or else its choices with "|" between them."""
    meaning: str = ""
    """A kind of remark, or "nothing". If empty, it means what its words would if typed."""
    file: str = ""


def write(folder: Path, clips: Iterable[tuple[Clip, Samples]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = [Clip._fields]
    for number, (clip, sound) in enumerate(clips):
        rows.append(clip._replace(file=f"{number:05}.wav"))
        soundfile.write(folder / rows[-1][-1], sound, SAMPLE_RATE)
    with (folder / _TABLE).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def is_whole(folder: Path) -> bool:
    return (folder / _TABLE).exists()


def read(folder: Path) -> list[Clip]:
    with (folder / _TABLE).open(encoding="utf-8", newline="") as file:
        return [Clip(**row) for row in csv.DictReader(file)]
