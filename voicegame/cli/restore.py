"""`voicegame restore`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.admin import backup
from voicegame.cli.context import open_context
from voicegame.cli.options import add_language
from voicegame.problem import Note, ProblemError


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    parser.add_argument("file", type=Path, help="written by `voicegame backup` or by the page")
    parser.add_argument("--yes", action="store_true", help="replace everything without asking")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    chosen = backup.read_backup(arguments.file)
    for note in backup.consequences(chosen, context.warn):
        context.say(note)
    if not arguments.yes:
        if sys.stdin.isatty():
            context.say(Note("backup-confirm"))
        answer = sys.stdin.readline() if sys.stdin.isatty() else ""
        if answer.strip().casefold() != context.locale.text("backup-yes"):
            raise ProblemError("backup-unconfirmed")
    backup.restore(chosen, context.warn)
    context.say(Note("backup-restored"))
    return 0
