"""Every command and page that takes a deck, at the limit of 2,000 cards.

    python -m scripts.benchmarks.big_decks [SHAPE...]

It prints each one's processor time and peak memory, and fails if one fails or passes a cap.
It needs Linux or macOS.
"""

from __future__ import annotations

import csv
import io
import itertools
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

MOST_SECONDS, MOST_MEGABYTES = 30, 600
CARDS = 2000
SHAPES = ("fours", "one-universe", "fullest")
"""Universes of four; a single universe; and long names, 20 aliases and a photograph for each."""

_PAGES = ("deck", "card", "print-deck", "play", "change-card", "add-words")
_ANSWERS = "the poli\nI don't know\nwhat are my cards\nhelp\nchoose for me\nyes\n" * 10


def write_deck(folder: Path, shape: str) -> Path:
    from PIL import Image

    syllables = [c + v for c in "bdfgklmnprstvz" for v in "aeiou"]
    chance = random.Random(0)
    words = ["".join(each) for each in itertools.product(syllables, repeat=3)]
    names = iter(chance.sample(words, 25 * CARDS))
    photograph = io.BytesIO()
    Image.effect_noise((400, 300), 40).resize((1600, 1200)).save(photograph, "JPEG", quality=30)
    rows = [["universe", "card", "picture", "aliases", "about"]]
    for number in range(CARDS):
        if number == 0 or (shape != "one-universe" and number % 4 == 0):
            universe = f"the {next(names)}"
        row = [universe, f"the {next(names)}" if number else "the poli", "", "", ""]
        if shape == "fullest":
            (folder / f"{number}.jpg").write_bytes(photograph.getvalue())
            row[1] += " of the long grass that grows by the river in the summer" * bool(number)
            row[2:] = [f"{number}.JPG", "|".join(itertools.islice(names, 20)), "It is soft. " * 24]
        rows.append(row)
    with (path := folder / "big.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def commands(deck: Path) -> Iterator[tuple[str, list[str]]]:
    game = ["-m", "voicegame", "--lang", "en"]
    typed = ["--text", "--players", "Sam", "--seed", "1", "--deck", str(deck)]
    yield "deck check", [*game, "deck", "check", str(deck)]
    yield "deck print", [*game, "deck", "print", str(deck), "--out", f"{deck.parent}.html"]
    for name in ("universes", "memory", "riddles", "team"):
        yield f"play {name}", [*game, "play", name, *typed]
    yield "resume", [*game, "resume", "--text"]
    yield "letters", [*game, "letters", *typed]
    for page in _PAGES:
        yield f"page: {page}", ["-m", "scripts.benchmarks.big_decks", "--page", page]


def visit(name: str) -> None:
    """One view or action of the adults' page, called as its server calls it."""
    from voicegame.decks import user_decks
    from voicegame.frontends.adults import decks, play
    from voicegame.frontends.adults.desk import Desk
    from voicegame.frontends.adults.visit import Visit
    from voicegame.language.locale import load_locale
    from voicegame.problem import ProblemError

    fields = {"deck": user_decks()[0].name, "card": "the poli", "name": "the poli"}
    fields |= {"universe": "the pond", "words": "the newt"}
    request = Visit(Desk(load_locale("en")), {key: [value] for key, value in fields.items()})
    try:
        {**decks.routes.views, **play.routes.views, **decks.routes.actions}[name](request)
    except ProblemError as problem:
        if (name, problem.message) != ("add-words", "deck-too-many-cards"):
            raise


def measure(arguments: list[str], home: Path) -> tuple[float, float, str]:
    """The seconds, the megabytes, and the last line of the output if the command failed."""
    with (home / "output").open("w+", encoding="utf-8") as output:
        process = subprocess.Popen(
            ["sh", "-c", f'ulimit -t {MOST_SECONDS}; exec "$@"', "sh", sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            env=os.environ | {"VOICEGAME_HOME": str(home)},
        )
        assert process.stdin
        with process.stdin as pipe:
            pipe.write(_ANSWERS.encode())
        if sys.platform == "win32":
            raise SystemExit(__doc__)
        _, status, usage = os.wait4(process.pid, 0)
        output.seek(0)
        failure = f"FAILED {output.read().strip()[-150:]!r}" if status else ""
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return usage.ru_utime + usage.ru_stime, megabytes, failure


def main() -> int:
    if sys.argv[1:2] == ["--page"]:
        visit(sys.argv[2])
        return 0
    failed = False
    for shape in sys.argv[1:] or SHAPES:
        with tempfile.TemporaryDirectory() as folder:
            (decks := Path(folder, "decks")).mkdir()
            for name, arguments in commands(write_deck(decks, shape)):
                seconds, megabytes, failure = measure(arguments, Path(folder))
                failed |= bool(failure) or megabytes > MOST_MEGABYTES
                print(
                    f"{shape:13}{name:18}{seconds:5.1f} s {megabytes:4.0f} MB", failure, flush=True
                )
    return failed


if __name__ == "__main__":
    sys.exit(main())
