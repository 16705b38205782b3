"""`voicegame progress`: what each child knows of the letters."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.admin.class_list import read_class
from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_language, named_children
from voicegame.language.locale import languages
from voicegame.learning.report import Report, spreadsheet, table
from voicegame.problem import ProblemError
from voicegame.storage.progress import Progress, all_progress, erase_progress, name_key
from voicegame.storage.pupils import load_class, store_class
from voicegame.storage.settings import SettingsChange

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


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    if arguments.erase is not None:
        _erase(arguments.erase, context)
    elif arguments.import_class:
        pupils = read_class(arguments.import_class, context.warn)
        store_class(pupils, context.warn)
        names = context.locale.join(pupil.name for pupil in pupils).written
        print(context.locale.text("class-imported", count=len(pupils), names=names))
    else:
        _show([Report(each) for each in _chosen(arguments, context)], arguments, context)
    return 0


def _chosen(arguments: Namespace, context: Context) -> list[Progress]:
    """The class comes first, with the pupils who have not started."""
    stored: dict[str, list[Progress]] = {}
    pupils = load_class(context.warn)
    for pupil in pupils:
        stored[name_key(pupil.name)] = []
    for progress in all_progress(context.warn):
        if progress.language in languages():
            stored.setdefault(name_key(progress.child), []).append(progress)
    if arguments.only_class and not pupils:
        raise ProblemError("class-missing")
    names = [child.name for child in named_children(arguments.players, context)]
    if unknown := [name for name in names if name_key(name) not in stored]:
        raise ProblemError("progress-no-such-child", name=unknown[0])
    if not names:
        others = [each[0].child for each in list(stored.values())[len(pupils) :]]
        names = [pupil.name for pupil in pupils] + ([] if arguments.only_class else others)
    return [
        progress
        for name in names
        for progress in stored.get(name_key(name)) or [Progress(name, context.locale.code)]
    ]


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


def _erase(name: str, context: Context) -> None:
    key, settings = name_key(name), context.settings
    found = erase_progress(name)
    pupils = load_class(context.warn)
    if len(others := [pupil for pupil in pupils if name_key(pupil.name) != key]) < len(pupils):
        store_class(others, context.warn)
        found = True
    children = tuple(child for child in settings.children if name_key(child.name) != key)
    last = tuple(player for player in settings.last_players if name_key(player) != key)
    if (children, last) != (settings.children, settings.last_players):
        SettingsChange({"children": children, "last_players": last}).store(context.warn)
        found = True
    if not found:
        raise ProblemError("progress-no-such-child", name=name)
    print(context.locale.text("progress-erased", name=name))
