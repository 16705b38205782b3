"""`voicegame children`: children, classes, groups and assignments. Each change prints them all."""

from __future__ import annotations

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Iterator

from voicegame.admin import assignments
from voicegame.admin import children as admin
from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_language, whole_number
from voicegame.language.locale import Locale, languages
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Profile, Roster, checked_name, name_key
from voicegame.storage.roster import load_roster

Change = Callable[[Namespace, Roster, Context], object]


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    parser.set_defaults(change=None)
    actions = parser.add_subparsers(metavar="ACTION", help="with none, list them")

    def action(name: str, change: Change, does: str, *words: str) -> ArgumentParser:
        added = actions.add_parser(name, help=does, description=does)
        # With a default, it would undo a --lang given before the action.
        added.add_argument("--lang", choices=languages(), default=SUPPRESS)
        added.set_defaults(change=change)
        for word in words:
            needed = not word.endswith("?")
            added.add_argument(word.rstrip("?"), nargs=None if needed else "?", default="")
        return added

    action("add", _add, "add a child, to the class in use if any", "first_name", "surname?")
    action("rename", _rename, "rename a child", "name", "first_name", "surname?")
    action("respell", _respell, "spell a name as it sounds, or undo that", "name", "spoken?")
    action("picture", _picture, "choose a child's picture", "name", "picture")
    action("erase", _erase, "delete a child's name, progress and games, for good", "name")
    school_class = action("class", _class, "use a class, which is made if it is new", "name")
    school_class.add_argument("--pupils", metavar="A,B", help="make these children its pupils")
    school_class.add_argument("--rename", metavar="NAME")
    action("group", _group, "make or change a group of the class in use", "name", "pupils")
    action("remove", _remove, "remove a class or a group; its children stay", "name")
    does = "set what a child, group or class practises; with no option, the usual"
    add = action("assign", _assign, does, "name").add_argument
    add("--exercises", default="", metavar="A,B", help="as for `letters`")
    add("--units", default="", metavar="B,D,ch", help="letters in capitals, sounds in lower case")
    add("--deck", default="", metavar="FILE", help="the name of a file in the folder of decks")
    add("--minutes", type=whole_number, default=0, metavar="N")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    if arguments.change:
        arguments.change(arguments, load_roster(context.warn), context)
    lines = list(_listing(load_roster(context.warn), context.locale))
    print(*lines or [context.locale.text("children-none")], sep="\n")
    return 0


def _listing(roster: Roster, locale: Locale) -> Iterator[str]:
    def line(child: Profile) -> str:
        said = locale.text("children-said", name=child.name, spoken=child.spoken)
        return f"  {child.picture} {said if child.spoken else child.name}"

    names = assignments.targets(roster, locale)
    for each in roster.classes:
        yield names[each.id]
        yield from map(line, roster.those(each.pupils))
        for group in each.groups:
            members = ", ".join(names[child] for child in group.pupils)
            yield "  " + locale.text("children-group", name=group.name, names=members)
    enrolled = {child for each in roster.classes for child in each.pupils}
    if others := [child for child in roster.children if child.id not in enrolled]:
        yield from [locale.text("children-no-class")] if roster.classes else ()
        yield from map(line, others)
    for target, work in roster.assignments.items():
        if target in names:
            work_text = assignments.described(work, locale)
            yield locale.text("children-work", name=names[target], work=work_text)


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _child(name: str, roster: Roster) -> Profile:
    if name.strip() and (child := roster.find(name)):
        return child
    raise ProblemError("children-unknown", name=name)


def _circle(name: str, roster: Roster, locale: Locale) -> str | None:
    """The id of a class or group. Those of the class in use come first."""
    named = assignments.targets(roster, locale).items()
    return next((i for i, n in named if name_key(n) == name_key(name) and not roster.get(i)), None)


def _add(given: Namespace, roster: Roster, context: Context) -> None:
    added = admin.add_child(given.first_name, given.surname, context.warn)
    admin.enrol(added.id, [each.id for each in roster.classes[:1]], context.warn)


def _rename(given: Namespace, roster: Roster, context: Context) -> None:
    admin.rename_child(_child(given.name, roster).id, given.first_name, given.surname, context.warn)


def _respell(given: Namespace, roster: Roster, context: Context) -> None:
    admin.respell_child(_child(given.name, roster).id, given.spoken, context.warn)


def _picture(given: Namespace, roster: Roster, context: Context) -> None:
    admin.set_picture(_child(given.name, roster).id, given.picture, context.warn)


def _erase(given: Namespace, roster: Roster, context: Context) -> None:
    admin.erase_child(_child(given.name, roster), context.warn)


def _class(given: Namespace, roster: Roster, context: Context) -> None:
    pupils = [_child(name, roster).id for name in _listed(given.pupils or "")]
    found = _circle(given.name, roster, context.locale)
    if found not in [each.id for each in roster.classes]:
        found = None
    chosen = found or admin.add_class(checked_name(given.name), context.warn).id
    admin.use_class(chosen, context.warn)
    if given.pupils is not None:
        admin.set_pupils(chosen, pupils, context.warn)
    if given.rename:
        admin.rename_class(chosen, checked_name(given.rename), context.warn)


def _group(given: Namespace, roster: Roster, context: Context) -> None:
    if not roster.classes:
        raise ProblemError("class-missing")
    current = roster.classes[0]
    old = next((g.id for g in current.groups if name_key(g.name) == name_key(given.name)), None)
    pupils = [_child(name, Roster(tuple(roster.pupils))).id for name in _listed(given.pupils)]
    admin.set_group(current.id, given.name, pupils, context.warn, old)


def _remove(given: Namespace, roster: Roster, context: Context) -> None:
    if not (target := _circle(given.name, roster, context.locale)):
        raise ProblemError("children-unknown", name=given.name)
    admin.remove_class_or_group(target, context.warn)


def _assign(given: Namespace, roster: Roster, context: Context) -> None:
    target = _circle(given.name, roster, context.locale) or _child(given.name, roster).id
    work = assignments.checked_assignment(
        _listed(given.exercises), _listed(given.units), given.deck, given.minutes, context.locale
    )
    admin.assign(target, work, context.warn)
