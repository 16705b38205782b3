"""The options that choose how the game is heard, seen and answered."""

from argparse import ArgumentParser


def with_explicit_values(argv: list[str]) -> list[str]:
    return argv


def add_access_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("ways to play").add_argument
    add("--text", action="store_true", help="typed lines in, plain lines out, with no sound")
