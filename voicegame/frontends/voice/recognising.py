"""Loads the recogniser for each language, and gets it ready for each question."""

from __future__ import annotations

from collections.abc import Callable

from voicegame.audio.detector import Detector, open_detector
from voicegame.dialogue.effects import Question
from voicegame.frontends.session import Post
from voicegame.frontends.signals import Notice, NoticeText
from voicegame.language.locale import Locale, load_locale
from voicegame.problem import Note, ProblemError
from voicegame.recognition.engines import WHISPER
from voicegame.recognition.listener import Listener, Run
from voicegame.recognition.recogniser import Recogniser

Load = Callable[[Locale, Callable[[str], None]], Recogniser]
"""Gives a language's recogniser, and tells the adult if it is not the one that was wanted."""


class Recognising:
    """All its methods run on the lane of recognition, and may take seconds."""

    def __init__(
        self,
        load: Load,
        run: Run,
        post: Post,
        works: Callable[[bool], None],
    ) -> None:
        self._load, self._run, self._post, self._works = load, run, post, works
        self._detector: Detector | None = None
        self._language: str | None = None
        self._listener: Listener | None = None
        self._reported: set[str] = set()

    def listener_for(self, question: Question) -> Listener | None:
        if (language := question.grammar.language) != self._language:
            self._detector = self._detector or open_detector()
            self._language, self._listener = language, None
            try:
                recogniser = self._load(
                    load_locale(language), lambda text: self._post(NoticeText(text))
                )
                is_slow = recogniser.name == WHISPER
                self._listener = Listener(recogniser, self._detector, self._run, head_start=is_slow)
            except ProblemError as problem:
                self._post(Notice(problem))
            self._works(self._listener is not None)
        if self._listener:
            self._report_unknown(self._listener.recogniser, question)
        return self._listener

    def _report_unknown(self, recogniser: Recogniser, question: Question) -> None:
        if names := [n for n in recogniser.unknown(question.grammar) if n not in self._reported]:
            self._reported.update(names)
            engine = recogniser.name.title()
            self._post(Notice(Note("sound-unknown-terms", engine=engine, names=", ".join(names))))
