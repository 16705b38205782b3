"""The options that several commands share, and what they stand for."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import Field, fields, replace
from pathlib import Path
from typing import Any

from voicegame.cli.access import add_access_arguments, ways_from
from voicegame.dialogue.games.registry import HOSTS, LATER_UNIVERSES, REAL_CARDS
from voicegame.frontends.launch import Activity, Launch, Table
from voicegame.games.base import Level
from voicegame.language.locale import languages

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
        help="of the friends (default: gentle, until a child often wins in the menu)",
    )
    add("--deck", type=Path, metavar="FILE", help="your own cards, in place of the game's")
    add = parser.add_argument_group("variants").add_argument
    add("--hints", action="store_true", help="always give hints, not only when a child needs them")
    add("--secret", action="store_true", help="say a hand only on request, after a warning")
    add("--real-cards", action="store_true", help="universes, alphabet: referee printed cards")
    add("--later-universes", action="store_true", help="the five that open as a child plays")
    for name, (option, games) in _game_options().items():
        does = option.metadata["help"]
        does = does if len(games) == len(HOSTS) else f"{', '.join(games)}: {does}"
        if option.default is False:
            add(f"--{name.replace('_', '-')}", action="store_true", help=does)
        else:
            add(f"--{name.replace('_', '-')}", type=whole_number, metavar="N", help=does)


def _game_options() -> dict[str, tuple[Field[Any], list[str]]]:
    """The options that the games declare, each with the games that have it."""
    declared: dict[str, tuple[Field[Any], list[str]]] = {}
    for game, host in HOSTS.items():
        for option in fields(host.options_type):
            if option.metadata:
                declared.setdefault(option.name, (option, []))[1].append(game)
    return declared


def launch_from(arguments: Namespace, activity: Activity) -> Launch:
    """What the options of `add_session_options` settle."""
    return Launch(
        activity,
        ways=ways_from(arguments),
        language=arguments.lang,
        engine=arguments.engine,
        seed=arguments.seed,
        log=arguments.log,
    )


def with_table(launch: Launch, arguments: Namespace) -> Launch:
    """Add what the options of `add_table_options` settle."""
    names = (*_game_options(), REAL_CARDS, LATER_UNIVERSES)
    chosen = {name: getattr(arguments, name) for name in names}
    table = Table(
        arguments.bots,
        arguments.level and Level(arguments.level),
        {name: value for name, value in chosen.items() if value is not None and value is not False},
        arguments.hints,
        arguments.secret,
    )
    return replace(launch, players=arguments.players, deck=arguments.deck, table=table)
