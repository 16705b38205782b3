"""`voicegame resume`."""

from argparse import ArgumentParser, Namespace

from voicegame.cli.context import open_context
from voicegame.cli.menu import menu_extras
from voicegame.cli.options import add_session_options, new_talk
from voicegame.cli.wiring import converse
from voicegame.decks import built_in_deck
from voicegame.dialogue.menu.flow import Plan, resume
from voicegame.dialogue.menu.saves import playable
from voicegame.problem import ProblemError
from voicegame.storage.saves import last_save


def add_arguments(parser: ArgumentParser) -> None:
    add_session_options(parser)


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    saved = last_save(context.warn, playable)
    if saved is None:
        raise ProblemError("nothing-to-resume")
    talk = new_talk(arguments, context)
    return converse(arguments, talk, resume(talk, Plan(built_in_deck), saved, menu_extras(context)))
