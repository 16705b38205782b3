"""Who plays: finding out, letting children join and leave, and seating computer friends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.leaving import UNDO, Leaving, stopping
from voicegame.dialogue.asking.picking import BACK, first_this, pick
from voicegame.dialogue.asking.repair import GAME
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Line, Option, Question
from voicegame.dialogue.players.names import (
    ask_name,
    candidates,
    name_grammar,
    name_options,
    name_reader,
    told_apart,
    typed_child,
    within_earshot,
)
from voicegame.dialogue.players.seating import as_player, with_profiles
from voicegame.dialogue.signs import about_children
from voicegame.dialogue.talk import Script, Talk
from voicegame.games.base import Level
from voicegame.language.grammar import Intent, Term
from voicegame.language.intents import CHANGES_OF_PLAYERS
from voicegame.language.locale import Locale
from voicegame.problem import ProblemError
from voicegame.storage.profiles import GUEST, Profile, Roster
from voicegame.storage.saves import Player, Setup

_ROLL_CALL = replace(GAME, exits={k: v for k, v in GAME.exits.items() if k != "rename"})
"""To give another name is an answer to a call."""


class Seating(NamedTuple):
    """Who plays, and the wish for a game that came while that was being found out."""

    children: list[Profile]
    wanted: Intent | None = None


def seat_players(
    locale: Locale, children: Sequence[Profile], friends: int, level: Level, *favourites: str
) -> tuple[Player, ...]:
    """The children in the order named, then computer friends whose names are not taken."""
    seated = [as_player(child) for child in told_apart(children)]
    taken = {player.name.casefold() for player in seated}
    faces = locale.table("menu")["friends"]
    everyone = dict.fromkeys(name for name in (*favourites, *faces) if name in faces)
    free = [(name, faces[name]) for name in everyone if name.casefold() not in taken]
    if friends > len(free):
        raise ProblemError("too-many-friends", most=len(free))
    return (*seated, *(Player(name, "", face, level) for name, face in free[:friends]))


def children_of(roster: Roster, setup: Setup) -> list[Profile]:
    """The children of a saved game. One who has no profile is a guest."""
    return [
        replace(
            roster.get(player.child) or replace(roster.newcomer(player.name), id=GUEST),
            nickname=player.name,
            spoken=player.spoken,
        )
        for player in with_profiles(roster, setup).players
        if player.level is None
    ]


def are_all_here(roster: Roster, setup: Setup) -> bool:
    """False for the saved game of a child who has left, whom a newcomer may take for themselves."""
    present = {GUEST, *(child.id for child in roster.present)}
    return all(child.id in present for child in children_of(roster, setup))


def remember_players(talk: Talk, children: Sequence[Profile]) -> Script[None]:
    yield talk.file(lambda roster: roster.seating(children))


def choose_children(talk: Talk) -> Script[Seating]:
    """Find out who is playing, by voice alone if need be."""
    wanted = None
    while True:
        with stopping(*BACK):
            same, wish = yield from first_this(talk, partial(_same_as_last_time, talk))
            wanted = wish or wanted
            named = Seating(same) if isinstance(same, list) else (yield from _name_each(talk, same))
            yield from remember_players(talk, named.children)
            return Seating(named.children, named.wanted or wanted)


def _same_as_last_time(talk: Talk) -> Script[list[Profile] | int]:
    """The children, or else how many must be named, which is 0 if that is not known.

    Instead of saying no, a lone child may say who they are.
    """
    roster, others = talk.roster, candidates(talk)
    # After a change of class, another Leo would say yes to "Is that you, Leo?"
    expected = {child.id for child in (*roster.pupils, *roster.unenrolled)}
    called = {child.id: child for child in others.values() if child.id in expected}
    if not roster.last_players or not called.keys() >= set(roster.last_players):
        return 0
    last = [called[child] for child in roster.last_players]
    question = yes_or_no(talk, about_children(last))
    intents = ("me", "not-me", "alone", "only", "away")
    heard = name_grammar(talk.locale, within_earshot(talk.locale, [*others.values()]), *intents)
    question = replace(question, grammar=question.grammar | heard)
    names = talk.locale.join(child.words for child in last)
    request = Request(
        [talk.line("players-same", players=names, count=len(last))],
        question,
        read=name_reader(talk.locale, question, introduced=True),
    )
    intent = (yield from pick(talk, request, CHANGES_OF_PLAYERS)).intent
    if intent.name in ("join", "leave"):
        return (yield from change_players(talk, last, intent))
    if intent.name == "away":
        return [child for child in last if child.words.written != intent.get("name")] or 0
    if len(last) > 1 and intent.name == "alone":
        return 1
    if len(last) > 1 and intent.slots and intent.name != "only":
        return 0
    if typed := intent.get("text"):
        child = yield from typed_child(talk, typed, ())
    elif (child := others.get(intent.get("name") or "")) is None:
        return last if intent.name in ("yes", "me", "alone") else 0
    yield from [talk.line("players-hello", player=child.words)] if child else []
    return [child] if child else 0


def _name_each(talk: Talk, count: int = 0) -> Script[Seating]:
    """Going back takes back the last name, and then the number."""
    children: list[Profile] = []
    wanted = None
    while not count or len(children) < count:
        if not count:
            count, wish = yield from first_this(talk, partial(_how_many, talk))
            wanted = wish or wanted
        place = len(children) + 1 if count > 1 else 0
        try:
            naming = partial(ask_name, talk, children, "players-who", place=place)
            child, wish = yield from first_this(talk, naming)
        except Leaving as leaving:
            leaving.only("undo")
            children, count = children[:-1], count if children else 0
        else:
            children, wanted = [*children, child], wish or wanted
            yield talk.line("players-hello", player=child.words)
    return Seating(children, wanted)


def _how_many(talk: Talk) -> Script[int]:
    options = tuple(
        Option(
            Intent.of("children", children=term.value),
            talk.locale.words("players-count", count=int(term.value)),
            f"{term.value}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}",
            sentence=term.forms[0],
        )
        for term in talk.locale.terms("children")
    )
    others = [replace(t, forms=t.forms[:2]) for t in talk.locale.terms("children")[1:-1]]
    grammar = talk.locale.grammar(["children", "two-of-us"])
    grammar |= talk.locale.grammar(["me-and"], children=others)

    def count(intent: Intent) -> int:
        """Or 0, for a command."""
        besides = {"me-and": 1, "two-of-us": 2}.get(intent.name, 0)
        return int(intent.get("children") or 0) + besides

    request = Request(
        [talk.line("players-how-many")],
        Question(options, grammar),
        describe=lambda intent: options[count(intent) - 1].label if count(intent) else None,
    )
    return count((yield from pick(talk, request)).intent)


def change_players(talk: Talk, children: Sequence[Profile], wish: Intent) -> Script[list[Profile]]:
    """Someone joins, leaves or has their name put right. Any other wish asks which of those."""
    try:
        if wish.name not in CHANGES_OF_PLAYERS:
            options = tuple(map(talk.option, CHANGES_OF_PLAYERS, ("➕", "👋", "✏️")))
            question = Question(options, talk.locale.grammar(CHANGES_OF_PLAYERS))
            request = Request([talk.line("players-what-changes")], question)
            wish = (yield from pick(talk, request, CHANGES_OF_PLAYERS)).intent
        if wish.name == "leave":
            changed = yield from _leave(talk, list(children), wish.get("player"))
        else:
            changed = yield from {"join": _join, "rename": _rename}[wish.name](talk, list(children))
    except Leaving as leaving:
        leaving.only(*BACK)
        return list(children)
    yield from remember_players(talk, changed)
    return changed


def _join(talk: Talk, children: list[Profile]) -> Script[list[Profile]]:
    if len(children) >= len(talk.locale.terms("children")):
        yield talk.line("players-full")
        return children
    child = yield from ask_name(talk, children, "players-who-joins")
    yield talk.line("players-hello", player=child.words)
    return [*children, child]


def _leave(talk: Talk, children: list[Profile], named: str | None) -> Script[list[Profile]]:
    """When the last child leaves, another takes their place."""
    child = next((each for each in children if each.words.written == named), None)
    # Even a lone child is asked, since it may be their mother who is leaving.
    child = child or (yield from _which(talk, children, "players-who-leaves"))
    yield talk.line("players-goodbye", player=child.words)
    staying = [each for each in children if each is not child]
    return staying or (yield from _name_each(talk)).children


def _rename(talk: Talk, children: list[Profile]) -> Script[list[Profile]]:
    """Either a child gets a new name and keeps their record, or another child takes their seat."""
    is_alone = len(children) == 1
    old = children[0] if is_alone else (yield from _which(talk, children, "players-whose-name"))
    new = yield from ask_name(talk, children, "players-new-name")
    if (yield from _is_same_child(talk, old, new)):
        is_animal = new.name in talk.locale.table("menu")["animals"]
        given = new if is_animal else replace(new, picture=old.picture)
        yield talk.file(lambda known: known.replacing(_named_as(given, known.get(old.id) or old)))
        new = _named_as(given, old)
    yield talk.line("players-hello", player=new.words)
    return [new if each is old else each for each in children]


def _named_as(given: Profile, child: Profile) -> Profile:
    named = replace(child, name=given.name, first_name=given.first_name, nickname=given.nickname)
    return replace(named, spoken=given.spoken, picture=given.picture)


def _is_same_child(talk: Talk, old: Profile, new: Profile) -> Script[bool]:
    """A pupil's name is the teacher's to change. A name from another day may be another child's."""
    if old.id == GUEST or talk.roster.classes_of(old.id) or talk.roster.get(new.id):
        return False
    if old.id not in talk.known_at_start:
        return True
    animals = talk.locale.table("menu")["animals"]
    if old.name in animals or new.name in animals:
        return new.name not in animals
    prompt = talk.line("players-same-child", player=new.words, old=old.words)
    return (yield from pick(talk, Request([prompt], yes_or_no(talk)))).intent.name == "yes"


