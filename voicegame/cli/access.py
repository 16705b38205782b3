"""The options that choose how the game is heard, seen and answered."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from dataclasses import fields

from voicegame.cli.context import Context
from voicegame.frontends.launch import Launch, Ways
from voicegame.frontends.terminal.access import Access, ReaderUser
from voicegame.frontends.terminal.screen_readers import ask_who, running_reader
from voicegame.language.regions import REGIONS
from voicegame.problem import ProblemError
from voicegame.storage.settings import LONGEST_SITTING, SettingsChange

_READER = "--screen-reader"
_SOMEBODY = "somebody"
"""What the option means without a value."""
_READER_VALUES = [*(user.value for user in ReaderUser), _SOMEBODY]


def with_explicit_values(argv: list[str]) -> list[str]:
    """Give a bare --screen-reader its value, or argparse would take the next word for it."""
    return [
        f"{word}={_SOMEBODY}" if word == _READER and following not in _READER_VALUES else word
        for word, following in zip(argv, [*argv[1:], None], strict=False)
    ]


def _minutes(text: str) -> int:
    if text not in map(str, range(LONGEST_SITTING + 1)):
        raise ArgumentTypeError(f"{text!r} is not a number of minutes from 0 to {LONGEST_SITTING}")
    return int(text)


def add_access_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("ways to play").add_argument
    add("--text", action="store_true", help="typed lines in, plain lines out, with no sound")
    add("--page", action="store_true", help="show the cards in a browser as well")
    add("--tablets", action="store_true", help="let each child's tablet or phone be their hand")
    add(
        _READER,
        nargs="?",
        const=_SOMEBODY,
        choices=_READER_VALUES,
        metavar="|".join(ReaderUser),
        help="who uses a screen reader (remembered)",
    )
    add(
        "--push-to-talk",
        action=BooleanOptionalAction,
        help="listen only after Space, for a noisy room (remembered)",
    )
    add(
        "--interruptions",
        action=BooleanOptionalAction,
        help="let a child talk over the game, which is the default (remembered)",
    )
    add(
        "--answer-friends",
        action=BooleanOptionalAction,
        help='the child says "go fish" when a friend asks, which is the default (remembered)',
    )
    add(
        "--sitting",
        type=_minutes,
        metavar="MINUTES",
        help="find a good place to end after so long; 0 for no limit (remembered)",
    )
    add(
        "--region",
        choices=REGIONS,
        help="whose words the game says (default: by the time zone; remembered)",
    )
    add("--switches", action="store_true", help="Space steps through the choices, Enter takes one")


def ways_from(arguments: Namespace) -> Ways:
    return Ways(**{each.name: getattr(arguments, each.name) for each in fields(Ways)})


def choose_access(launch: Launch, context: Context) -> Access:
    """The options, else what was remembered. New choices are remembered in their turn."""
    settings, ways = context.settings, launch.ways
    user = _reader_user(launch, context)
    chosen = {
        "screen_reader": user and user.value,
        "push_to_talk": ways.push_to_talk,
        "interruptions": ways.interruptions,
        "answer_friends": ways.answer_friends,
        "sitting": ways.sitting,
        "region": ways.region,
    }
    if new := {k: v for k, v in chosen.items() if v not in (None, getattr(settings, k))}:
        try:
            SettingsChange(new).store(context.warn)
        except ProblemError as problem:
            context.warn(problem)
    return Access(
        user or ReaderUser.NOBODY,
        settings.push_to_talk if ways.push_to_talk is None else ways.push_to_talk,
        ways.switches,
        ways.page or ways.tablets,
        ways.text,
        settings.interruptions if ways.interruptions is None else ways.interruptions,
    )


def _reader_user(launch: Launch, context: Context) -> ReaderUser | None:
    """None while nobody has said."""
    wanted, saved = launch.ways.screen_reader, context.settings.screen_reader
    can_ask = not launch.ways.text and sys.stdin.isatty() and sys.stdout.isatty()
    if wanted == _SOMEBODY:
        if saved and saved != "nobody":
            return ReaderUser(saved)
        # A command that names its players is meant to start at once.
        if can_ask and not launch.players:
            return ask_who(context.locale, sys.stdin, sys.stdout) or ReaderUser.PLAYER
        return ReaderUser.PLAYER
    if known := wanted or saved:
        return ReaderUser(known)
    if can_ask and (reader := running_reader()):
        print(context.locale.text("reader-found", reader=reader))
        return ask_who(context.locale, sys.stdin, sys.stdout)
    return None
