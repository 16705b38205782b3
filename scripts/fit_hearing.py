#!/usr/bin/env python3
"""Make the corpus of speech, and fit the numbers that the game hears by.

    pip install ".[fit,benchmark]"
    python scripts/fit_hearing.py scorers report
    python scripts/fit_hearing.py all --speech FOLDER

The first command needs only the committed rows. docs/recognition.md describes each step.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
from benchmark import table
from benchmarks.kokoro import clips_folder
from hearing import corpus, ear, labels, pronunciation, rows, scorer, vosk_rows, whisper_rows

from voicegame.language.locale import languages, load_locale
from voicegame.models import store
from voicegame.recognition.scorer import Scorer
from voicegame.recognition.vosk import engine as vosk
from voicegame.recognition.whisper import engine as whisper
from voicegame.recognition.whisper.model import ADAPTATION, Model
from voicegame.recognition.whisper.phones import LAYERS

_WORK = clips_folder() / "corpus"
_MODEL = "whisper-base"


def _corpus(arguments: argparse.Namespace) -> None:
    for part in arguments.parts:
        corpus.write(part, arguments.speech, _WORK)


def _pronunciation(arguments: argparse.Namespace) -> None:
    for locale in map(load_locale, arguments.languages):
        target = locale.file("whisper.toml").with_name("pronunciation.npz")
        np.savez_compressed(target, allow_pickle=False, **pronunciation.fit(locale))


def _ear(arguments: argparse.Namespace) -> None:
    rooms = corpus.rooms_of("ear", arguments.speech, np.random.default_rng(0))
    ear.adapt(store.ensure(_MODEL), _WORK / "ear", rooms, ADAPTATION, LAYERS)


def _hear(arguments: argparse.Namespace) -> None:
    model = Model(store.ensure(_MODEL))
    for part in (part for part in arguments.parts if part != "ear"):
        for code in arguments.languages:
            whisper_rows.hear(_WORK / part, code, model, Scorer.load(whisper.SCORER))


def _rows(arguments: argparse.Namespace) -> None:
    for part in (part for part in arguments.parts if part != "ear"):
        heard = whisper_rows.heard(_WORK / part)
        rows.write(rows.FOLDER / f"whisper-{part}.npz", *labels.labelled(heard))


def _vosk_rows(arguments: argparse.Namespace) -> None:
    heard = (
        each
        for code in languages()
        for each in vosk_rows.heard(load_locale(code), arguments.vosk / code)
    )
    rows.write(rows.FOLDER / "vosk-decision.npz", *labels.labelled(heard))


def _scorers(_: argparse.Namespace) -> None:
    for name, target in (("whisper", whisper.SCORER), ("vosk", vosk.SCORER)):
        fitted = scorer.fit(*rows.read(rows.FOLDER / f"{name}-decision.npz"))
        np.savez(target, allow_pickle=False, **fitted)


def _report(_: argparse.Namespace) -> None:
    (names, cases), fitted = (
        rows.read(rows.FOLDER / "whisper-test.npz"),
        Scorer.load(whisper.SCORER),
    )
    table(rows.COLUMNS, rows.report([rows.outcome(case, names, fitted) for case in cases]))


_STEPS: dict[str, Callable[[argparse.Namespace], None]] = {
    "corpus": _corpus,
    "pronunciation": _pronunciation,
    "ear": _ear,
    "hear": _hear,
    "rows": _rows,
    "scorers": _scorers,
    "report": _report,
}
_APART: dict[str, Callable[[argparse.Namespace], None]] = {
    "vosk-rows": _vosk_rows,
    "far-sets": lambda arguments: corpus.write_far_sets(arguments.sets, arguments.speech, _WORK),
}
_NEEDS = {
    "corpus": ["speech"],
    "ear": ["speech"],
    "vosk-rows": ["vosk"],
    "far-sets": ["speech", "sets"],
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("steps", nargs="+", choices=["all", *_STEPS, *_APART])
    parser.add_argument("--parts", nargs="+", choices=corpus.PARTS, default=corpus.PARTS)
    parser.add_argument("--languages", nargs="+", choices=languages(), default=languages())
    parser.add_argument("--speech", type=Path, help="the folder of real clips and noises")
    parser.add_argument("--vosk", type=Path, help="a folder with the models en and fr")
    parser.add_argument("--sets", type=Path, nargs="+", help="labelled sets to hear from afar")
    arguments = parser.parse_args()
    steps = [step for name in arguments.steps for step in (_STEPS if name == "all" else [name])]
    for step in steps:
        for option in _NEEDS.get(step, ()):
            if not getattr(arguments, option):
                parser.error(f"{step} needs --{option}")
    for step in steps:
        (_STEPS | _APART)[step](arguments)


if __name__ == "__main__":
    main()
