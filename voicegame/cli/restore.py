"""`voicegame restore`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.admin import backup
from voicegame.admin.backup_file import read_backup
from voicegame.cli.context import open_context
from voicegame.cli.options import add_language
from voicegame.problem import Note
from voicegame.storage.copies import copies


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    parser.add_argument(
        "file", nargs="?", type=Path, help="a backup, zipped or not; with none, list the game's own"
    )
    parser.add_argument("--yes", action="store_true", help="replace everything without asking")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    if arguments.file is None:
        context.say(Note("backup-own", count=len(kept := copies())))
        print(*(copy.folder for copy in kept), sep="\n")
        return 0
    chosen = read_backup(arguments.file)
    for note in backup.consequences(chosen, context.warn):
        context.say(note)
    if not arguments.yes:
        context.confirm()
    backup.restore(chosen, context.warn)
    context.say(Note("backup-restored"))
    return 0
