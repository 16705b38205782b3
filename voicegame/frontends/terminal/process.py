"""What the terminal needs of the whole process while a game runs."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr

from voicegame.frontends.session import Post
from voicegame.frontends.signals import Quit

_STDERR = 2
_FAREWELLS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


def quit_for(number: int) -> Quit:
    """Leave with the status that a shell gives to a program ended by this signal."""
    return Quit(128 + number)


@contextmanager
def leaving_on_signals(post: Post) -> Iterator[None]:
    """Leave between two moves, in good order, so that the terminal is always restored."""
    with ExitStack() as stack:
        for number in (getattr(signal, name) for name in _FAREWELLS if hasattr(signal, name)):
            # A signal that is ignored, as under nohup, stays so.
            if signal.getsignal(number) is not signal.SIG_IGN:
                before = signal.signal(number, lambda received, _: post(quit_for(received)))
                stack.callback(signal.signal, number, before)
        yield


def discard_output(descriptor: int) -> None:
    """Send all that is written to a descriptor nowhere."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), descriptor)


@contextmanager
def without_native_chatter() -> Iterator[None]:
    """ALSA, Kaldi and their like write straight to descriptor 2. Only sys.stderr gets through."""
    with (
        os.fdopen(os.dup(_STDERR), "w", 1, sys.stderr.encoding, "replace") as errors,
        redirect_stderr(errors),
    ):
        discard_output(_STDERR)
        try:
            yield
        finally:
            os.dup2(errors.fileno(), _STDERR)
