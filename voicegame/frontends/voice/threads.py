"""What the speaking thread and the listening thread have in common."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

from voicegame.frontends.session import Post
from voicegame.frontends.signals import Notice, Quit
from voicegame.problem import Note

_FIRST_RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 8.0


def start_thread(work: Callable[[], None], post: Post) -> threading.Thread:
    """Run work in the background. If it dies, the game ends, where it would otherwise hang."""

    def guarded() -> None:
        try:
            work()
        except Exception as error:
            post(Notice(Note("sound-crashed", reason=repr(error))))
            post(Quit(1))

    thread = threading.Thread(target=guarded, daemon=True)
    thread.start()
    return thread


class Retry:
    """When to look for a lost device again: soon at first, then less and less often."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._delay = _FIRST_RETRY_SECONDS
        self._due = 0.0

    def postpone(self) -> None:
        self._due = time.monotonic() + self._delay
        self._delay = min(2 * self._delay, _LONGEST_RETRY_SECONDS)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._due - time.monotonic())
