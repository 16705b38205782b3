"""How long a child waits, and what listening costs, through a virtual microphone and speaker.

It needs PulseAudio. The real `voicegame` runs in another process, and the times are taken from
the sound itself: what goes into the microphone, and what comes out of the speaker.
"""

from __future__ import annotations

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

from voicegame.audio.samples import PLAY_RATE
from voicegame.language.locale import languages, load_locale
from voicegame.recognition.engines import WHISPER
from voicegame.storage.files import Format
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import open_voice

from .spoken_game import SpokenGame
from .virtual_sound import Recording, VirtualSound, wait_for

COLUMNS = (
    "Language",
    "Voice",
    "Requests answered",
    "Median wait, ms",
    "95th percentile, ms",
    "Start to first word, s",
    "Processor while waiting",
    "All processes, MB",
)

_REQUEST_SECONDS = 120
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
    megabytes: float = 0.0
    """Their proportional set sizes, which count a shared library once."""


def measure(language: str, natural: bool) -> Figures:
    """Start the game a few times, then put requests to it for two minutes."""
    figures = Figures()
    with VirtualSound() as sound, sound.record() as speaker:
        for start in range(_STARTS):
            with _game(sound, language, natural) as (game, keys, began):
                figures.starts.append(_first_sound(speaker, began) - began)
                if start == _STARTS - 1:
                    _put_requests(game, keys, speaker, figures)
                    figures.idle_share = _idle_share(game, keys)
                    figures.megabytes = sum(p.memory_full_info().pss for p in _family(game)) / 1e6
            time.sleep(0.5)  # The speaker still holds a little of that game.
    return figures


@contextmanager
def _game(
    sound: VirtualSound, language: str, natural: bool
) -> Iterator[tuple[SpokenGame, int, float]]:
    """A full game, the terminal's end of its keyboard, and when it was started."""
    arguments = ("play", "universes", "--players", "Sam", "--seed", "1", "--engine", WHISPER)
    keys, keyboard = os.openpty()
    try:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            if natural:
                Format(Settings).update(folder / "home/settings.json", lambda _: Settings(), print)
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
        raise SystemExit("The game ended before the benchmark did.")
    return options


def _put_requests(game: SpokenGame, keys: int, speaker: Recording, figures: Figures) -> None:
    yes_or_no = [game.locale.phrase("yes"), game.locale.phrase("no")]
    said: list[str] = []
    time.sleep(1)  # The keyboard is not read until the greeting has begun.
    deadline = time.monotonic() + _REQUEST_SECONDS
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


def _family(game: SpokenGame) -> list[psutil.Process]:
    main = psutil.Process(game.process.pid)
    return [main, *main.children(recursive=True)]


def _idle_share(game: SpokenGame, keys: int) -> float:
    _skip_to_question(game, keys)
    room = np.random.default_rng(0).normal(0, _ROOM_NOISE, _IDLE_SECONDS * PLAY_RATE)
    time.sleep(2)  # The likely answers are being rendered.
    processes = _family(game)
    for process in processes:
        process.cpu_percent()
    game.sound.say(room.astype(np.float32))
    return sum(process.cpu_percent() for process in processes) / 100


def rows() -> Iterator[list[str]]:
    """Each language with the system's voice, and with Piper where that is installed."""
    for language in languages():
        with open_voice(load_locale(language)) as voice:
            choices = (False, True) if voice.is_natural else (False,)
        for natural in choices:
            figures = measure(language, natural)
            yield [
                language,
                "Piper" if natural else "system",
                f"{len(figures.answers)} of {len(figures.answers) + figures.unanswered}",
                *(f"{1000 * wait:.0f}" for wait in np.percentile(figures.answers, (50, 95))),
                f"{statistics.median(figures.starts):.2f}",
                f"{figures.idle_share:.1%}",
                f"{figures.megabytes:.0f}",
            ]
