"""Work that is done in order, on a thread of its own or, in a simulation, on the caller's."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable
from typing import Protocol

Work = Callable[[], None]


class Lane(Protocol):
    def run(self, work: Work) -> None:
        """Do this after all that was given before. It never waits."""

    def close(self) -> None:
        """Drop what has not begun."""


class ThreadLane:
    """If some work fails, `crashed` is told, where the game would otherwise hang."""

    def __init__(self, name: str, crashed: Callable[[Exception], None]) -> None:
        self._crashed = crashed
        self._work: queue.SimpleQueue[Work] = queue.SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._do_all, name=name, daemon=True)
        self._thread.start()

    def run(self, work: Work) -> None:
        self._work.put(work)

    def close(self) -> None:
        self._closed = True
        self._work.put(lambda: None)
        # Python may crash if it exits while a native library is at work in another thread.
        self._thread.join(timeout=5)

    def _do_all(self) -> None:
        try:
            for work in iter(self._work.get, None):
                if self._closed:
                    return
                work()
        except Exception as error:
            self._crashed(error)


class SimulatedLane:
    """Stands for every lane at once. Its work takes no time on the transport's clock."""

    def __init__(self) -> None:
        self._work: queue.SimpleQueue[Work] = queue.SimpleQueue()

    def run(self, work: Work) -> None:
        self._work.put(work)

    def close(self) -> None:
        self._work = queue.SimpleQueue()

    def catch_up(self, awaited: Callable[[], bool]) -> None:
        """Do all that there is to do, and wait for more while a real thread owes some."""
        while not self._work.empty() or awaited():
            self._work.get()()
