"""A real `voicegame` process on virtual devices, and a synthetic player who follows its log."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.audio.samples import Samples, silence
from voicegame.language.locale import languages, load_locale
from voicegame.storage.files import Format
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import open_voice

from .virtual_sound import PATIENCE, VirtualSound, wait_for

Event = dict[str, Any]

FASTEST = 4
CLEAR_SPEED = 0.8
YES_OR_NO = ("yes", "no")
_LINES_HEARD_OUT = 2


def system_voices() -> dict[str, str]:
    return {code: load_locale(code).table("voice")["voices"][0] for code in languages()}


def use_light_voices(home: Path, pace: int = 0) -> None:
    """Settings that keep the game off Piper, which would take most of a test's time."""
    settings = Settings(pace=pace, voices=system_voices())
    Format(Settings).update(home / "settings.json", lambda _: settings, print)


class SpokenGame:
    """`voicegame ARGUMENTS --lang LANGUAGE --log …`, with its home and output in a folder."""

    def __init__(
        self,
        sound: VirtualSound,
        folder: Path,
        language: str,
        *arguments: str,
        pace: int = FASTEST,
        wrapper: Sequence[str] = (),
        environment: Mapping[str, str] | None = None,
        keyboard: int = subprocess.PIPE,
    ) -> None:
        self.sound = sound
        self.locale = load_locale(language)
        self.voice = open_voice(self.locale)
        self._log = folder / "log.jsonl"
        self._output = folder / "output.txt"
        self._events: list[Event] = []
        self._read = self._seen = self.utterances = self.lines_typed = 0
        home = folder / "home"
        self._log.unlink(missing_ok=True)
        if not (home / "settings.json").exists():
            use_light_voices(home, pace)
        command = [*wrapper, sys.executable, "-m", "voicegame", *arguments]
        variables = os.environ | sound.environment | {"VOICEGAME_HOME": str(home)}
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                [*command, "--lang", language, "--log", str(self._log)],
                env=variables | dict(environment or {}),
                stdin=keyboard,
                stdout=output,
                stderr=output,
            )

    def __enter__(self) -> SpokenGame:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.process.kill()
        self.process.communicate()
        self.voice.close()
        if failure:
            print(*self.events(), self.output, sep="\n")

    @property
    def output(self) -> str:
        return self._output.read_text(encoding="utf-8")

    def events(self, *kinds: str) -> list[Event]:
        """The log so far, or only some kinds of event."""
        with contextlib.suppress(FileNotFoundError), self._log.open("rb") as file:
            file.seek(self._read)
            for line in file.read().split(b"\n")[:-1]:
                self._read += len(line) + 1
                self._events.append(json.loads(line))
        return [event for event in self._events if not kinds or event["event"] in kinds]

    def catch_up(self) -> None:
        """Wait no more for what has already happened."""
        self._seen = len(self.events())

    def next(self, *kinds: str) -> Event:
        """Wait for the next event of one of these kinds, after the last one waited for."""

        def found() -> Event | None:
            ended = self.process.poll() is not None
            for place, event in enumerate(self.events()[self._seen :], self._seen):
                if event["event"] in kinds:
                    self._seen = place + 1
                    return event
            assert not ended, f"The game ended before {kinds}"
            return None

        return wait_for(found, kinds)

    def question(self) -> list[str] | None:
        """Wait until the microphone opens, and give the options. None once the game is over."""
        if self.next("listening", "game_over")["event"] == "game_over":
            return None
        asked = [e for e in self.events()[: self._seen] if e["event"] == "question"]
        return list(asked[-1]["options"])

    def render(self, *parts: str | float, speed: float = CLEAR_SPEED) -> Samples:
        """Words to speak and seconds to pause, as one sound."""
        return np.concatenate(
            [self.voice.render(p, speed=speed) if isinstance(p, str) else silence(p) for p in parts]
        )

    def say(self, *parts: str | float, speed: float = CLEAR_SPEED) -> None:
        self.sound.say(self.render(*parts, speed=speed))

    def type(self, line: str) -> None:
        assert self.process.stdin
        self.lines_typed += 1
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    def play(self, limit: int = 80, *, interrupts: bool = False) -> None:
        """Answer every question aloud with one of its options, until the game is over.

        A player who interrupts also says "choose for me" over the lines that lead to a question.
        """
        yes_or_no = [self.locale.phrase(answer) for answer in YES_OR_NO]
        said: list[str] = []
        while (options := self.question()) is not None:
            assert len(said) < limit, "The game does not end"
            if options == yes_or_no and not self._was_understood():
                # By key, since a "no" that is misheard too could end the game.
                self.type(yes_or_no[1])
                continue
            said.append(options[0] if options == yes_or_no else min(options, key=said.count))
            # A player who was misheard does not say it in just the same way again.
            self._speak(said[-1], speed=(0.9, 0.8, 0.7)[len(said) % 3])
            if interrupts:
                self._interrupt()

    def _was_understood(self) -> bool:
        """Whether the game asks about an answer, and not about a command that it imagined."""
        heard = [each for each in self.events("heard") if each.get("intent") not in YES_OR_NO]
        meanings = [each for each in heard if each.get("intent") or each.get("remark")]
        return all(each.get("slots") or each.get("intent") == "choose" for each in meanings[-1:])

    def _speak(self, text: str, speed: float) -> None:
        self.utterances += 1
        self.say(0.2, text, speed=speed)

    def _interrupt(self) -> None:
        seen = self._seen
        for _ in range(_LINES_HEARD_OUT):
            if self.next("said", "listening", "game_over")["event"] != "said":
                break
        else:
            self._speak(self.locale.phrase("choose"), CLEAR_SPEED)
        self._seen = seen

    def talk_over_the_rules(self, tries: int = 5) -> None:
        """Ask for a card until that is heard early: a stutter has the game learn its echo again."""
        for _ in range(tries):
            options = self.question()
            assert options, "The game is over"
            self.type(self.locale.phrase("rules"))
            for kind in ("heard", "said", "said"):
                self.next(kind)
            self._speak(options[0], CLEAR_SPEED)
            if self.next("heard", "listening")["event"] == "heard":
                return
            self.type(self.locale.phrase("repeat"))
            self.next("heard")

    def early_answers(self) -> list[Event]:
        """What was understood before the game had finished speaking."""
        events = itertools.pairwise(self.events("heard", "listening"))
        return [now for before, now in events if before["event"] == now["event"] == "heard"]

    def leave(self) -> int:
        """Decline to play again, and give the exit status."""
        for word in ("goodbye", "yes"):
            self.type(self.locale.phrase(word))
        return self.wait()

    def wait(self) -> int:
        """The exit status."""
        return self.process.wait(PATIENCE)
