"""Talking with an adult in whole plain lines, which suit a screen reader."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TextIO

from voicegame.admin.checkup import Findings, Loudness, Pause
from voicegame.language.locale import Locale
from voicegame.problem import Note, ProblemError


class Console:
    """Questions are asked only on a terminal. Enter alone always leaves things as they are."""

    def __init__(self, locale: Locale, keyboard: TextIO, screen: TextIO) -> None:
        self.locale = locale
        self.can_ask = keyboard.isatty() and screen.isatty()
        self._keyboard = keyboard
        self._screen = screen

    def write(self, text: str) -> None:
        print(text, file=self._screen, flush=True)

    def tell(self, message: str, **values: str | int) -> None:
        self.write(self.locale.text(message, **values))

    def explain(self, problem: Note) -> None:
        self.tell(problem.message, **problem.values)

    def report(self, findings: Findings) -> None:
        for note in (each for each in findings if not isinstance(each, Loudness)):
            if isinstance(note, ProblemError):
                self.tell("doctor-fault", fault=self.locale.text(note.message, **note.values))
            elif not isinstance(note, Pause):
                self.explain(note)
            elif self.can_ask:
                # By the time of Enter, a screen reader has finished speaking.
                self.explain(note)
                self._keyboard.readline()

    def choose(self, question: str, labels: Sequence[str]) -> int | None:
        """The index of the label chosen."""
        numbers = {str(index + 1): index for index in range(len(labels))}
        self.tell(question)
        for number, label in zip(numbers, labels, strict=True):
            self.write(f"{number}. {label}")
        while True:
            self.tell("doctor-type-number", last=len(labels))
            answer = self._keyboard.readline().strip(" .\r\n")
            if not answer or answer in numbers:
                return numbers.get(answer)
