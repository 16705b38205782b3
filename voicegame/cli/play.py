"""`voicegame play GAME`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from voicegame.cli.options import (
    add_session_options,
    add_table_options,
    launch_from,
    with_table,
)
from voicegame.cli.starting import start
from voicegame.dialogue.games.registry import HOSTS, REFEREES
from voicegame.frontends.launch import Activity
from voicegame.problem import ProblemError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=HOSTS)
    add_session_options(parser)
    add_table_options(parser)


def run(arguments: Namespace) -> int:
    if arguments.real_cards and arguments.game not in REFEREES:
        raise ProblemError("setup-real-game", game=arguments.game)
    launch = with_table(launch_from(arguments, Activity.GAME), arguments)
    return start(replace(launch, game=arguments.game))
