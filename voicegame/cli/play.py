"""`voicegame play GAME`."""

from argparse import ArgumentParser, Namespace

from voicegame.cli.context import open_context
from voicegame.cli.menu import menu_extras
from voicegame.cli.options import add_session_options, add_table_options, new_talk, plan_from
from voicegame.cli.wiring import converse
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.flow import one_game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=HOSTS)
    add_session_options(parser)
    add_table_options(parser)


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    talk = new_talk(arguments, context)
    script = one_game(talk, plan_from(arguments, context), arguments.game, menu_extras(context))
    return converse(arguments, talk, script)
