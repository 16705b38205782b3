"""`voicegame children`: children, classes, groups and assignments. Each change prints them all."""

from __future__ import annotations

import unicodedata
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date

from voicegame.admin import assignments, classes, merging, reading
from voicegame.admin import children as admin
from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_language, whole_number
from voicegame.language.locale import Locale, languages
from voicegame.problem import Note, ProblemError
from voicegame.storage.profiles import Medium, Profile, Roster, SchoolClass, checked_name, name_key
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
    rename = action("rename", _rename, "rename a child", "name", "first_name")
    rename.add_argument("surname", nargs="?", help='default: the one that they have; "" for none')
    action("respell", _respell, "spell a name as it sounds, or undo that", "name", "spoken?")
    action("picture", _picture, "choose a child's picture", "name", "picture")
    action("erase", _erase, "delete a child's name, progress and games, for good", "name")
    action("merge", _merge, "give a child the answers of their other record", "name", "other")
    does = "give another child their part of a shared record"
    add = action("split", _split, does, "name", "first_name?", "surname?").add_argument
    add("--class", dest="school_class", default="", metavar="NAME", help="the other child's class")
    day = date.fromisoformat
    add("--from", dest="first", type=day, metavar="YYYY-MM-DD", help="their first day of answers")
    add("--to", dest="last", type=day, metavar="YYYY-MM-DD", help="their last day of answers")
    school_class = action("class", _class, "use a class, which is made if it is new", "name")
    school_class.add_argument("--pupils", metavar="A,B", help="make these children its pupils")
    school_class.add_argument("--rename", metavar="NAME")
    action("group", _group, "make or change a group of the class in use", "name", "pupils")
    action("remove", _remove, "remove a class or a group; its children stay", "name")
    action("move", _move, "move pupils to a class, which is made if it is new", "name", "pupils")
    new_year = action("new-year", _new_year, "put every class away, and start a new one", "name")
    new_year.add_argument("--pupils", default="", metavar="A,B", help="those who move up")
    action("put-away", _put_away, "stop offering a class; its progress is kept", "name")
    action("bring-back", _bring_back, "use a class that was put away", "name")
    erase = action("erase-class", _erase_class, "delete a class and its pupils, for good", "name")
    erase.add_argument("--yes", action="store_true", help="without asking")
    does = "set what a child, group or class practises; with no option, the usual"
    add = action("assign", _assign, does, "name").add_argument
    add("--exercises", default="", metavar="A,B", help="as for `letters`")
    add("--units", default="", metavar="B,D,ch", help="letters in capitals, sounds in lower case")
    add("--deck", default="", metavar="FILE", help="the name of a file in the folder of decks")
    add("--minutes", type=whole_number, default=0, metavar="N")
    does = "set what a child reads in, or what a child, group or class has been taught"
    add = action("reading", _reading, does, "name").add_argument
    add("--medium", metavar="|".join(Medium), help="for a class, its pupils who read print")
    add("--taught", metavar="A,B", help='spellings as `course` lists them, in order; "" for none')
    add("--high-contrast", action=BooleanOptionalAction, help="a calm page, for low vision")


def run(arguments: Namespace) -> int:
    context = open_context(arguments)
    if arguments.change:
        arguments.change(arguments, load_roster(context.warn), context)
    lines = list(_listing(load_roster(context.warn), context.locale))
    print(*lines or [context.locale.text("children-none")], sep="\n")
    return 0


def _listing(roster: Roster, locale: Locale) -> Iterator[str]:
    def lines(children: Sequence[Profile]) -> Iterator[str]:
        for child in children:
            said = locale.text("children-said", name=names[child.id], spoken=child.spoken)
            yield f"  {child.picture} {said if child.spoken else names[child.id]}"

    names = assignments.targets(roster, locale)
    titles, present = assignments.class_titles(roster, locale), {c.id for c in roster.present}
    for each in roster.classes:
        yield titles[each.id]
        yield from lines(roster.those(each.pupils))
        for group in each.groups:
            members = ", ".join(names[child] for child in group.pupils)
            yield "  " + locale.text("children-group", name=group.name, names=members)
        if left := [names[child] for child in each.left if child not in present]:
            yield "  " + locale.text("children-left", names=", ".join(left))
    if others := roster.unenrolled:
        yield from [locale.text("children-no-class")] if roster.all_classes else ()
        yield from lines(others)
    for each in roster.past_classes:
        members = ", ".join(names[child] for child in (*each.pupils, *each.left))
        yield locale.text("children-past-class", name=titles[each.id], names=members)
    yield from _ways_of_reading(roster, names, locale)
    for target, work in roster.assignments.items():
        if target in names:
            work_text = assignments.described(work, locale)
            yield locale.text("children-work", name=names[target], work=work_text)


def _ways_of_reading(roster: Roster, names: Mapping[str, str], locale: Locale) -> Iterator[str]:
    for child in roster.present:
        if child.medium is not Medium.PRINT:
            medium = locale.text(f"course-medium-{child.medium}")
            yield locale.text("course-reads-in", name=names[child.id], medium=medium)
        for units in child.taught.values():
            yield locale.text("course-follows", name=names[child.id], units=", ".join(units))


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _child(name: str, roster: Roster, *, surely: bool = False) -> Profile:
    if name.strip() and (child := roster.look_up(name, surely=surely)):
        return child
    raise ProblemError("children-unknown", name=name)


def _children(names: str, roster: Roster) -> list[str]:
    return [_child(name, roster).id for name in _listed(names)]


def _circle(name: str, roster: Roster, locale: Locale) -> str | None:
    """The id of a class or group. Those of the class in use come first."""
    named = assignments.targets(roster, locale).items()
    return next((i for i, n in named if name_key(n) == name_key(name) and not roster.get(i)), None)


