"""`voicegame doctor`."""

import sys
from argparse import ArgumentParser, Namespace
from typing import get_args

from voicegame.admin.choices import Choice
from voicegame.cli.context import open_context
from voicegame.cli.models import add_adult_options
from voicegame.frontends.terminal.process import without_native_chatter
from voicegame.frontends.terminal.setup.console import Console
from voicegame.frontends.terminal.setup.doctor import Doctor


def add_arguments(parser: ArgumentParser) -> None:
    add_adult_options(parser)
    add = parser.add_argument_group('choices to remember ("auto" forgets one)').add_argument
    add("--speaker", metavar="NAME")
    add("--microphone", metavar="NAME")
    add("--voice", metavar="NAME", help="for the language in use")
    add("--engine", metavar="NAME", help="whisper or vosk, for the language in use")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    doctor = Doctor(Console(context.locale, sys.stdin, sys.stdout), context.settings)
    with without_native_chatter():
        for choice in get_args(Choice):
            if (name := getattr(arguments, choice, None)) is not None:
                doctor.remember(choice, name, context.locale)
        return 0 if doctor.run() else 1
