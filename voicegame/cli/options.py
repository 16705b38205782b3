"""The options that several commands share, and what they stand for."""

from __future__ import annotations

import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from voicegame.cli.access import add_access_arguments
from voicegame.cli.context import Context
from voicegame.decks import built_in_deck, read_deck
from voicegame.dialogue.menu import Plan
from voicegame.dialogue.players import checked_name, known_child
from voicegame.dialogue.talk import Talk
from voicegame.games.base import Level
from voicegame.language.locale import languages
from voicegame.problem import ProblemError
from voicegame.storage.saves import Variants
from voicegame.storage.settings import Child

_LARGEST_NUMBER = 2**63 - 1


def whole_number(text: str) -> int:
    """An argument type for counts and seeds."""
    if not (text.isdecimal() and len(text) < 20 and int(text) <= _LARGEST_NUMBER):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 to {_LARGEST_NUMBER}")
    return int(text)


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=languages(), help="default: the saved one, or the system's"
    )


def add_engine(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--engine", choices=["auto", "vosk", "whisper"], default="auto", help="the recogniser"
    )


def add_session_options(parser: ArgumentParser) -> None:
    """For every command that holds a conversation."""
    add_language(parser)
    add_engine(parser)
    add = parser.add_argument
    add("--seed", type=whole_number, metavar="N", help="the same number gives the same game")
    add("--log", type=Path, metavar="FILE", help="write what happens as JSON Lines")
    add_access_arguments(parser)


def add_table_options(parser: ArgumentParser) -> None:
    """For every command that deals a game."""
    add = parser.add_argument_group("players and cards").add_argument
    add("--players", metavar="A,B", help="the children, youngest first")
    add(
        "--bots",
        type=whole_number,
        metavar="N",
        help="computer friends (default: 1 for a lone child)",
    )
    add(
        "--level",
        choices=[level.value for level in Level],
        default=Level.GENTLE.value,
        help="of the friends",
    )
    add("--deck", type=Path, metavar="FILE", help="your own cards, for universes and memory")
    add = parser.add_argument_group("variants").add_argument
    add("--quick", action="store_true", help="a short game")
    add("--hints", action="store_true", help="give hints unasked, as in the first games")
    add("--secret", action="store_true", help="say a hand only on request, after a warning")
    add("--universes", type=whole_number, metavar="N", help="universes: how many are in play")
    add("--hand", type=whole_number, metavar="N", help="universes: cards dealt to each player")
    add("--pass-right", action="store_true", help="universes: the turn passes to the right")
    add("--rounds", type=whole_number, metavar="N", help="battle: rounds, or 0 for no limit")
    add("--pairs", type=whole_number, metavar="N", help="memory, zassiette: pairs in play")
    add("--deals", type=whole_number, metavar="N", help="zassiette: deals in a game")


def new_talk(arguments: Namespace, context: Context) -> Talk:
    return Talk(context.locale, context.settings, _seed(arguments))


def named_children(names: str | None, context: Context) -> list[Child]:
    """The children of --players, with the respellings that were saved for them."""
    if names is None:
        return []
    children: dict[str, Child] = {}
    for name in map(checked_name, names.strip(", ").split(",")):
        if name.casefold() in children:
            raise ProblemError("name-twice", name=name)
        children[name.casefold()] = known_child(context.settings, name)
    return list(children.values())


def plan_from(arguments: Namespace, context: Context) -> Plan:
    """What the options of `add_table_options` settle."""
    variants = Variants(**{name: getattr(arguments, name) for name in Variants.__annotations__})
    return Plan(
        built_in_deck,
        named_children(arguments.players, context),
        arguments.bots,
        Level(arguments.level),
        _seed(arguments),
        variants,
        read_deck(arguments.deck, context.locale.code, context.warn) if arguments.deck else None,
    )


def _seed(arguments: Namespace) -> int:
    return secrets.randbits(32) if arguments.seed is None else int(arguments.seed)
