"""`voicegame backup`."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.admin import backup
from voicegame.admin.backup_file import packed
from voicegame.cli.context import open_context
from voicegame.cli.options import add_language
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import write_atomically


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    parser.add_argument("file", nargs="?", type=Path, help="default: a .zip in this folder")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    now = backup.snapshot(context.warn)
    path = arguments.file or Path(now.file_name)
    if os.path.lexists(path):
        raise ProblemError("backup-exists", path=str(path))
    write_atomically(path, packed(now), mode=0o600)
    context.say(Note("backup-written", path=str(path)))
    context.say(now.summary)
    for problem in now.shortcomings:
        context.warn(problem)
    return 1 if now.missing else 0
