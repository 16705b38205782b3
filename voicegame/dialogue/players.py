"""Who plays: saved names, animals' names for children who have none, and computer friends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.asking import Request, agree, ask
from voicegame.dialogue.effects import Option, Question
from voicegame.dialogue.talk import Script, Talk
from voicegame.games.base import Level
from voicegame.language.grammar import Intent
from voicegame.language.locale import Locale
from voicegame.problem import ProblemError
from voicegame.storage.profiles import Profile, Roster, checked_name, name_key, name_term
from voicegame.storage.saves import Player, Setup

_NAMES_LISTENED_FOR = 40


def told_apart(children: Sequence[Profile]) -> list[Profile]:
    """Children who would be called alike are called by their whole names."""
    uses = Counter(name_key(child.words.written) for child in children)
    return [
        child
        if uses[name_key(child.words.written)] == 1
        else replace(
            child,
            nickname=child.name,
            spoken=child.spoken and f"{child.spoken} {child.surname}".strip(),
        )
        for child in children
    ]


def seat_players(
    locale: Locale, children: Sequence[Profile], friends: int, level: Level
) -> tuple[Player, ...]:
    """The children in the order named, then computer friends whose names are not taken."""
    seated = [_player(child) for child in told_apart(children)]
    taken = {player.name.casefold() for player in seated}
    everyone = locale.table("menu")["friends"].items()
    free = [(name, face) for name, face in everyone if name.casefold() not in taken]
    if friends > len(free):
        raise ProblemError("too-many-friends", most=len(free))
    return (*seated, *(Player(name, "", face, level) for name, face in free[:friends]))


def with_profiles(roster: Roster, setup: Setup) -> Setup:
    """A saved game's children as they are now, since one may have been renamed."""

    def now(player: Player) -> Player:
        child = next((each for each in roster.children if player.is_child(each)), None)
        if child is None:
            return player
        if child in roster.matching(player.name):
            return replace(player, child=child.id, spoken=child.spoken or player.spoken)
        return _player(child)

    return replace(setup, players=tuple(map(now, setup.players)))


def _player(child: Profile) -> Player:
    return Player(child.words.written, child.spoken, child.picture, child=child.id)


def remember_players(talk: Talk, children: Sequence[Profile]) -> Script[None]:
    yield talk.file(lambda roster: roster.seating(children))


def choose_children(talk: Talk) -> Script[list[Profile]]:
    """Find out who is playing, by voice alone if need be."""
    if last := told_apart(talk.roster.those(talk.roster.last_players)):
        names = talk.locale.join(child.words for child in last)
        if (yield from agree(talk, talk.line("players-same", players=names, count=len(last)))):
            return last
    count = yield from _how_many(talk)
    children: list[Profile] = []
    while len(children) < count:
        child = yield from _who(talk, children, count)
        if child is not None:
            children.append(child)
            yield talk.line("players-hello", player=child.words)
    yield from remember_players(talk, children)
    return children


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


def _candidates(talk: Talk) -> list[Profile]:
    """Those who played lately, the class, the other children, then the animals' names."""
    roster = talk.roster
    known = (child.id for child in (*roster.pupils, *roster.children))
    children = roster.those((*roster.recent, *known))[:_NAMES_LISTENED_FOR]
    for name, picture in talk.locale.table("menu")["animals"].items():
        animal = next(iter(roster.matching(name)), replace(roster.newcomer(name), picture=picture))
        children += [] if animal in children else [animal]
    return told_apart(children)


def _who(talk: Talk, seated: Sequence[Profile], count: int) -> Script[Profile | None]:
    taken = {child.id for child in seated}
    free = {child.words.written: child for child in _candidates(talk) if child.id not in taken}
    options = tuple(
        Option(Intent.of("name", name=name), child.words, child.picture)
        for name, child in free.items()
    )
    terms = [name_term(child.words) for child in free.values()]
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
        child = talk.roster.adding(seated).called(checked_name(typed))
        if child.id in taken:
            raise ProblemError("name-twice", name=child.nickname)
    except ProblemError as problem:
        yield talk.line(problem.message, **problem.values)
        return None
    return child if talk.roster.get(child.id) else (yield from _respelled(talk, child))


def _respelled(talk: Talk, child: Profile) -> Script[Profile]:
    """Let the adult hear a new name, and respell it until the voice says it well."""
    while not (yield from agree(talk, talk.line("players-said-well", player=child.words))):
        keep = talk.option("keep-name", "👍")
        question = Question((keep,), talk.locale.grammar(["keep-name"]), free_text=True)
        request = Request([talk.line("players-respell")], question, commands=["choose"])
        typed = (yield from ask(talk, request)).intent.get("text")
        if typed is None:
            break
        try:
            child = replace(child, spoken=checked_name(typed))
        except ProblemError as problem:
            yield talk.line(problem.message, **problem.values)
    return child
