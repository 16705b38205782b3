"""Append-only output: whole plain lines, which a screen reader says once each."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from voicegame.frontends.terminal.process import discard_output

# Controls, and the marks that reverse the direction of the text around them.
_UNSAFE_CATEGORIES = ("Cc", "Cs")
_UNSAFE_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def is_safe(character: str) -> bool:
    return (
        unicodedata.category(character) not in _UNSAFE_CATEGORIES
        and unicodedata.bidirectional(character) not in _UNSAFE_DIRECTIONS
    )


def plain(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    one_line = " ".join(text.replace("\t", " ").splitlines())
    return "".join(filter(is_safe, one_line))


class Screen:
    """Only the line being typed is ever rubbed out, a character at a time."""

    def __init__(self, output: TextIO, on_lost: Callable[[], None]) -> None:
        self._output = output
        self._on_lost = on_lost
        self._draft = ""
        self._held: list[str] | None = None

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """Write all that is printed meanwhile in one piece."""
        held = self._held = []
        try:
            yield
        finally:
            self._held = None
            self._write("".join(held))

    def line(self, text: str) -> None:
        """Print a message. A line that it interrupts goes on below it."""
        interrupted = "\n" if self._draft else ""
        self._write(f"{interrupted}{plain(text)}\n{self._draft}")

    def draft(self, text: str) -> None:
        """Show what has been typed so far."""
        from wcwidth import wcswidth  # Its tables would delay the greeting.

        kept = self._draft
        while not text.startswith(kept):
            kept = kept[:-1]
        self._write("\b \b" * wcswidth(self._draft[len(kept) :]) + text[len(kept) :])
        self._draft = text

    def end_draft(self) -> None:
        if self._draft:
            self._draft = ""
            self._write("\n")

    def _write(self, text: str) -> None:
        if self._held is not None:
            self._held.append(text)
            return
        try:
            self._output.write(text)
            self._output.flush()
        except OSError:
            # Python would fail on the same unwritten text as it exits.
            discard_output(self._output.fileno())
            self._on_lost()
