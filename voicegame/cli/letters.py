"""`voicegame letters`: letter practice for one child, a few, or a class."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from voicegame.admin.children import import_class
from voicegame.admin.class_list import read_class
from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_session_options, named_children, new_talk, whole_number
from voicegame.cli.wiring import converse
from voicegame.decks import read_deck
from voicegame.dialogue.players import choose_children
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.turns import take_turns
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.letters import letters_of
from voicegame.learning.material import Material
from voicegame.learning.scheduler import QUESTIONS_A_MINUTE, USUAL_MINUTES, Lesson
from voicegame.learning.tasks import USUAL_EXERCISES
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import Profile, Roster
from voicegame.storage.progress import Exercise, Journal, load_progress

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
    lesson = parser.add_argument_group("the lesson")
    add = lesson.add_argument
    add("--letters", default="", metavar="ABC", help="only these letters, as in BDP or A-F")
    add(
        "--exercises",
        type=_exercises,
        default=USUAL_EXERCISES,
        metavar="A,B",
        help=f"only these exercises, among {', '.join(Exercise)}",
    )
    add("--shown", action="store_true", help="also name letters that are shown on the screen")
    add("--braille", action="store_true", help="also name letters from their braille dots")
    add("--deck", type=Path, metavar="FILE", help="take the words from your own deck")
    add = lesson.add_mutually_exclusive_group().add_argument
    add(
        "--minutes",
        type=_length,
        default=USUAL_MINUTES,
        metavar="N",
        help=f"the length, at {QUESTIONS_A_MINUTE} questions a minute (default: {USUAL_MINUTES})",
    )
    add("--questions", type=_length, metavar="N", help="the length, in questions")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    talk = new_talk(arguments, context)
    material = _material(arguments.deck, context)
    options = [e for e in (Exercise.SHOWN, Exercise.BRAILLE) if getattr(arguments, e)]
    lesson = Lesson(
        _chosen_letters(arguments.letters, material),
        (*arguments.exercises, *options),
        arguments.questions or arguments.minutes * QUESTIONS_A_MINUTE,
    )
    if arguments.class_list:
        pupils = _class(arguments.class_list, talk.roster, context.warn)
    else:
        pupils = named_children(arguments.players, context, guests=False)
    # Made before the conversation starts, so that a lesson that cannot be given is refused at once.
    practices = _practices(talk, material, lesson, pupils, context.warn)
    if arguments.class_list:
        # A class that was interrupted goes on with those who have waited longest.
        practices.sort(
            key=lambda each: max((a.day for a in each.journal.attempts), default=date.min)
        )

    def script() -> Script[None]:
        yield talk.file(lambda roster: roster.adding(pupils))
        if not practices:
            named = yield from choose_children(talk)
            practices.extend(_practices(talk, material, lesson, named, context.warn))
        yield from take_turns(talk, practices)

    return converse(arguments, talk, script())


def menu_script(talk: Talk, child: Profile, warn: Warn) -> Script[None]:
    """The usual session, as the spoken menu starts it."""
    yield from take_turns(talk, _practices(talk, Material(talk.locale), Lesson(), [child], warn))


def _practices(
    talk: Talk, material: Material, lesson: Lesson, pupils: Sequence[Profile], warn: Warn
) -> list[Practice]:
    practices = []
    for pupil in pupils:
        name = material.word(pupil.first_name, pupil.picture, pupil.spoken)
        journal = Journal(pupil, load_progress(pupil, talk.locale.code, warn))
        practices.append(Practice(talk, material, lesson, name, journal, date.today()))
    return practices


def _class(source: object, roster: Roster, warn: Warn) -> Sequence[Profile]:
    if isinstance(source, Path):
        listed = read_class(source, warn)
        try:
            return import_class(listed, warn)
        except ProblemError as problem:
            warn(problem)
            return [roster.called(each.name) for each in listed]
    if roster.pupils:
        return roster.pupils
    raise ProblemError("class-missing")


def _material(path: Path | None, context: Context) -> Material:
    if path is None:
        return Material(context.locale)
    material = Material(context.locale, read_deck(path, context.locale.code, context.warn))
    if not material.own_letters:
        context.warn(Note("letters-deck-unused", path=str(path)))
    return material


def _chosen_letters(text: str, material: Material) -> str:
    alphabet, chosen = material.alphabet, ""
    for piece in re.findall(r"\w-\w|[^\s,;]", text):
        ends = letters_of(material.locale, piece)
        if len(ends) != len(piece.split("-")):
            raise ProblemError("letters-not-letters", text=piece)
        first, last = sorted((alphabet.index(ends[0]), alphabet.index(ends[-1])))
        chosen += alphabet[first : last + 1]
    return chosen


def _exercises(text: str) -> tuple[Exercise, ...]:
    try:
        return tuple(Exercise(name.strip().lower()) for name in text.split(","))
    except ValueError:
        raise ArgumentTypeError(f"{text!r}: choose among {', '.join(Exercise)}") from None


def _length(text: str) -> int:
    if length := whole_number(text):
        return length
    raise ArgumentTypeError("the length must be at least 1")
