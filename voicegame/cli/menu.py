"""`voicegame` with no command: the spoken menu."""

from argparse import ArgumentParser, Namespace

from voicegame.cli.options import (
    add_session_options,
    add_table_options,
    launch_from,
    with_table,
)
from voicegame.cli.starting import start
from voicegame.frontends.launch import Activity, Launch


def add_arguments(parser: ArgumentParser) -> None:
    add_session_options(parser)
    add_table_options(parser)


def menu_launch(arguments: Namespace) -> Launch:
    return with_table(launch_from(arguments, Activity.MENU), arguments)


def run(arguments: Namespace) -> int:
    return start(menu_launch(arguments))
