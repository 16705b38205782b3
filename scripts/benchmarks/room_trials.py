"""The real voice front end in a simulated room, put one question after another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from voicegame.audio.samples import FRAME, FRAME_SECONDS, Samples
from voicegame.dialogue.effects import Earliest, Line, Question
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.frontends.session import Message
from voicegame.frontends.signals import Hush, Listening, Reached, Speaking
from voicegame.frontends.voice.simulation import Simulation
from voicegame.language.grammar import Decision, Grammar, Guess
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words
from voicegame.recognition.decision import NOTHING
from voicegame.recognition.recogniser import Recogniser
from voicegame.storage.settings import Settings

from .room_model import Room

_PATIENCE_SECONDS = 4.0
_AUDIBLE = 0.2
"""The share of a clip's loudest frame from which it counts as the child's sound."""


@dataclass(frozen=True)
class Outcome:
    """Times are in seconds of sound, which leaves out the recogniser's own work."""

    guess: Guess
    drop: float | None
    """From the child's first sound until the game's voice was lowered."""
    wait: float
    """From the child's last sound until the turn ended."""


class RoomTrials:
    """The room and what the game has learnt of it last from one question to the next."""

    def __init__(
        self, room: Room, recogniser: Recogniser, grammar: Grammar, settings: Settings | None = None
    ) -> None:
        self.room = room
        self.posted: list[tuple[float, Message]] = []
        self.simulation = Simulation(room, settings or Settings(), recogniser)
        self.frontend = self.simulation.frontend
        self._question = Question((), grammar, earliest=Earliest.AT_ONCE)
        self.lengths: dict[tuple[str, ...], float] = {}
        """The seconds that some lines take to say."""
        self.frontend.start(self._note, lambda: load_locale(grammar.language))

    def __enter__(self) -> RoomTrials:
        return self

    def __exit__(self, *_: object) -> None:
        self.frontend.close()

    def ask(self, lines: Sequence[str]) -> None:
        self._question = replace(self._question, id=self._question.id + 1)
        self.posted.clear()
        self.frontend.present(Hush())
        for line in lines:
            self.frontend.present(Line(Words.plain(line)))
        self.frontend.present(self._question)

    def run(self, seconds: float, until: type | Message | None = None) -> float | None:
        """Let time pass. Gives the moment of a message, or of a kind of one, if it comes."""
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.simulation.step()
            if until and (moment := self.when(until)) is not None:
                return moment
        return None

    def when(self, wanted: type | Message) -> float | None:
        return next((at for at, message in self.posted if wanted in (message, type(message))), None)

    def say_alone(self, lines: Sequence[str], *, moves: bool = False) -> float:
        """Ask with nobody answering. Gives the seconds until the last word was played."""
        began = self.simulation.seconds
        self.ask(lines)
        if moves:
            self.run(5)
            self.room.move()
        seconds = (self.run(120, Reached(self._question)) or np.inf) - began
        self.run(1.5)
        self.lengths[tuple(lines)] = min(seconds, self.lengths.get(tuple(lines), seconds))
        return seconds

    def answer(self, lines: Sequence[str], speech: Samples, early: float | None) -> Outcome:
        """The child begins some seconds before they hear the lines end, or else after the chime."""
        levels = np.sqrt(np.mean(speech[: len(speech) // FRAME * FRAME].reshape(-1, FRAME) ** 2, 1))
        first, *_, last = np.flatnonzero(levels > _AUDIBLE * levels.max()) * FRAME_SECONDS
        if early is None:
            self.ask(lines)
            self.run(60, Listening(True))
            self.run(0.5)
        else:
            length = self.lengths.get(tuple(lines)) or self.say_alone(lines)
            self.ask(lines)
            self.run(max(length + self.room.acoustics.delay - early - first, 0))
        self.posted.clear()
        began = self.simulation.seconds
        self.room.say(speech)
        guess, ended = self._first_guess(last + _PATIENCE_SECONDS)
        dropped = self.when(Speaking(True))
        while self.room.child_speaks:
            self.simulation.step()
        drop = None if dropped is None else dropped + FRAME_SECONDS - began - first
        return Outcome(guess, drop, ended - began - last - FRAME_SECONDS)

    def _first_guess(self, seconds: float) -> tuple[Guess, float]:
        """After talk that means nothing, the game listens on."""
        deadline = self.simulation.seconds + seconds
        while self.run(deadline - self.simulation.seconds, Heard):
            heard = next(message for _, message in self.posted if isinstance(message, Heard))
            if heard.guess.decision is not Decision.REJECT:
                return heard.guess, self.simulation.seconds
            self.ask(())
        return NOTHING, deadline

    def _note(self, message: Message) -> None:
        if not isinstance(message, Silence):
            self.posted.append((self.simulation.seconds, message))
