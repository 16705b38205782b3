"""`voicegame progress`: what each child knows of the letters."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from voicegame.admin.children import erase_child
from voicegame.cli import class_import
from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_language
from voicegame.language.locale import languages
from voicegame.learning.report import Report, spreadsheet, table
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import write_atomically
from voicegame.storage.profiles import Profile, Roster, id_for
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
    class_import.add_arguments(parser)


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    if arguments.erase is not None:
        _erase(arguments.erase, context)
    elif arguments.import_class:
        class_import.run(arguments, context)
    elif arguments.report:
        _write_report(_chosen(arguments, context), arguments.report, context)
    else:
        _show([report for _, report in _chosen(arguments, context)], arguments, context)
    return 0


def _chosen(arguments: Namespace, context: Context) -> list[tuple[Profile, Report]]:
    """The class comes first, with the pupils who have not started."""
    roster = load_roster(context.warn)
    if arguments.only_class and not roster.pupils:
        raise ProblemError("class-missing")
    listed, others = roster.pupils, list[Profile]()
    if arguments.players is not None:
        listed = [_named(roster, name) for name in arguments.players.strip(", ").split(",")]
    elif not arguments.only_class:
        # Nobody prints pages for the families of children who have left.
        everyone, ids = (
            roster.present if arguments.report else roster.children,
            {c.id for c in listed},
        )
        others = sorted((c for c in everyone if c.id not in ids), key=lambda c: id_for(c.name))
    practised = {child.id: list(_reports(child, context)) for child in (*listed, *others)}
    shown = [*listed, *(child for child in others if practised[child.id])]
    labels, chosen = roster.labels(shown), []
    uses = Counter(report.progress.language for each in practised.values() for report in each)
    usual = max((context.locale.code, *uses), key=uses.__getitem__)
    for place, child in enumerate(shown):
        reports = {report.progress.language: report for report in practised[child.id]}
        # A pupil who was absent has a row among their classmates, in the languages that these use.
        if place < len(listed) and (arguments.table or not reports):
            for code in uses if arguments.table and uses else [usual]:
                reports.setdefault(code, Report(Progress(child.name, code)))
        for report in reports.values():
            report.progress = replace(report.progress, child=labels[child.id])
            chosen.append((child, report))
    return chosen


def _reports(child: Profile, context: Context) -> Iterator[Report]:
    stored = (load_progress(child, code, context.warn) for code in sorted(languages()))
    return (Report(progress) for progress in stored if progress.attempts)


def _named(roster: Roster, name: str, *, surely: bool = False) -> Profile:
    if name.strip() and (child := roster.look_up(name, surely=surely)):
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
    child = _named(load_roster(context.warn), name, surely=True)
    erase_child(child, context.warn)
    print(context.locale.text("progress-erased", name=child.name))
