"""Who plays: saved names, animals' names for children who have none, and computer friends."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from itertools import cycle

from voicegame.dialogue.asking import Request, agree, ask
from voicegame.dialogue.effects import Option, Question
from voicegame.dialogue.talk import Script, Talk
from voicegame.games.base import Level
from voicegame.language.grammar import Intent, Term
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words
from voicegame.problem import ProblemError
from voicegame.storage.saves import Player
from voicegame.storage.settings import Child, Settings

LONGEST_NAME = 40
_FACES = "⭐🌈🎈🌻🍀🎵"


def checked_name(typed: str) -> str:
    """A name tidied of stray spaces. Raises ProblemError if it cannot be said or shown."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > LONGEST_NAME:
        raise ProblemError("name-too-long", most=LONGEST_NAME)
    if not name.isprintable() or not any(character.isalnum() for character in name):
        raise ProblemError("name-unsayable")
    return name


def known_child(settings: Settings, name: str) -> Child:
    """The saved child of that name, who may have a respelling, or else a new one."""
    same = (child for child in settings.children if child.name.casefold() == name.casefold())
    return Child(name, next(same, Child(name)).spoken)


def seat_players(
    locale: Locale, children: Sequence[Child], friends: int, level: Level
) -> tuple[Player, ...]:
    """The children in the order named, then computer friends whose names are not taken."""
    table = locale.table("menu")
    seated = [
        Player(child.name, child.spoken, table["animals"].get(child.name, face))
        for child, face in zip(children, cycle(_FACES))
    ]
    taken = {child.name.casefold() for child in children}
    free = [(name, face) for name, face in table["friends"].items() if name.casefold() not in taken]
    if friends > len(free):
        raise ProblemError("too-many-friends", most=len(free))
    return (*seated, *(Player(name, "", face, level) for name, face in free[:friends]))


def remember_players(talk: Talk, children: Sequence[Child]) -> Script[None]:
    names = tuple(child.name for child in children)
    hidden = {name.casefold() for name in (*names, *talk.locale.table("menu")["animals"])}
    own = [child for child in children if child.name not in talk.locale.table("menu")["animals"]]
    others = [child for child in talk.settings.children if child.name.casefold() not in hidden]
    yield talk.remember(children=(*own, *others), last_players=names)


def choose_children(talk: Talk) -> Script[list[Child]]:
    """Find out who is playing, by voice alone if need be."""
    last = [known_child(talk.settings, name) for name in talk.settings.last_players]
    if last:
        names = talk.locale.join(map(spoken_name, last))
        if (yield from agree(talk, talk.line("players-same", players=names, count=len(last)))):
            return last
    count = yield from _how_many(talk)
    children: list[Child] = []
    while len(children) < count:
        child = yield from _who(talk, children, count)
        if child is not None:
            children.append(child)
            yield talk.line("players-hello", player=spoken_name(child))
    yield from remember_players(talk, children)
    return children


def spoken_name(child: Child) -> Words:
    return Words(child.name, child.spoken or child.name)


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
    request = Request(
        [talk.line("players-how-many")],
        Question(options, talk.locale.grammar(["children"])),
        commands=["choose"],
        choose=lambda: options[0].intent,
    )
    return int((yield from ask(talk, request)).intent.get("children") or 1)


def _who(talk: Talk, seated: Sequence[Child], count: int) -> Script[Child | None]:
    animals: dict[str, str] = talk.locale.table("menu")["animals"]
    taken = {child.name.casefold() for child in seated}
    everyone = {c.name: c for c in (*talk.settings.children, *map(Child, animals))}
    free = {name: child for name, child in everyone.items() if name.casefold() not in taken}
    options = tuple(
        Option(Intent.of("name", name=name), spoken_name(child), animals.get(name, _FACES[0]))
        for name, child in free.items()
    )
    terms = [Term(c.name, (c.name,), (c.spoken,) if c.spoken else ()) for c in free.values()]
    prompt = [] if seated else [talk.line("players-adult-can-type")]
    prompt.append(
        talk.line(
            "players-who",
            place=len(seated) + 1 if count > 1 else 0,
            names=talk.locale.join((option.label for option in options[:3]), "list-or"),
        )
    )
    question = Question(options, talk.locale.grammar(["name"], name=terms), free_text=True)
    request = Request(prompt, question, commands=["choose"], choose=lambda: options[0].intent)
    intent = (yield from ask(talk, request)).intent
    if (typed := intent.get("text")) is None:
        return free[intent.get("name") or next(iter(free))]
    try:
        name = checked_name(typed)
        if name.casefold() in taken:
            raise ProblemError("name-twice", name=name)
    except ProblemError as problem:
        yield talk.line(problem.message, **problem.values)
        return None
    return (yield from _respelled(talk, Child(name)))


def _respelled(talk: Talk, child: Child) -> Script[Child]:
    """Let the adult hear a new name, and respell it until the voice says it well."""
    while not (yield from agree(talk, talk.line("players-said-well", player=spoken_name(child)))):
        keep = talk.option("keep-name", "👍")
        question = Question((keep,), talk.locale.grammar(["keep-name"]), free_text=True)
        request = Request([talk.line("players-respell")], question, commands=["choose"])
        typed = (yield from ask(talk, request)).intent.get("text")
        if typed is None:
            break
        try:
            child = Child(child.name, checked_name(typed))
        except ProblemError as problem:
            yield talk.line(problem.message, **problem.values)
    return child
