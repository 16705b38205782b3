"""`voicegame letters`: practice of letters and sounds, for one child, a few, or a class."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from voicegame.cli.options import add_session_options, launch_from, whole_number
from voicegame.cli.starting import start
from voicegame.frontends.launch import Activity, Study
from voicegame.learning.scheduler import (
    CLASS_QUESTIONS,
    FIRST_MINUTES,
    QUESTIONS_A_MINUTE,
    USUAL_MINUTES,
)
from voicegame.storage.progress import Exercise

_SAVED_CLASS = object()


def add_arguments(parser: ArgumentParser) -> None:
    add_session_options(parser)
    add = parser.add_argument_group("who practises").add_mutually_exclusive_group().add_argument
    add("--players", metavar="A,B", help="the children, who take turns")
    add(
        "--class",
        dest="class_list",
        nargs="?",
        const=_SAVED_CLASS,
        type=Path,
        metavar="FILE",
        help="call each pupil of the class in turn, after importing FILE if it is given",
    )
    lesson = parser.add_argument_group("the lesson (default: each child's assignment, if any)")
    add = lesson.add_argument
    add("--letters", default="", metavar="ABC", help="only these letters, as in BDP or A-F")
    add("--sounds", default="", metavar="A,B", help="only these sounds, as in m,s,ch")
    add(
        "--exercises",
        type=_exercises,
        default=(),
        metavar="A,B",
        help=f"only these exercises, among {', '.join(Exercise)}",
    )
    add("--shown", action="store_true", help="also name letters that are shown on the screen")
    add("--braille", action="store_true", help="also name letters in braille")
    add("--deck", type=Path, metavar="FILE", help="take the words from your own deck")
    add = lesson.add_mutually_exclusive_group().add_argument
    add(
        "--minutes",
        type=_length,
        default=0,
        metavar="N",
        help=f"the length, at {QUESTIONS_A_MINUTE} questions a minute (default: {USUAL_MINUTES}, "
        f"but {FIRST_MINUTES} the first time and {CLASS_QUESTIONS} questions for each of a class)",
    )
    add("--questions", type=_length, metavar="N", help="the length, in questions")


def run(arguments: Namespace) -> int:
    study = Study(
        arguments.letters,
        arguments.sounds,
        arguments.exercises,
        tuple(e for e in (Exercise.SHOWN, Exercise.BRAILLE) if getattr(arguments, e)),
        arguments.questions or arguments.minutes * QUESTIONS_A_MINUTE,
        arguments.class_list if isinstance(arguments.class_list, Path) else None,
    )
    launch = launch_from(arguments, Activity.CLASS if arguments.class_list else Activity.LETTERS)
    return start(replace(launch, players=arguments.players, deck=arguments.deck, study=study))


def _exercises(text: str) -> tuple[Exercise, ...]:
    try:
        return tuple(Exercise(name.strip().lower()) for name in text.split(","))
    except ValueError:
        raise ArgumentTypeError(f"{text!r}: choose among {', '.join(Exercise)}") from None


def _length(text: str) -> int:
    if length := whole_number(text):
        return length
    raise ArgumentTypeError("the length must be at least 1")
