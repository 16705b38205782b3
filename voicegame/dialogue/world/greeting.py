"""Greeting children with something that they did last time, however long ago that was."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.effects import Line
from voicegame.dialogue.players.names import told_apart
from voicegame.dialogue.talk import Script, Talk
from voicegame.dialogue.world.places import universes_by_setting
from voicegame.language.episodes import episodes
from voicegame.storage.profiles import Profile, Roster
from voicegame.storage.world import News

_MOST_GREETED = 3
_NOTABLE = ("built", "opened", "story", "won")


def greet(talk: Talk, children: Sequence[Profile], *, aloud: bool) -> Script[None]:
    """Each sitting takes the news away, so that "last time" is never an earlier time."""
    with_news = [child for child in told_apart(children) if talk.world(child.id).news]
    greeted = with_news if len(with_news) <= _MOST_GREETED else []
    for child in greeted if aloud else ():
        news = list(dict.fromkeys(talk.world(child.id).news))
        talk.chance.shuffle(news)
        news.sort(key=lambda each: each.kind not in _NOTABLE)
        if line := next(filter(None, (_recalled(talk, child, each) for each in news)), None):
            yield line

    def without_news(roster: Roster) -> Roster:
        for child in with_news:
            roster = roster.with_world(child.id, lambda world: replace(world, news=()))
        return roster

    if with_news:
        yield talk.file(without_news)


def _recalled(talk: Talk, child: Profile, news: News) -> Line | None:
    """None for news that this release has no words for."""
    match news.kind:
        case "built" | "opened" | "met" | "visited":
            names = {key: each.name for key, each in universes_by_setting(talk.locale).items()}
        case "won" | "played":
            names = {term.value: term.forms[0] for term in talk.locale.terms("game")}
        case "story":
            names = {key: each.title for key, each in episodes(talk.locale).items()}
        case _:
            return None
    name = names.get(news.subject)
    return talk.line(f"last-time-{news.kind}", player=child.words, subject=name) if name else None
