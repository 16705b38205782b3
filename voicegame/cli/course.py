"""`voicegame course`: the steps of the reading course, and its sheets for an embosser."""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.cli.context import open_context
from voicegame.cli.options import add_language
from voicegame.learning.course import course_of
from voicegame.learning.sheets import embossed
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import write_atomically


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    add = parser.add_argument
    add("--steps", default="", metavar="N-M", help="only these steps, with their words in full")
    add("--braille", type=Path, metavar="FILE.brf", help="write the sheets and the letter cards")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    locale, course = context.locale, course_of(context.locale)
    steps = _steps(arguments.steps, len(course.steps))
    if path := arguments.braille:
        if path.suffix.lower() != ".brf":
            raise ProblemError("course-not-brf", path=str(path))
        content = embossed(course, steps)
        write_atomically(path, content)
        context.say(Note("course-written", path=str(path), count=content.count(b"\f")))
        return 0
    for step in steps:
        units = (course.name(unit, locale, as_typed=True) for unit in course.steps[step - 1])
        print(locale.text("course-step", step=step, units=", ".join(units)))
        if arguments.steps:
            print(" ", *(word.text for word in course.words.values() if word.step == step))
            print(*(f"  {each.text}\n" for each in course.sentences if each.step == step), sep="")
    return 0


def _steps(text: str, last: int) -> range:
    if not text:
        return range(1, last + 1)
    found = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= last:
        raise ProblemError("course-bad-steps", text=text[:40], last=last)
    return range(int(found[1]), int(found[2] or found[1]) + 1)
