"""Letter practice for one child, or for several, one after the other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from voicegame.dialogue.asking import StoppedError, agree
from voicegame.dialogue.effects import Record
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.scene import Badge, Scene
from voicegame.dialogue.talk import Script, Talk
from voicegame.language.spoken_text import Words


def take_turns(talk: Talk, practices: Sequence[Practice]) -> Script[None]:
    """Everyone who gets to the end of their session is a winner."""
    if len(practices) == 1:
        yield from practices[0].run()
        winners = [practices[0].journal.child.name]
    else:
        winners = yield from _call_each(talk, practices)
    yield Record("game_over", {"game": "letters", "winners": winners})


def _call_each(talk: Talk, practices: Sequence[Practice]) -> Script[list[str]]:
    """A child who stops only ends their own turn. Stopping between two turns ends them all."""
    finished = []
    first_names = Counter(practice.name.words.written.casefold() for practice in practices)
    for practice in practices:
        child = practice.journal.child.name
        badge = Badge(child, "⭐", "", active=True)
        yield Scene(talk.locale.text("letters-title"), (badge,), picture="🔤")
        name = practice.name.words
        # Children who share a first name are called by the name that tells them apart.
        called = Words.plain(child) if first_names[name.written.casefold()] > 1 else name
        if not (yield from agree(talk, talk.line("letters-call", name=called))):
            continue
        try:
            yield from practice.run()
            finished.append(child)
        except StoppedError:
            yield talk.line("letters-end", name=name)
    yield talk.line("letters-everyone")
    return finished
