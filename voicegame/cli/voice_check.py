"""`voicegame voice-check`."""

import sys
from argparse import ArgumentParser, Namespace

from voicegame.admin.voice_check import voice_check
from voicegame.cli.context import open_context
from voicegame.cli.models import add_adult_options
from voicegame.frontends.terminal.process import without_native_chatter
from voicegame.frontends.terminal.setup.console import Console
from voicegame.models.progress import progress_display


def add_arguments(parser: ArgumentParser) -> None:
    add_adult_options(parser)


def run(arguments: Namespace) -> int:
    locale = open_context(arguments).locale
    with without_native_chatter():
        findings = voice_check(locale, progress_display(locale, plain=True))
        Console(locale, sys.stdin, sys.stdout).report(findings)
    return 0
