"""Practice for one child, or for several, one after the other."""

from __future__ import annotations

from collections.abc import Sequence

from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.leaving import Leaving
from voicegame.dialogue.asking.request import Request
from voicegame.dialogue.effects import Option, Question, Record
from voicegame.dialogue.players.choosing import roll_call
from voicegame.dialogue.players.names import told_apart
from voicegame.dialogue.players.seating import as_player
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.scene import Badge, Scene
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.grammar import Intent
from voicegame.storage.profiles import Profile, name_term


def take_turns(talk: Talk, practices: Sequence[Practice]) -> Script[None]:
    """Everyone who gets to the end of their session is a winner."""
    if len(practices) == 1:
        yield from practices[0].run()
        winners = [practices[0].child.name]
    else:
        winners = yield from _call_each(talk, practices)
    yield Record("game_over", {"game": "letters", "winners": winners})


def who_goes_first(talk: Talk, children: Sequence[Profile]) -> Script[list[Profile]]:
    """The same children, starting with the one whom they name."""
    if len(children) < 2:
        return list(children)
    called = {child.words.written: child for child in told_apart(children)}
    options = tuple(
        Option(Intent.of("name", name=n), c.words, c.picture) for n, c in called.items()
    )
    grammar = talk.locale.grammar(["name"], name=[name_term(c.words) for c in called.values()])
    names = talk.locale.join((option.label for option in options), "list-or")
    request = Request(
        [talk.line("letters-who-first", names=names)],
        Question(options, grammar),
        commands=["choose"],
    )
    name = (yield from ask(talk, request)).intent.get("name")
    first = list(called).index(name) if name else 0
    return [*children[first:], *children[:first]]


def _call_each(talk: Talk, practices: Sequence[Practice]) -> Script[list[str]]:
    """A child who stops only ends their own turn. Stopping between two turns ends them all."""
    finished = []
    called = {child.id: child for child in told_apart([each.child for each in practices])}
    waiting = {each.child.id: each for each in practices}
    # A pupil who was said to be away can still give their name, or take that back.
    away: dict[str, Practice] = {}
    talk.exits = {*talk.exits, "rename"}
    talk.topics.add_players(map(as_player, called.values()))
    while waiting:
        child, *others = (called[each] for each in waiting)
        badge = Badge(child.words.written, child.picture, "", active=True)
        yield Scene(talk.locale.text("letters-title"), (badge,), picture="🔤", afresh=True)
        others += (called[each] for each in away)
        prompt = talk.line("letters-call", name=child.words)
        try:
            here = yield from roll_call(talk, prompt, child, others, can_undo=bool(away))
        except Leaving as leaving:
            leaving.only("undo")
            waiting = dict([away.popitem()]) | waiting
            continue
        if here is None:
            away[child.id] = waiting.pop(child.id)
            continue
        practice = waiting.pop(here.id, None) or away.pop(here.id)
        try:
            yield from practice.run()
            finished.append(here.name)
        except Leaving as leaving:
            if leaving.only("stop", "rename") == "stop":
                yield talk.line("letters-end", name=here.words)
                continue
            # Another pupil has sat down. They are called next, and this one waits for a turn.
            name = leaving.wish.get("player")
            yield from practice.disown()
            named = (each for each in (*waiting, *away) if called[each].words.written == name)
            first = {each: waiting.get(each) or away.pop(each) for each in named}
            waiting = first | waiting | {here.id: practice}
    yield talk.line("letters-everyone")
    return finished
