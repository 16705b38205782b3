"""Joins the screen and the keys, or the piped lines, to a session."""

from __future__ import annotations

import signal
import threading
from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TextIO

from voicegame.dialogue.effects import Effect, End, Line, Question
from voicegame.dialogue.inputs import Input, Typed
from voicegame.frontends.session import Post
from voicegame.frontends.signals import (
    Busy,
    Hearing,
    Hush,
    Notice,
    NoticeText,
    PushToTalk,
    Quit,
    Reached,
    Signal,
    Voiced,
)
from voicegame.frontends.terminal.access import Access
from voicegame.frontends.terminal.captions import Captions
from voicegame.frontends.terminal.choices import Action
from voicegame.frontends.terminal.controls import ALONE, Controls
from voicegame.frontends.terminal.piped import PipedLines
from voicegame.frontends.terminal.process import quit_for
from voicegame.frontends.terminal.screen import Screen
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words
from voicegame.problem import ProblemError
from voicegame.storage.settings import SettingsChange

if TYPE_CHECKING:
    from voicegame.frontends.terminal.keyboard import Keyboard

RECOVERY_SECONDS = 30.0
"""How long a game with no other input waits for a microphone that it has lost."""

_HISTORY_KEYS = {"pageup": 1, "pagedown": -1}


class TerminalFrontend:
    """Keys come on one thread and effects on another, so one lock guards it all."""

    paces = False

    def __init__(self, source: TextIO, output: TextIO, errors: TextIO, access: Access) -> None:
        self._source = source
        self._access = access
        self._screen = Screen(output, self._leave)
        shared = output.isatty() and errors.isatty()
        self._errors = self._screen if shared else Screen(errors, self._leave)
        self._lock = threading.RLock()
        self._keyboard: Keyboard | None = None
        self._lines: PipedLines | None = None
        self._question: Question | None = None
        self._controls: Controls | None = None
        self._last_wait: threading.Timer | None = None
        self._waiting_keys: deque[str] = deque()
        self._push_to_talk = access.push_to_talk
        self.hearing = True
        self._has_heard = self._reached = self._input_ended = self._by_key = False

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        self._post, self._locale = post, locale
        self._captions = Captions(self._screen, post, self._access)
        with self._lock:
            if self._source.isatty() and not self._access.text:
                self._captions.mention(locale().text(self._welcome()))
            else:
                self._lines = PipedLines(self._source, self._on_line, self._on_end)

    def present(self, event: Effect | Signal) -> None:
        with self._lock:
            match event:
                case Question():
                    self._captions.end_passage()
                    self._open(event)
                case End():
                    self._captions.end_passage()
                case Line():
                    self._captions.expect(event)
                case Reached(effect=Line() as line):
                    self._captions.reach(line)
                case Reached(effect=question) if question is self._question:
                    self._reached = True
                    self._await_answer()
                case NoticeText(text=text):
                    self._errors.line(text)
                case Voiced(on=on):
                    self._captions.voiced = on
                    self._captions.end_passage()
                case Hearing(on=on):
                    self.hearing = on
                    self._has_heard |= on
                    self._await_answer()

    def close(self) -> None:
        if self._keyboard:
            self._keyboard.close()
        with self._lock:
            self._question = None
            self._stop_waiting()
            self._screen.end_draft()

    def act(self, action: Action) -> None:
        if isinstance(action, Input):
            # Keys that come before the next question are kept for it.
            self._question = None
            self._by_key = True
        self._post(action)

    def point_out(self, words: Words) -> None:
        self._captions.point_out(words)

    def read_out(self, lines: Sequence[str]) -> None:
        self._captions.read_out([Words.plain(line) for line in lines])

    def show_draft(self, text: str, *, done: bool = False) -> None:
        self._screen.draft(text)
        if done:
            self._screen.end_draft()

    @property
    def _needs_talk_key(self) -> bool:
        return self._push_to_talk or not self._access.speaks

    def _welcome(self) -> str:
        if self._access.switches:
            return "keys-welcome-switches"
        return "keys-welcome-talk-key" if self._needs_talk_key else "keys-welcome"

    def _open(self, question: Question) -> None:
        if self._question is not None:
            self._by_key = False
        self._question, self._reached = question, False
        if self._lines:
            self._lines.want()
            return
        if self._keyboard is None:
            # Not before: this import is slow, and the greeting is on its way by now.
            from voicegame.frontends.terminal.keyboard import Keyboard

            self._keyboard = Keyboard(self._source, self._on_key, self._leave)
        draft = self._controls.draft if self._controls else None
        talk_key = self._needs_talk_key and self.hearing
        self._controls = Controls(question, self._locale(), self, self._access.switches, talk_key)
        self._controls.draft = draft
        if question.wait is not None and self._by_key:
            self._post(Busy())
        self._use_keys()

    def _await_answer(self) -> None:
        """The game has said all that it had to. Is anything left that could answer?"""
        self._stop_waiting()
        if self._question is None or not self._reached:
            return
        listens = self.hearing and not self._needs_talk_key
        on_its_own = not listens and not self._access.page
        if self._input_ended and on_its_own:
            may_come_back = self._has_heard and not self._needs_talk_key
            self._last_wait = threading.Timer(RECOVERY_SECONDS * may_come_back, self._leave)
            self._last_wait.start()
        elif self._keyboard and self._question.wait is not None and (self._by_key or on_its_own):
            self.point_out(self._locale().words("keys-enter-goes-on"))

    def _stop_waiting(self) -> None:
        if self._last_wait:
            self._last_wait.cancel()

    def _on_key(self, key: str) -> None:
        if key == "c-c":
            self._post(quit_for(signal.SIGINT))
            return
        if key != ALONE:
            self._post(Hush())
            self._post(Busy())
        with self._lock:
            self._waiting_keys.append(key)
            self._use_keys()

    def _use_keys(self) -> None:
        while self._waiting_keys and self._question and self._controls:
            key = self._waiting_keys.popleft()
            if key != ALONE:
                self._captions.catch_up()
            if key == "c-d":
                self._leave()
            elif self._controls.is_paused:
                self._controls.press(key)
            elif key in _HISTORY_KEYS:
                words = self._captions.recall(_HISTORY_KEYS[key])
                self._captions.read_out([words or self._locale().words("keys-history-end")])
            elif key == "c-t" and self._access.speaks:
                self._switch_talk_key()
            else:
                self._controls.press(key)

    def _switch_talk_key(self) -> None:
        self._push_to_talk = on = not self._push_to_talk
        self._post(PushToTalk(on))
        self._captions.read_out([self._locale().words("keys-talk-on" if on else "keys-talk-off")])
        try:
            SettingsChange({"push_to_talk": on}).store(lambda problem: self._post(Notice(problem)))
        except ProblemError as problem:
            self._post(Notice(problem))

    def _on_line(self, line: str) -> bool:
        with self._lock:
            if question := self._question:
                self.act(Typed(question.id, line))
            return question is not None

    def _on_end(self) -> None:
        with self._lock:
            self._input_ended = True
            self._await_answer()

    def _leave(self) -> None:
        self._post(Quit())
