"""The `voicegame` command: finds the subcommand, and turns problems into sentences."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from voicegame.cli.commands import parse
from voicegame.problem import ProblemError, is_closed_pipe
from voicegame.workers import ONE_NUMPY_THREAD, serve_if_asked

_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""At Python's own 700, looking for garbage delays the greeting and each reply."""


def main(argv: Sequence[str] | None = None) -> int:
    serve_if_asked()
    os.environ.update(ONE_NUMPY_THREAD)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        _tolerate_any_text()
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        # The reader has left. Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(argv: list[str]) -> int:
    # Imported here so that Ctrl+C during start-up is caught, and workers start lightly.
    from voicegame.cli.context import report

    arguments = parse(argv)
    if getattr(arguments, "version", False):
        print("voicegame", import_module("importlib.metadata").version("voicegame"))
        return 0
    try:
        if _is_first_start(arguments):
            from voicegame.cli.adults import offer_beside
            from voicegame.cli.menu import menu_launch

            return offer_beside(menu_launch(arguments))
        return int(arguments.run(arguments))
    except ProblemError as problem:
        report(arguments, problem)
        return 1


def _is_first_start(arguments: argparse.Namespace) -> bool:
    """Of the menu, in a terminal. It is so only once."""
    from voicegame.cli.context import first_use

    in_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    is_menu = getattr(arguments, "command", "") is None
    return is_menu and in_terminal and not (arguments.text or arguments.page) and first_use()


def _tolerate_any_text() -> None:
    """A name that the terminal cannot show, or a byte that is not text, must not stop a game."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # Windows takes its null device for a terminal. A real console is no FileIO there.
    raw = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    if os.name == "nt" and sys.stdin.isatty() and isinstance(raw, io.FileIO):
        sys.stdin = io.StringIO()
