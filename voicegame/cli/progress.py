"""`voicegame progress`: what each child knows of the letters."""

from __future__ import annotations

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from voicegame.admin.children import erase_child, import_class
from voicegame.admin.class_list import imported, read_class
from voicegame.admin.name_columns import Columns, Order
from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_language
from voicegame.language.locale import languages
from voicegame.learning.report import Report, spreadsheet, table
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import write_atomically
from voicegame.storage.profiles import Profile, Roster, new_id
from voicegame.storage.progress import Progress, load_progress
from voicegame.storage.roster import load_roster

_JSON_VERSION = 1


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--players", metavar="A,B", help="only these children")
    add("--class", dest="only_class", action="store_true", help="only the class, in its order")
    add("--import-class", type=Path, metavar="FILE", help="make this list of names the class")
    add("--erase", metavar="NAME", help="delete a child's progress and name, for good")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--table", action="store_true", help="one table of children by letters")
    add("--csv", action="store_true", help="that table, for a spreadsheet")
    add("--json", action="store_true", help="everything, for another program")
    add("--report", type=Path, metavar="FILE.html", help="a page to print for each family")
    add = parser.add_argument_group("with --import-class, if the list leaves a doubt").add_argument
    add("--first-names", type=_column, metavar="N", help="their column, or that of whole names")
    add("--surnames", type=_column, metavar="N", help="their column")
    add("--order", choices=[order.value for order in Order], help="of a whole name in one cell")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    if arguments.erase is not None:
        _erase(arguments.erase, context)
    elif arguments.import_class:
        listed = read_class(arguments.import_class, context.warn, _columns(arguments))
        context.say(imported(import_class(listed, context.warn)))
    elif arguments.report:
        _write_report(_chosen(arguments, context), arguments.report, context)
    else:
        _show([report for _, report in _chosen(arguments, context)], arguments, context)
    return 0


def _columns(arguments: Namespace) -> Columns | None:
    first, surname, order = arguments.first_names, arguments.surnames, arguments.order
    if first is surname is order is None:
        return None
    return Columns(first or 0, surname, order and Order(order))


def _column(text: str) -> int:
    if text.isdecimal() and len(text) < 4 and int(text):
        return int(text) - 1
    raise ArgumentTypeError(f"{text!r} is not the number of a column, from 1")


def _chosen(arguments: Namespace, context: Context) -> list[tuple[Profile, Report]]:
    """The class comes first, with the pupils who have not started."""
    roster = load_roster(context.warn)
    if arguments.only_class and not roster.pupils:
        raise ProblemError("class-missing")
    listed, others = roster.pupils, list[Profile]()
    if arguments.players is not None:
        listed = [_named(roster, name) for name in arguments.players.strip(", ").split(",")]
    elif not arguments.only_class:
        others = sorted(
            (c for c in roster.children if c not in listed), key=lambda c: new_id(c.name)
        )
    chosen = []
    for child in (*listed, *others):
        stored = (load_progress(child, code, context.warn) for code in sorted(languages()))
        unstarted = [Progress(child.name, context.locale.code)] if child in listed else []
        practised = [progress for progress in stored if progress.attempts]
        chosen += [(child, Report(progress)) for progress in practised or unstarted]
    return chosen


def _named(roster: Roster, name: str) -> Profile:
    if name.strip() and (child := roster.find(name)):
        return child
    raise ProblemError("progress-no-such-child", name=name.strip())


def _show(reports: list[Report], arguments: Namespace, context: Context) -> None:
    locale = context.locale
    if arguments.json:
        children = [report.as_json() for report in reports]
        print(json.dumps({"version": _JSON_VERSION, "children": children}, ensure_ascii=False))
    elif arguments.csv:
        print(spreadsheet(reports, locale), end="")
    elif not reports:
        print(locale.text("progress-nobody"))
    elif arguments.table:
        print(*table(reports, locale), sep="\n")
    else:
        print(*("\n".join(report.sentences(locale)) for report in reports), sep="\n\n")


def _write_report(reports: list[tuple[Profile, Report]], path: Path, context: Context) -> None:
    from voicegame.frontends.adults.family_pages import family_pages

    if path.suffix.lower() not in (".html", ".htm"):
        raise ProblemError("family-format", path=str(path))
    if not reports:
        raise ProblemError("progress-nobody")
    write_atomically(path, family_pages(reports, context.locale).encode())
    context.say(Note("family-written", path=str(path), count=len(reports)))


def _erase(name: str, context: Context) -> None:
    child = _named(load_roster(context.warn), name)
    erase_child(child, context.warn)
    print(context.locale.text("progress-erased", name=child.name))
