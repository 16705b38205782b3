"""The one loop: front ends feed a queue, and are shown what the conversation makes of it."""

from __future__ import annotations

import queue
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Protocol

from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.effects import Effect, End, Store
from voicegame.dialogue.inputs import Input
from voicegame.frontends.page_wording import for_a_page
from voicegame.frontends.signals import Hush, Notice, NoticeText, Quit, Reached, Signal, Tablets
from voicegame.language.locale import Locale
from voicegame.problem import Note, ProblemError

Message = Input | Signal | Notice | Quit
Post = Callable[[Message], None]
"""Safe to call from any thread."""

# Windows delivers Ctrl+C only between two waits.
_WAKE_SECONDS = 0.5


class Frontend(Protocol):
    """A way in and out. Its methods run on the session's thread and must not block."""

    @property
    def paces(self) -> bool:
        """True for the one front end that posts Reached for every effect, even once broken."""

    def start(self, post: Post, locale: Callable[[], Locale]) -> None:
        """Begin. The language can change in the menu, so it is asked for each time."""

    def present(self, event: Effect | Signal) -> None:
        """Take an effect as soon as it exists, or a signal."""

    def close(self) -> None:
        """Let go of devices, threads and the terminal."""


class Session:
    """Runs a conversation to its end."""

    def __init__(self, conversation: Conversation, frontends: Sequence[Frontend]) -> None:
        self._conversation = conversation
        self._frontends = frontends
        self._paced = any(frontend.paces for frontend in frontends)
        self._queue: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._storage_problems: set[str] = set()
        self._ended = False

    def post(self, message: Message) -> None:
        self._queue.put(message)

    def run(self) -> int:
        """Play until the last word has been said, and give the exit status."""
        with ExitStack() as stack:
            for frontend in self._frontends:
                stack.callback(frontend.close)
                frontend.start(self.post, lambda: self._conversation.talk.locale)
            self._carry_out(self._conversation.start())
            while not self._ended:
                try:
                    message = self._queue.get(timeout=_WAKE_SECONDS)
                except queue.Empty:
                    continue
                if isinstance(message, Quit):
                    return message.status
                self._dispatch(message)
        return 0

    def _dispatch(self, message: Input | Signal | Notice) -> None:
        if isinstance(message, Notice):
            self._tell(message.note)
        elif isinstance(message, Tablets):
            self._conversation.talk.tablets = message.earphones
        elif not isinstance(message, Input):
            self._broadcast(message)
        elif effects := self._conversation.handle(message):
            # A key may answer before the question has been said to its end.
            self._broadcast(Hush())
            self._carry_out(effects)

    def _carry_out(self, effects: list[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Store):
                self._store(effect)
                continue
            self._broadcast(effect)
            if not self._paced:
                self._broadcast(Reached(effect))

    def _broadcast(self, event: Effect | Signal) -> None:
        for frontend in self._frontends:
            frontend.present(event)
        if isinstance(event, Reached) and isinstance(event.effect, End):
            self._ended = True

    def _store(self, keep: Store) -> None:
        try:
            keep.document.store(self._tell)
        except ProblemError as problem:
            self._conversation.talk.can_save = False
            # Every move tries again, but the adult is told only once.
            if problem.message not in self._storage_problems:
                self._storage_problems.add(problem.message)
                self._tell(problem)

    def _tell(self, note: Note) -> None:
        locale = self._conversation.talk.locale
        text = locale.text(note.message, **note.values)
        self._broadcast(NoticeText(text, on_a_page=for_a_page(locale, note)))
