"""`voicegame voice-check`."""

import sys
from argparse import ArgumentParser, Namespace

from voicegame.cli.context import open_context
from voicegame.cli.models import add_adult_options
from voicegame.frontends.terminal.process import without_native_chatter
from voicegame.frontends.terminal.setup.console import Console
from voicegame.frontends.terminal.setup.voice_check import run_voice_check


def add_arguments(parser: ArgumentParser) -> None:
    add_adult_options(parser)


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    with without_native_chatter():
        run_voice_check(Console(context.locale, sys.stdin, sys.stdout), context.settings)
    return 0
