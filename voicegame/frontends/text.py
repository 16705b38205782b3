"""`--text`: typed lines in, plain lines out, one line read for each question."""

from __future__ import annotations

from collections.abc import Callable
from typing import TextIO

from voicegame.dialogue.effects import Effect, Line, Question
from voicegame.dialogue.inputs import Typed
from voicegame.frontends.session import Post
from voicegame.frontends.signals import NoticeText, Quit, Reached, Signal
from voicegame.language.locale import Locale


class TextFrontend:
    """It waits for each line on the session's own thread, as nothing else can happen meanwhile."""

    paces = False

    def __init__(self, source: TextIO, output: TextIO, errors: TextIO) -> None:
        self._source = source
        self._output = output
        self._errors = errors

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._post = post

    def present(self, event: Effect | Signal) -> None:
        if isinstance(event, Line):
            print(event.words.written, file=self._output, flush=True)
        elif isinstance(event, NoticeText):
            print(event.text, file=self._errors, flush=True)
        elif isinstance(event, Reached) and isinstance(event.effect, Question):
            typed = self._source.readline()
            self._post(Typed(event.effect.id, typed.strip()) if typed else Quit())

    def close(self) -> None:
        """The streams belong to the caller."""
