"""The `voicegame` command: finds the subcommand, and turns problems into sentences."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from voicegame.workers import serve_if_asked

COMMANDS = {
    "play": "play one game",
    "resume": "go on with the last unfinished game",
    "letters": "practise letters aloud",
    "progress": "show what each child knows of the letters",
    "deck": "start, check or print a deck of your own",
    "doctor": "check the speaker, microphone, voices and models",
    "voice-check": "find the engine that hears a child best",
    "models": "list, fetch, verify, import or remove models",
    "demo": "record a whole game played by a synthetic child",
    "hear": "show what the game makes of recordings",
}
"""Each has a module of that name here, which is imported only when it runs."""

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    serve_if_asked()
    try:
        _tolerate_any_text()
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has left. Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(argv: list[str]) -> int:
    # Imported here so that Ctrl+C during start-up is caught, and workers start lightly.
    from voicegame.cli.access import with_explicit_values
    from voicegame.cli.context import report
    from voicegame.problem import ProblemError

    argv = with_explicit_values(argv)
    parser = _parser(
        "menu", "voicegame", "Card games played by talking. With no command: the spoken menu."
    )
    parser.add_argument("command", nargs="?", choices=COMMANDS, metavar="COMMAND", help="see below")
    parser.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.epilog = "commands:\n" + "\n".join(f"  {n:13}{does}" for n, does in COMMANDS.items())
    arguments = parser.parse_args(argv)
    if arguments.version:
        print("voicegame", import_module("importlib.metadata").version("voicegame"))
        return 0
    if name := arguments.command:
        # Shared options may stand on either side of the command.
        del argv[len(argv) - len(arguments.rest) - 1]
        arguments = _parser(name, f"voicegame {name}", COMMANDS[name]).parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except ProblemError as problem:
        report(arguments, problem)
        return 1


def _parser(command: str, program: str, description: str) -> argparse.ArgumentParser:
    module = import_module(f"voicegame.cli.{command.replace('-', '_')}")
    parser = argparse.ArgumentParser(
        program, description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    module.add_arguments(parser)
    parser.set_defaults(run=module.run)
    return parser


def _tolerate_any_text() -> None:
    """A name that the terminal cannot show, or a byte that is not text, must not stop a game."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
