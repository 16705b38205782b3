"""`voicegame resume`."""

from argparse import ArgumentParser, Namespace

from voicegame.cli.options import add_session_options, launch_from
from voicegame.cli.starting import start
from voicegame.frontends.launch import Activity


def add_arguments(parser: ArgumentParser) -> None:
    add_session_options(parser)


def run(arguments: Namespace) -> int:
    return start(launch_from(arguments, Activity.RESUME))