def _which(talk: Talk, children: Sequence[Profile], message: str) -> Script[Profile]:
    options = name_options(children)
    names = talk.locale.join((option.label for option in options), "list-or")
    lone = ("yes", "me") if len(children) == 1 else ()
    question = Question(options, name_grammar(talk.locale, children, "nobody", *lone))
    listed = [option.intent for option in options]
    request = Request([talk.line(message, names=names)], question, listed=listed)
    if (name := (yield from pick(talk, request)).intent).name == "nobody":
        raise Leaving(UNDO)
    return next(child for child in children if name.get("name") in (child.words.written, None))


def roll_call(
    talk: Talk, prompt: Line, called: Profile, waiting: Sequence[Profile], *, can_undo: bool = False
) -> Script[Profile | None]:
    """The pupil who answers a call: the one called, another of those waiting, or nobody."""
    pupils = {child.words.written: child for child in told_apart([called, *waiting])}
    question = yes_or_no(talk, about_children([called]))
    heard = name_grammar(talk.locale, list(pupils.values()), "me", "not-me", "present", "absent")
    # Of two who share a first name, it means the one who was called.
    intents = ["away", *["name"] * (called.first_name not in pupils)]
    heard |= talk.locale.grammar(intents, name=[Term("", (called.first_name,))])
    request = Request(
        [prompt],
        replace(question, grammar=question.grammar | heard),
        commands=["choose", *["undo"] * can_undo],
        choose=lambda: Intent("yes"),
        policy=_ROLL_CALL,
    )
    intent = (yield from ask(talk, request)).intent
    if intent == UNDO:
        raise Leaving(UNDO)
    if pupil := pupils.get(intent.get("name") or intent.get("player") or ""):
        return next(child for child in (called, *waiting) if child.id == pupil.id)
    return None if intent.name in ("no", "not-me", "absent", "away", "rename") else called
