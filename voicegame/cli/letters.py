"""`voicegame letters`: practice of letters and sounds, for one child, a few, or a class."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from voicegame.admin.children import import_class
from voicegame.admin.class_list import imported, read_class
from voicegame.cli.context import open_context
from voicegame.cli.menu import menu_extras
from voicegame.cli.options import add_session_options, named_children, new_talk, whole_number
from voicegame.cli.practice import Wishes
from voicegame.cli.wiring import converse
from voicegame.decks import built_in_deck, read_deck
from voicegame.dialogue.asking.request import StoppedError
from voicegame.dialogue.menu.flow import Plan, practice_first
from voicegame.dialogue.menu.players import choose_children
from voicegame.dialogue.practice.turns import take_turns, who_goes_first
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent
from voicegame.language.words import sounds
from voicegame.learning.material import Material
from voicegame.learning.scheduler import (
    CLASS_QUESTIONS,
    FIRST_MINUTES,
    QUESTIONS_A_MINUTE,
    USUAL_MINUTES,
    Lesson,
)
from voicegame.learning.skills import read_units
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn
from voicegame.storage.profiles import Profile, Roster
from voicegame.storage.progress import Exercise
from voicegame.storage.roster import load_roster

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
    add("--braille", action="store_true", help="also name letters from their braille dots")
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
    context = open_context(arguments)
    talk, locale, warn = new_talk(arguments, context), context.locale, context.warn
    # "OU" is two letters, even where "ou" is a sound.
    units = read_units(locale, arguments.letters.upper()) + _sounds(arguments.sounds, talk)
    wishes = Wishes(
        Lesson(
            units,
            arguments.exercises,
            arguments.questions or arguments.minutes * QUESTIONS_A_MINUTE,
        ),
        tuple(e for e in (Exercise.SHOWN, Exercise.BRAILLE) if getattr(arguments, e)),
        read_deck(arguments.deck, locale.code, warn) if arguments.deck else None,
        CLASS_QUESTIONS if arguments.class_list else 0,
    )
    if wishes.deck and not Material(locale, wishes.deck).own:
        warn(Note("letters-deck-unspelt", path=str(arguments.deck)))
    if arguments.class_list:
        pupils = _class(arguments.class_list, talk.roster, warn)
        talk.roster = load_roster(lambda _: None)
    else:
        pupils = named_children(arguments.players, context, guests=False)
    # Made before the conversation starts, so that a lesson that cannot be given is refused at once.
    practices = wishes.practices(talk, pupils, warn)
    if arguments.class_list:
        # A class that was interrupted goes on with those who have waited longest.
        practices.sort(
            key=lambda each: max((a.day for a in each.journal.attempts), default=date.min)
        )

    def script() -> Script[None]:
        yield talk.file(lambda roster: roster.adding(pupils))
        if not practices:
            children = yield from choose_children(talk)
            if talk.wants_other_game:
                raise StoppedError(Intent("other-game"))
            children = yield from who_goes_first(talk, children)
            practices.extend(wishes.practices(talk, children, warn))
        yield from take_turns(talk, practices)

    if arguments.class_list:
        return converse(arguments, talk, script())
    plan = Plan(built_in_deck, pupils)
    return converse(arguments, talk, practice_first(talk, plan, script(), menu_extras(context)))


def _class(source: object, roster: Roster, warn: Warn) -> Sequence[Profile]:
    if isinstance(source, Path):
        listed = read_class(source, warn)
        try:
            pupils = import_class(listed, warn)
        except ProblemError as problem:
            warn(problem)
            return [roster.newcomer(each.name, each.first_name) for each in listed]
        warn(imported(pupils))
        return pupils
    if roster.pupils:
        return roster.pupils
    raise ProblemError("class-missing")


def _sounds(text: str, talk: Talk) -> tuple[str, ...]:
    chosen, known = tuple(text.lower().replace(",", " ").split()), sounds(talk.locale)
    if unknown := [sound for sound in chosen if sound not in known]:
        raise ProblemError("letters-not-sounds", text=unknown[0], sounds=", ".join(known))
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
