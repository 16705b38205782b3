"""`voicegame progress --import-class`, and the options that settle what a list leaves in doubt."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Mapping

from voicegame.admin.assignments import class_titles
from voicegame.admin.class_list import imported, read_class
from voicegame.admin.class_update import NEW, Update, candidate_names, import_class, plan_update
from voicegame.admin.name_columns import Columns, Order
from voicegame.cli.context import Context
from voicegame.problem import ProblemError
from voicegame.storage.profiles import checked_name, name_key
from voicegame.storage.roster import load_roster


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("with --import-class").add_argument
    add("--into", metavar="CLASS", help="update this class, or make it (default: the one in use)")
    add("--from-class", default="", metavar="NAME", help='one class of a school\'s list, or "all"')
    add("--first-names", type=_column, metavar="N", help="their column, or that of whole names")
    add("--surnames", type=_column, metavar="N", help="their column")
    add("--order", choices=[order.value for order in Order], help="of a whole name in one cell")
    does = "this pupil of the list is the child suggested, or the one named"
    add("--same", action="append", default=[], metavar="PUPIL[=CHILD]", help=does)
    add("--new", action="append", default=[], metavar="PUPIL", help="this pupil is a new child")
    add("--doubts", choices=["same", NEW], help="one answer for all the other doubts")


def run(arguments: Namespace, context: Context) -> None:
    warn = context.warn
    listed = read_class(arguments.import_class, warn, _columns(arguments), arguments.from_class)
    roster, name = load_roster(warn), arguments.into and checked_name(arguments.into)
    titles = class_titles(roster, context.locale)
    fitting = (c.id for c in roster.classes if not name or name_key(titles[c.id]) == name_key(name))
    into = next(fitting, None)
    update = plan_update(roster, listed, into)
    answers = _answers(arguments, update, candidate_names(update, roster))
    context.say(imported(import_class(listed, warn, into, answers, name)))


def _answers(arguments: Namespace, update: Update, labels: Mapping[str, str]) -> dict[int, str]:
    doubts = {name_key(update.listed[doubt.place].name): doubt for doubt in update.doubts}
    answers = {}
    for doubt in update.doubts:
        if arguments.doubts == NEW:
            answers[doubt.place] = NEW
        elif arguments.doubts and len(doubt.candidates) == 1 and not doubt.is_slight:
            answers[doubt.place] = doubt.candidates[0].id
    for given in (*arguments.new, *arguments.same):
        pupil, _, child = map(name_key, given.partition("="))
        if pupil not in doubts:
            raise ProblemError("class-no-such-doubt", name=given)
        meant = [
            each.id
            for each in doubts[pupil].candidates
            if child in ("", name_key(each.name), name_key(labels[each.id]))
        ]
        if given in arguments.new:
            answers[doubts[pupil].place] = NEW
        elif len(meant) == 1:
            answers[doubts[pupil].place] = meant[0]
        else:
            names = " / ".join(labels[each.id] for each in doubts[pupil].candidates)
            raise ProblemError("class-which-child", text=given, names=names)
    return answers


def _columns(arguments: Namespace) -> Columns | None:
    first, surname, order = arguments.first_names, arguments.surnames, arguments.order
    if first is surname is order is None:
        return None
    return Columns(first or 0, surname, order and Order(order))


def _column(text: str) -> int:
    if text.isdecimal() and len(text) < 4 and int(text):
        return int(text) - 1
    raise ArgumentTypeError(f"{text!r} is not the number of a column, from 1")
