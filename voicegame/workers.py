"""Processes for the native libraries that can hang, crash or write on the terminal.

Whatever goes wrong in one, the cure is the same: end it and start another.
"""

from __future__ import annotations

import contextlib
import importlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from typing import Any

FLAG = "--worker"
ONE_NUMPY_THREAD = {"OPENBLAS_NUM_THREADS": "1"}
"""Its other threads would wait for work in busy loops, from the moment that it is imported."""

_ENDED = object()


class WorkerError(Exception):
    """A worker failed, died or did not answer in time."""


class Worker:
    """A process that runs the `serve(channel)` of one module, seen from the game."""

    def __init__(self, module: str) -> None:
        # A frozen program has no interpreter to call, so it starts itself: see serve_if_asked.
        launcher = [] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
        try:
            self._process = subprocess.Popen(
                [sys.executable, *launcher, FLAG, module],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | ONE_NUMPY_THREAD,
                start_new_session=True,
            )
        except OSError as error:
            raise WorkerError(str(error)) from error
        self._outbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        for pump in (self._write, self._read):
            threading.Thread(target=pump, name=module, daemon=True).start()

    def send(self, message: object) -> None:
        """Never blocks, even if the worker has stopped reading."""
        self._outbox.put(message)

    def receive(self, timeout: float) -> Any:
        try:
            message = self._inbox.get(timeout=timeout)
        except queue.Empty:
            raise WorkerError("no answer") from None
        if message is _ENDED:
            self._inbox.put(_ENDED)
            raise WorkerError("stopped")
        if isinstance(message, RuntimeError):
            raise WorkerError(str(message))
        return message

    @property
    def has_message(self) -> bool:
        return not self._inbox.empty()

    def close(self) -> None:
        """End the process. Safe from any thread, and more than once."""
        self._process.kill()
        self._outbox.put(_ENDED)
        # A process stuck in a driver may outlive even a kill.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)

    def _write(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (message := self._outbox.get()) is not _ENDED:
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with (
            contextlib.suppress(EOFError, OSError, pickle.UnpicklingError),
            self._process.stdout as pipe,
        ):
            while True:
                self._inbox.put(pickle.load(pipe))
        self._inbox.put(_ENDED)


class Channel:
    """The game, seen from a worker. The worker ends as soon as the game has gone."""

    def __init__(self) -> None:
        self._pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # Libraries that print must not spoil the messages.
        # On Windows, a library that is loading touches descriptor 0, and waits for any read of it.
        self._requests = os.fdopen(os.dup(0), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, message: object) -> None:
        pickle.dump(message, self._pipe)
        self._pipe.flush()

    def receive(self) -> Any:
        return self._inbox.get()

    def _read(self) -> None:
        try:
            while True:
                self._inbox.put(pickle.load(self._requests))
        finally:
            os._exit(0)


def serve_if_asked() -> None:
    """Become a worker, never to return, if this process was started as one."""
    match sys.argv[1:]:
        case [flag, module] if flag == FLAG and module.startswith("voicegame."):
            channel = Channel()
            try:
                importlib.import_module(module).serve(channel)
            except Exception as error:
                # A plain type, so that the game need not import the library to read it.
                channel.send(RuntimeError(str(error) or type(error).__name__))
            finally:
                os._exit(0)  # Native libraries may hang or crash while they are unloaded.


if __name__ == "__main__":
    serve_if_asked()
