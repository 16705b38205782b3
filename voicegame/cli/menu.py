"""`voicegame` with no command: the spoken menu."""

from argparse import ArgumentParser, Namespace
from functools import partial

from voicegame.cli.context import open_context
from voicegame.cli.options import add_session_options, add_table_options, new_talk, plan_from
from voicegame.cli.wiring import converse
from voicegame.dialogue.menu import MenuExtras, menu
from voicegame.dialogue.saves import playable
from voicegame.storage.saves import last_save


def add_arguments(parser: ArgumentParser) -> None:
    add_session_options(parser)
    add_table_options(parser)


def run(arguments: Namespace) -> int:
    from voicegame.cli.letters import menu_script
    from voicegame.decks import read_deck, user_decks

    context = open_context(arguments)
    saved = last_save(context.warn, playable)
    extras = MenuExtras(
        # An older game that was left is not brought up at every start; `resume` still finds it.
        saved if saved and context.settings.last_game in (saved.name, None) else None,
        {path.stem: partial(read_deck, path, warn=context.warn) for path in user_decks()},
        partial(menu_script, warn=context.warn),
    )
    talk = new_talk(arguments, context)
    undecided = arguments.lang is None and context.settings.language is None
    script = menu(talk, plan_from(arguments, context), extras, ask_language=undecided)
    return converse(arguments, talk, script)
