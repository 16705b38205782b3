"""Raw keys on Windows, macOS and Linux, read on a thread of their own."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TextIO

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from voicegame.frontends.terminal.controls import ALONE
from voicegame.frontends.terminal.screen import is_safe, plain

# Escape also begins the code of every arrow, whose rest comes at once.
_ESCAPE_SECONDS = 0.08
_ALONE_SECONDS = 0.35
_NAMES = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlI: "tab",
    Keys.ControlH: "backspace",
}


def _names(press: KeyPress) -> list[str]:
    """A character stands for itself; any other key has a longer name."""
    if press.key is Keys.BracketedPaste:
        return list(plain(press.data))
    if isinstance(press.key, Keys):
        return [_NAMES.get(press.key, press.key.value)]
    return [press.key if is_safe(press.key) else "unknown"]


class Keyboard:
    """The terminal is raw from now until `close`."""

    def __init__(
        self, source: TextIO, on_key: Callable[[str], None], on_lost: Callable[[], None]
    ) -> None:
        self._on_key = on_key
        self._on_lost = on_lost
        self._input = create_input(source)
        self._loop = asyncio.new_event_loop()
        self._done: asyncio.Future[None] = self._loop.create_future()
        self._timers: list[asyncio.TimerHandle] = []
        self._restore = ExitStack()
        self._restore.enter_context(self._input.raw_mode())
        self._thread = threading.Thread(target=self._run, name="keyboard", daemon=True)
        self._thread.start()

    def close(self) -> None:
        with self._restore:
            # The loop has already closed if the terminal went first.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._stop)
            self._thread.join()

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._listen())
        finally:
            self._loop.close()

    async def _listen(self) -> None:
        with suppress(EOFError), self._input.attach(self._read):
            await self._done

    def _stop(self) -> None:
        if not self._done.done():
            self._done.set_result(None)

    def _read(self) -> None:
        for timer in self._timers:
            timer.cancel()
        self._report(self._input.read_keys())
        if self._input.closed:
            self._stop()
            self._on_lost()
            return
        self._timers = [
            self._loop.call_later(_ESCAPE_SECONDS, lambda: self._report(self._input.flush_keys())),
            self._loop.call_later(_ALONE_SECONDS, self._on_key, ALONE),
        ]

    def _report(self, presses: list[KeyPress]) -> None:
        for press in presses:
            for name in _names(press):
                self._on_key(name)
