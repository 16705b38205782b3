"""How long a child waits, and what listening costs, through a virtual microphone and speaker.

    python -m scripts.benchmarks.live [--seconds 60] [--engine whisper] [--natural]

It needs PulseAudio. The real `voicegame` runs in another process, and the times are taken from
the sound itself: what goes into the microphone, and what comes out of the speaker.
"""

from __future__ import annotations

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import psutil

from tests.support.sound import Recording, VirtualSound, wait_for
from tests.support.spoken import SpokenGame
from voicegame.language.locale import languages
from voicegame.speech.clips import PLAY_RATE
from voicegame.speech.engines import ENGINES, WHISPER
from voicegame.storage.files import Format
from voicegame.storage.settings import Settings

_STARTS = 3
_IDLE_SECONDS = 7
_ROOM_NOISE = 0.003


@dataclass
class Figures:
    """Times are in seconds."""

    answers: list[float] = field(default_factory=list)
    """From the end of a whole request to the first sound of the answer, right or not."""
    unanswered: int = 0
    """Requests that were taken for stray talk, and so have no time."""
    starts: list[float] = field(default_factory=list)
    idle_share: float = 0.0
    """Of one core, for the game and all its workers."""


def measure(language: str, seconds: float, engine: str = WHISPER, natural: bool = False) -> Figures:
    """Start the game a few times, then put requests to it for some seconds."""
    figures = Figures()
    with VirtualSound() as sound, sound.record() as speaker:
        for start in range(_STARTS):
            with _game(sound, language, engine, natural) as (game, keys, began):
                figures.starts.append(_first_sound(speaker, began) - began)
                if start == _STARTS - 1:
                    _put_requests(game, keys, speaker, seconds, figures)
                    figures.idle_share = _idle_share(game, keys)
            time.sleep(0.5)  # The speaker still holds a little of that game.
    return figures


@contextmanager
def _game(
    sound: VirtualSound, language: str, engine: str, natural: bool
) -> Iterator[tuple[SpokenGame, int, float]]:
    """A full game, the terminal's end of its keyboard, and when it was started."""
    arguments = ("play", "universes", "--players", "Sam", "--seed", "1", "--engine", engine)
    keys, keyboard = os.openpty()
    try:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            if natural:
                Format(Settings, version=1).write(folder / "home" / "settings.json", Settings())
            began = time.monotonic()
            with SpokenGame(sound, folder, language, *arguments, pace=0, keyboard=keyboard) as game:
                yield game, keys, began
    finally:
        os.close(keys)
        os.close(keyboard)


def _first_sound(speaker: Recording, since: float) -> float:
    return wait_for(lambda: speaker.loud_times(since), "the game to speak")[0]


def _skip_to_question(game: SpokenGame, keys: int) -> list[str]:
    os.write(keys, b" ")
    options = game.question()
    if options is None:
        raise SystemExit("The game ended before the benchmark did: give it fewer --seconds.")
    return options


def _put_requests(
    game: SpokenGame, keys: int, speaker: Recording, seconds: float, figures: Figures
) -> None:
    yes_or_no = [game.locale.phrase("yes"), game.locale.phrase("no")]
    said: list[str] = []
    time.sleep(1)  # The keyboard is not read until the greeting has begun.
    deadline = time.monotonic() + seconds
    with game.sound.record("microphone") as microphone:
        while time.monotonic() < deadline:
            options = _skip_to_question(game, keys)
            if options == yes_or_no:
                os.write(keys, f"{game.locale.phrase('choose')}\r".encode())
                game.next("heard")
                continue
            said.append(min(options, key=said.count))
            began = time.monotonic()
            game.say(said[-1], 0.1)
            if game.next("heard")["decision"] == "reject":
                figures.unanswered += 1
                continue
            ended = microphone.loud_times(began)[-1]
            figures.answers.append(_first_sound(speaker, began + 0.5) - ended)


def _idle_share(game: SpokenGame, keys: int) -> float:
    _skip_to_question(game, keys)
    room = np.random.default_rng(0).normal(0, _ROOM_NOISE, _IDLE_SECONDS * PLAY_RATE)
    time.sleep(2)  # The likely answers are being rendered.
    main = psutil.Process(game.process.pid)
    processes = [main, *main.children(recursive=True)]
    for process in processes:
        process.cpu_percent()
    game.sound.say(room.astype(np.float32))
    return sum(process.cpu_percent() for process in processes) / 100


def report(seconds: float = 60, engine: str = WHISPER, natural: bool = False) -> None:
    """Print a table with a row for each language."""
    print(
        "| Language | Requests timed | Not answered | Answer, median | Answer, 95th percentile "
        "| Start to first word, median | Processor while waiting |"
    )
    print("|---" * 7 + "|")
    for language in languages():
        figures = measure(language, seconds, engine, natural)
        waits = [
            f"{1000 * np.percentile(figures.answers, p):.0f} ms"
            for p in (50, 95)
            if figures.answers
        ]
        cells = [language, len(figures.answers), figures.unanswered, *(waits or ["none"] * 2)]
        cells += [f"{statistics.median(figures.starts):.2f} s", f"{figures.idle_share:.1%}"]
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the game through virtual sound devices.")
    parser.add_argument("--seconds", type=float, default=60, help="of requests, in each language")
    parser.add_argument("--engine", choices=ENGINES, default=WHISPER)
    parser.add_argument("--natural", action="store_true", help="let the game speak with Piper")
    report(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
