"""`voicegame` with no command: the spoken menu."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial

from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_session_options, add_table_options, new_talk, plan_from
from voicegame.cli.wiring import converse
from voicegame.decks import named_decks, read_deck
from voicegame.dialogue.menu.flow import MenuExtras, menu
from voicegame.dialogue.menu.questions import Decks
from voicegame.dialogue.menu.saves import playable
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.deck import Deck
from voicegame.storage.profiles import Profile
from voicegame.storage.saves import SavedGame, last_save


def add_arguments(parser: ArgumentParser) -> None:
    add_session_options(parser)
    add_table_options(parser)


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    saved = last_save(context.warn, playable)
    # An older game that was left is not brought up at every start; `resume` still finds it.
    offered = saved if saved and context.settings.last_game in (saved.name, None) else None
    talk = new_talk(arguments, context)
    undecided = arguments.lang is None and context.settings.language is None
    plan, extras = plan_from(arguments, context), menu_extras(context, offered)
    return converse(arguments, talk, menu(talk, plan, extras, ask_language=undecided))


def menu_extras(context: Context, saved: SavedGame | None = None) -> MenuExtras:
    def decks() -> Decks:
        return {n: partial(read_deck, path, warn=context.warn) for n, path in named_decks().items()}

    def practise(talk: Talk, children: Sequence[Profile], deck: Deck | None) -> Script[None]:
        from voicegame.cli.practice import menu_script

        return menu_script(talk, children, deck, warn=context.warn)

    return MenuExtras(saved, decks, practise)
