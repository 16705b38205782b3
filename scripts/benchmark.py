#!/usr/bin/env python3
"""Measure how well and how fast the game hears, beside the usual way and PocketSphinx.

    pip install ".[benchmark]"
    python scripts/benchmark.py [SET ...] [--parts clips,room,live,...]
    python scripts/benchmark.py [SET ...] --parts all    # with the extras test and fit too

A SET is a folder of labelled clips, or a folder of such folders. With none, clips are synthesised.
docs/measurements.md describes the sets and the parts.
"""

from __future__ import annotations

import argparse
import importlib.util
import itertools
import multiprocessing
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from benchmarks import (
    big_class,
    contenders,
    first_start,
    forty_days,
    growing,
    learners,
    lengths,
    letters,
    live,
    lone_numbers,
    names,
    new_cards,
    other_speech,
    playmate,
    room,
    scale,
    story_answers,
    synthetic,
    voices,
)
from benchmarks.refereed import games as refereed_games
from benchmarks.refereed import spoken as refereed_aloud
from benchmarks.sets import COLUMNS, ClipSet, Trial, figures, median_ms

from voicegame.language.locale import languages, load_locale
from voicegame.problem import ProblemError
from voicegame.recognition.engines import ENGINES, installed_engines

T = TypeVar("T")

_PEERS = ("faster_whisper", "pocketsphinx")
_TURNS = 1000
_WITH_SETS = {"clips", "deck", "memory", "room"}


def apart(work: Callable[..., T], *arguments: Any) -> T:
    """In a new process, so that one measurement's threads and memory are not the next one's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in itertools.chain([titles, ["---"] * len(titles)], rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print(flush=True)


def clips(sets: Sequence[ClipSet]) -> None:
    entered = {each: contenders.contenders_for(each.locale.code) for each in sets}
    trials: dict[tuple[ClipSet, str], list[Trial]] = {}
    for name in dict.fromkeys(name for listed in entered.values() for name in listed):
        own = [each for each in sets if name in entered[each]]
        for each, results in zip(own, apart(contenders.run_sets, name, own), strict=True):
            trials[each, name] = results

    def row(each: ClipSet, name: str) -> list[str]:
        speed = median_ms(trials[each, contenders.USUAL]) / median_ms(trials[each, name])
        return [each.folder.name, name, *figures(trials[each, name]), f"{speed:.1f}"]

    rows = (row(each, name) for each in sets for name in entered[each])
    table(["Set", "Listener", *COLUMNS, "Times faster"], rows)


def deck(sets: Sequence[ClipSet]) -> None:
    rows = (
        [each.folder.name, cards, f"{ms:.0f}", *figures(trials)]
        for each in sets
        if each.deck
        for cards, ms, trials in apart(scale.deck_sizes, each)
    )
    table(["Set", "Cards", "Ms to get ready", *COLUMNS], rows)


def memory(sets: Sequence[ClipSet]) -> None:
    readings = apart(scale.memory, sets, _TURNS)
    table(["Turn", *(str(n) for n, _ in readings)], [["MB", *(f"{mb:.0f}" for _, mb in readings)]])


def in_rooms(sets: Sequence[ClipSet]) -> None:
    requests = [each for each in sets if each.deck]
    for engine in ENGINES:
        if own := [each for each in requests if engine in installed_engines(each.locale.code)]:
            print(engine.title(), end="\n\n")
            table(room.COLUMNS, (room.row(case, own, engine) for case in room.CASES))
            table(room.ALONE_COLUMNS, (room.alone_row(name, own, engine) for name in room.ALONE))


def on_tablets(_: Sequence[ClipSet]) -> None:
    from benchmarks import tablets  # It alone needs a browser.

    table(tablets.COLUMNS, tablets.rows())


def script(*arguments: str) -> Callable[[Sequence[ClipSet]], None]:
    """A part that is a program of its own."""

    def run(_: Sequence[ClipSet]) -> None:
        subprocess.run([sys.executable, *arguments], cwd=Path(__file__).parents[1], check=True)

    return run


PARTS: dict[str, Callable[[Sequence[ClipSet]], None]] = {
    "clips": clips,
    "deck": deck,
    "memory": memory,
    "live": lambda _: table(live.COLUMNS, live.rows()),
    "long": lambda _: table(live.MEMORY_COLUMNS, live.memory_rows()),
    "room": in_rooms,
    "voices": lambda _: table(voices.COLUMNS, apart(voices.rows)),
    "growing": lambda _: table(growing.COLUMNS, growing.rows()),
    "new-cards": lambda _: table(new_cards.COLUMNS, new_cards.rows()),
    "words": lambda _: table(playmate.WORD_COLUMNS, playmate.word_rows()),
    "remarks": lambda _: table(playmate.REMARK_COLUMNS, playmate.remark_rows()),
    "class": lambda _: table(big_class.COLUMNS, big_class.rows()),
    "install": lambda _: table(first_start.COLUMNS, [first_start.row()]),
    "learners": lambda _: table(learners.COLUMNS, learners.rows()),
    "letters": lambda _: table(letters.COLUMNS, apart(letters.rows)),
    "numbers": lambda _: table(lone_numbers.COLUMNS, apart(lone_numbers.rows)),
    "other": lambda _: table(other_speech.COLUMNS, apart(other_speech.rows)),
    "names": lambda _: table(names.COLUMNS, apart(names.rows)),
    "refereed": lambda _: table(refereed_games.COLUMNS, refereed_games.rows()),
    "refereed-aloud": lambda _: table(refereed_aloud.COLUMNS, refereed_aloud.rows()),
    "tablets": on_tablets,
    "days": lambda _: table(forty_days.COLUMNS, forty_days.rows()),
    "story": lambda _: table(story_answers.COLUMNS, story_answers.rows()),
    "lengths": lambda _: table(lengths.COLUMNS, lengths.rows()),
    "big-decks": script("-m", "scripts.benchmarks.big_decks"),
    "practice": script("-m", "scripts.benchmarks.practice"),
    "page": script("scripts/measure_page.py"),
    "decisions": script("scripts/fit_hearing.py", "report"),
    "reading": script("scripts/fit_reading.py", "report"),
}


def find_sets(folders: Sequence[Path]) -> list[Path]:
    found = []
    for folder in folders:
        labels = [*folder.glob("expected.csv"), *sorted(folder.glob("*/expected.csv"))]
        if not labels:
            raise ValueError(f"{folder}: there is no expected.csv in it, or in its folders")
        found += [path.parent.resolve() for path in labels]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sets", nargs="*", type=Path, metavar="SET")
    parser.add_argument("--parts", default="clips", help=f"all, or any of {','.join(PARTS)}")
    parser.add_argument("--limit", type=int, help="the most clips of each set")
    arguments = parser.parse_args()
    parts = list(PARTS) if arguments.parts == "all" else arguments.parts.split(",")
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    if {"clips", "deck"} & set(parts) and not all(map(importlib.util.find_spec, _PEERS)):
        parser.error('the peers are not installed: pip install ".[benchmark]"')
    with tempfile.TemporaryDirectory() as scratch:
        try:
            folders = find_sets(arguments.sets) or [
                folder
                for code in (languages() if _WITH_SETS & set(parts) else ())
                for folder in synthetic.make_sets(load_locale(code), Path(scratch))
            ]
            sets = [ClipSet.read(folder, arguments.limit) for folder in folders]
            for part in parts:
                PARTS[part](sets)
        except ProblemError as problem:
            sys.exit(load_locale("en").text(problem.message, **problem.values))
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