def _among(name: str, among: Sequence[SchoolClass], roster: Roster, locale: Locale) -> str | None:
    titles = assignments.class_titles(roster, locale)
    return next((one.id for one in among if name_key(titles[one.id]) == name_key(name)), None)


def _class_named(name: str, roster: Roster, locale: Locale) -> str:
    if found := _among(name, roster.all_classes, roster, locale):
        return found
    raise ProblemError("children-unknown", name=name)


def _class_or_new(name: str, roster: Roster, context: Context) -> str:
    found = _among(name, roster.classes, roster, context.locale)
    return found or classes.add_class(checked_name(name), context.warn).id


def _add(given: Namespace, roster: Roster, context: Context) -> None:
    into = roster.classes[0].id if roster.classes else ""
    admin.add_child(given.first_name, given.surname, context.warn, into)


def _rename(given: Namespace, roster: Roster, context: Context) -> None:
    child = _child(given.name, roster)
    surname = child.surname if given.surname is None else given.surname
    admin.rename_child(child.id, given.first_name, surname, context.warn)
    if child.spoken and name_key(child.first_name) != name_key(given.first_name):
        context.warn(Note("children-still-said", name=given.first_name, spoken=child.spoken))


def _respell(given: Namespace, roster: Roster, context: Context) -> None:
    admin.respell_child(_child(given.name, roster).id, given.spoken, context.warn)


def _picture(given: Namespace, roster: Roster, context: Context) -> None:
    admin.set_picture(_child(given.name, roster).id, given.picture, context.warn)


def _erase(given: Namespace, roster: Roster, context: Context) -> None:
    admin.erase_child(_child(given.name, roster, surely=True), context.warn)


def _merge(given: Namespace, roster: Roster, context: Context) -> None:
    kept, other = (_child(name, roster, surely=True).id for name in (given.name, given.other))
    context.warn(merging.merge_children(kept, other, context.warn))


def _split(given: Namespace, roster: Roster, context: Context) -> None:
    if not (given.first or given.last):
        raise ProblemError("children-split-days")
    theirs = given.school_class and _class_named(given.school_class, roster, context.locale)
    days = given.first or date.min, given.last or date.max
    other = merging.OtherChild(theirs, *days, given.first_name, given.surname)
    child = _child(given.name, roster, surely=True)
    context.warn(merging.split_child(child.id, other, context.warn))


def _class(given: Namespace, roster: Roster, context: Context) -> None:
    pupils = _children(given.pupils or "", roster)
    chosen = _class_or_new(given.name, roster, context)
    classes.use_class(chosen, context.warn)
    if given.pupils is not None:
        classes.set_pupils(chosen, pupils, context.warn)
    if given.rename:
        classes.rename_class(chosen, checked_name(given.rename), context.warn)


def _group(given: Namespace, roster: Roster, context: Context) -> None:
    if not roster.classes:
        raise ProblemError("class-missing")
    current = roster.classes[0]
    old = next((g.id for g in current.groups if name_key(g.name) == name_key(given.name)), None)
    own = Roster(tuple(roster.pupils), (replace(current, left=()),))
    classes.set_group(current.id, given.name, _children(given.pupils, own), context.warn, old)


def _remove(given: Namespace, roster: Roster, context: Context) -> None:
    target = _circle(given.name, roster, context.locale)
    target = target or _class_named(given.name, roster, context.locale)
    classes.remove_class_or_group(target, context.warn)
    context.warn(Note("children-removed"))


def _move(given: Namespace, roster: Roster, context: Context) -> None:
    pupils = _children(given.pupils, roster)
    classes.move_pupils(pupils, _class_or_new(given.name, roster, context), context.warn)


def _new_year(given: Namespace, roster: Roster, context: Context) -> None:
    classes.start_year(checked_name(given.name), _children(given.pupils, roster), context.warn)


def _put_away(given: Namespace, roster: Roster, context: Context) -> None:
    classes.put_away(_class_named(given.name, roster, context.locale), context.warn)


def _bring_back(given: Namespace, roster: Roster, context: Context) -> None:
    classes.use_class(_class_named(given.name, roster, context.locale), context.warn)


def _erase_class(given: Namespace, roster: Roster, context: Context) -> None:
    chosen = _class_named(given.name, roster, context.locale)
    context.say(classes.erasing_class(roster, chosen))
    if not given.yes:
        context.confirm()
    classes.erase_class(chosen, context.warn)


def _assign(given: Namespace, roster: Roster, context: Context) -> None:
    target = _circle(given.name, roster, context.locale) or _child(given.name, roster).id
    work = assignments.checked_assignment(
        _listed(given.exercises), _listed(given.units), given.deck, given.minutes, context.locale
    )
    assignments.set_work(target, work, context.locale, context.warn)


def _reading(given: Namespace, roster: Roster, context: Context) -> None:
    circle, warn = _circle(given.name, roster, context.locale), context.warn
    target = circle or _child(given.name, roster).id
    children = [child.id for child in assignments.children_of(roster, target)]
    among = reading.LETTERINGS if circle else tuple(Medium)
    medium = given.medium is not None and reading.checked_medium(given.medium.lower(), among)
    if given.taught is not None:
        taught = unicodedata.normalize("NFC", given.taught).lower().replace(",", " ").split()
        reading.set_taught(children, taught, context.locale, warn)
    if medium:
        (reading.set_lettering if circle else reading.set_medium)(children, medium, warn)
    for child in children if given.high_contrast is not None else ():
        reading.set_high_contrast(child, warn, on=given.high_contrast)
