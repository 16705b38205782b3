"""The subcommands, and the reading of a command line."""

import argparse
from importlib import import_module

COMMANDS = {
    "adults": "open the page for parents and teachers",
    "play": "play one game",
    "resume": "go on with the last unfinished game",
    "letters": "practise letters aloud",
    "course": "list the steps of the reading course, or write its braille sheets",
    "progress": "show what each child knows, or write a page for each family",
    "children": "list or change children, classes, groups and assignments",
    "deck": "start, check or print a deck of your own",
    "backup": "write all that is stored to one file",
    "restore": "replace all that is stored with a backup",
    "doctor": "check the speaker, microphone, voices and models",
    "voice-check": "find the engine that hears a child best",
    "models": "list, fetch, verify, import or remove models",
    "demo": "record a whole game played by a synthetic child",
    "hear": "show what the game makes of recordings",
}
"""Each has a module of that name here, which is imported only when it runs."""


def parse(argv: list[str]) -> argparse.Namespace:
    """The options, and `run`, which takes them."""
    # Imported here so that Ctrl+C during start-up is caught, and workers start lightly.
    from voicegame.cli.access import with_explicit_values

    argv = with_explicit_values(argv)
    parser = _parser(
        "menu", "voicegame", "Card games played by talking. With no command: the spoken menu."
    )
    parser.add_argument("command", nargs="?", choices=COMMANDS, metavar="COMMAND", help="see below")
    parser.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.epilog = "commands:\n" + "\n".join(f"  {n:13}{does}" for n, does in COMMANDS.items())
    arguments = parser.parse_args(argv)
    if arguments.version or not (name := arguments.command):
        return arguments
    # Shared options may stand on either side of the command.
    del argv[len(argv) - len(arguments.rest) - 1]
    return _parser(name, f"voicegame {name}", COMMANDS[name]).parse_args(argv)


def _parser(command: str, program: str, description: str) -> argparse.ArgumentParser:
    module = import_module(f"voicegame.cli.{command.replace('-', '_')}")
    parser = argparse.ArgumentParser(
        program, description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    module.add_arguments(parser)
    parser.set_defaults(run=module.run)
    return parser
