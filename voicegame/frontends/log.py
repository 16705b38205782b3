"""`--log`: JSON Lines, flushed as things happen. It never holds a free transcript."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from voicegame.dialogue.effects import Effect, Line, Question, Record
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Listening, Notice, NoticeText, Reached, Signal
from voicegame.language.locale import Locale
from voicegame.storage.files import write_problem


class LogFrontend:
    """A log that can no longer be written is reported, and the game goes on without it."""

    paces = False

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._file = path.open("w", encoding="utf-8", errors="replace")
        except OSError as error:
            raise write_problem(path, error) from error

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._post = post

    def present(self, event: Effect | Signal) -> None:
        match event:
            case Reached(effect=Line(words=words, confidential=False)):
                self._write("said", {"text": words.written})
            case Reached(effect=Question() as question):
                options = [] if question.secret else [o.utterance for o in question.options]
                self._write("question", {"player": question.player, "options": options})
            case Listening(open=True):
                self._write("listening", {})
            case NoticeText(text=text):
                self._write("notice", {"text": text})
            case Record():
                self._write(event.event, event.details)

    def _write(self, event: str, details: dict[str, object]) -> None:
        if self._file.closed:
            return
        entry = {"event": event, "time": round(time.time(), 3), **details}
        try:
            print(json.dumps(entry, ensure_ascii=False), file=self._file, flush=True)
        except OSError as error:
            self.close()
            self._post(Notice(write_problem(self._path, error)))

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
