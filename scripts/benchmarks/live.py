"""How long a child waits, and what listening costs, through a virtual microphone and speaker.

It needs Linux and PulseAudio. The real `voicegame` runs in another process with its default voice,
and hears its own echo. The times are taken from the sound itself: what goes into the microphone,
and what comes out of the speaker.
"""

from __future__ import annotations

import os
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE, Samples, resample, silence
from voicegame.language.locale import languages, load_locale
from voicegame.recognition.engines import WHISPER
from voicegame.storage.files import Format
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import open_voice

from . import kokoro
from .spoken_game import YES_OR_NO, SpokenGame
from .synthetic import speak
from .virtual_sound import PROMPT, RELAXED, Recording, VirtualSound, wait_for

COLUMNS = (
    "Language",
    "Voice",
    "Requests answered",
    "Median wait, ms",
    "95th percentile, ms",
    "Voice drops, ms: median, longest",
    "Second start to first word, s",
    "Processor while waiting; with a prompt client on the microphone",
    "All processes, MB",
)
MEMORY_COLUMNS = ("Turn", "All processes, MB")

_GAME = ("play", "universes", "--players", "Sam", "--seed", "1", "--engine", WHISPER)
_NEEDS_LINUX = "This part needs Linux."
_INPUT = "microphone"
_REQUESTS = 30
_INTERRUPTIONS = 8
_STARTS = 4
_THINKING_SECONDS = 1.0
_IDLE_SECONDS = 7
_ROOM_NOISE = 0.003
_ABOVE_DUCKED = 0.12


class Player:
    """Skips the game's lines with a key, and asks for the card that it has asked for least."""

    def __init__(self, game: SpokenGame, keys: int) -> None:
        self.game, self._keys = game, keys
        self._said: list[str] = []

    def press(self, keys: str) -> None:
        os.write(self._keys, keys.encode())

    def next_request(self) -> str:
        """Any question that is not for a card is left to the game."""
        locale = self.game.locale
        yes_or_no = [locale.phrase(answer) for answer in YES_OR_NO]
        while True:
            self.press(" ")
            options = self.game.question()
            if options is None:
                self.game.question()
                self.press(f"{yes_or_no[0]}\r")
            elif "," in options[0]:
                self._said.append(min(options, key=self._said.count))
                return self._said[-1]
            else:
                self.press(f"{locale.phrase('choose')}\r")
            self.game.next("heard")

    def sound_of(self, text: str) -> Samples:
        speech = kokoro.speak(text, self.game.locale.code, speed=1.2, pitch=1.2)
        return resample(speech * np.float32(0.5 / np.abs(speech).max()), SAMPLE_RATE, PLAY_RATE)

    @property
    def processes(self) -> list[psutil.Process]:
        main = psutil.Process(self.game.process.pid)
        return [main, *main.children(recursive=True)]

    @property
    def megabytes(self) -> float:
        """Proportional set sizes, which count a shared library once."""
        if sys.platform != "linux":
            raise SystemExit(_NEEDS_LINUX)
        return sum(each.memory_full_info().pss for each in self.processes) / 1e6


@contextmanager
def _playing(sound: VirtualSound, folder: Path, language: str) -> Iterator[Player]:
    if not (path := folder / "home/settings.json").exists():
        Format(Settings).update(path, lambda _: Settings(answer_friends=False), print)
    if sys.platform != "linux":
        raise SystemExit(_NEEDS_LINUX)
    keys, keyboard = os.openpty()
    try:
        with SpokenGame(sound, folder, language, *_GAME, keyboard=keyboard) as game:
            yield Player(game, keys)
    finally:
        os.close(keys)
        os.close(keyboard)


def _first_sound(speaker: Recording, since: float) -> float:
    return wait_for(lambda: speaker.loud_times(since), "the game to speak")[0]


def _starts(sound: VirtualSound, speaker: Recording, folder: Path, language: str) -> list[float]:
    """The first fills the cache, and is left out."""
    seconds = []
    for _ in range(_STARTS):
        began = time.monotonic()
        with _playing(sound, folder, language):
            seconds.append(_first_sound(speaker, began) - began)
            time.sleep(1)
        time.sleep(0.5)  # The speaker still holds a little of that game.
    return seconds[1:]


