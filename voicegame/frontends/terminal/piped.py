"""Lines from a pipe or a file, one for each question."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO


class PipedLines:
    """It reads on a thread, since the microphone or the page may answer first.

    A line that `on_line` turns down is offered again after `want`.
    """

    def __init__(
        self, source: TextIO, on_line: Callable[[str], bool], on_end: Callable[[], None]
    ) -> None:
        self._wanted = threading.Event()
        arguments = (source, on_line, on_end)
        threading.Thread(target=self._run, args=arguments, name="lines", daemon=True).start()

    def want(self) -> None:
        self._wanted.set()

    def _run(
        self, source: TextIO, on_line: Callable[[str], bool], on_end: Callable[[], None]
    ) -> None:
        # Python aborts at exit if a thread is still waiting on sys.stdin itself.
        with (
            suppress(OSError),
            open(source.fileno(), encoding=source.encoding, errors="replace", closefd=False) as own,
        ):
            for line in own:
                while not on_line(line.strip()):
                    self._wanted.wait()
                    self._wanted.clear()
        on_end()