def _drops(player: Player, speaker: Recording, microphone: Recording) -> Iterator[float]:
    """From the child's first sound to the last of the game's at full volume. It needs no echo."""
    game = player.game
    game.question()
    for number in range(_INTERRUPTIONS):
        speech = player.sound_of(game.locale.phrase("rules"))
        player.press(f"{game.locale.phrase('rules')}\r")
        game.next("heard")
        time.sleep(1 + number / 7)
        began = time.monotonic()
        game.sound.say(np.concatenate([speech, silence(0.1)]))
        start = microphone.loud_times(began)[0]
        loud = [at - start for at in speaker.loud_times(start, _ABOVE_DUCKED) if at < start + 0.6]
        # The game may have been between two sentences.
        yield from loud[-1:]
        time.sleep(1)
        game.catch_up()


def _waits(player: Player, speaker: Recording, microphone: Recording) -> Iterator[float]:
    """From the end of a request to the first word of the answer, whether that is right or not."""
    game = player.game
    for _ in range(_REQUESTS):
        speech = player.sound_of(player.next_request())
        time.sleep(_THINKING_SECONDS)
        began = time.monotonic()
        game.sound.say(speech)
        if game.next("heard")["decision"] != "reject":
            answered = _first_sound(speaker, began)
            yield answered - max(at for at in microphone.loud_times(began) if at < answered)


def _idle_share(player: Player, latency: int) -> float:
    """Of one core, for the game and all its workers."""
    player.next_request()
    room = np.random.default_rng(0).normal(0, _ROOM_NOISE, 2 * _IDLE_SECONDS * PLAY_RATE)
    say = partial(player.game.sound.say, room.astype(np.float32), latency=latency)
    noise = threading.Thread(target=say)
    noise.start()
    time.sleep(_IDLE_SECONDS - 1)  # The likely answers are being rendered.
    processes = player.processes
    for process in processes:
        process.cpu_percent()
    time.sleep(_IDLE_SECONDS)
    share = sum(process.cpu_percent() for process in processes) / 100
    noise.join()
    return share


def row(language: str) -> list[str]:
    with open_voice(load_locale(language)) as voice:
        name = "Piper" if voice.is_natural else "system"
    with (
        tempfile.TemporaryDirectory() as folder,
        VirtualSound() as sound,
        sound.record() as speaker,
    ):
        starts = _starts(sound, speaker, Path(folder), language)
        with _playing(sound, Path(folder), language) as player, sound.record(_INPUT) as microphone:
            drops = [1000 * drop for drop in _drops(player, speaker, microphone)]
        sound.loop_back()
        with _playing(sound, Path(folder), language) as player:
            player.game.question()
            player.press(f"{player.game.locale.phrase('repeat')}\r")
            player.game.next("heard")
            with sound.record(_INPUT) as microphone:
                waits = [1000 * wait for wait in _waits(player, speaker, microphone)]
            idle = [f"{_idle_share(player, RELAXED):.1%}"]
            player.press(f"{player.game.locale.phrase('repeat')}\r")
            player.game.next("heard")
            idle.append(f"{_idle_share(player, PROMPT):.1%}")
            megabytes = player.megabytes
    return [
        language,
        name,
        f"{len(waits)} of {_REQUESTS}",
        *(f"{wait:.0f}" for wait in np.percentile(waits, (50, 95))),
        f"{statistics.median(drops):.0f}, {max(drops):.0f}",
        f"{statistics.median(starts):.2f}",
        "; ".join(idle),
        f"{megabytes:.0f}",
    ]


def rows() -> Iterator[list[str]]:
    return map(row, languages())


def memory_rows(turns: int = 1000) -> Iterator[list[str]]:
    """Game after game in English, where espeak names a card at each turn. It takes 45 minutes."""
    with tempfile.TemporaryDirectory() as folder, VirtualSound() as sound:
        sound.loop_back()
        with _playing(sound, Path(folder), "en") as player:
            player.game.question()
            player.press("repeat\r")
            player.game.next("heard")
            for turn in range(1, turns + 1):
                card = player.next_request().partition(" for ")[2]
                speech = resample(
                    speak(player.game.locale, card, "m3", 150), SAMPLE_RATE, PLAY_RATE
                )
                player.game.sound.say(np.concatenate([silence(0.2), speech]))
                player.game.next("heard", "question")
                if turn % (turns // 10) == 0:
                    yield [str(turn), f"{player.megabytes:.0f}"]
