"""The events of Universes Battle, told aloud."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from voicegame.dialogue.effects import Chime, Effect
from voicegame.dialogue.hosts.base import Host
from voicegame.games.base import Event
from voicegame.games.universes import Ask, Asked, Built, Drew, Saw, State, View

_Host = Host[State, Ask, View]


def tell(host: _Host, events: Sequence[Event], state: State) -> Iterator[Effect]:
    """What was asked and what came of it. Cards that a friend gets in a row make one sentence."""
    asks = [event for event in events if isinstance(event, Asked)]
    asker = asks[0].asker if asks else None
    you = asker if asker in host.children else host.only_child
    for given_by, run in groupby(events, lambda event: _gave_to_friend(host, event)):
        if given_by is not None and asker is not None:
            cards = host.talk.locale.join(e.card for e in run if isinstance(e, Asked))
            taken = host.friend_says(
                asker, "universes-friend-takes", player=host.name(given_by), cards=cards
            )
            yield replace(taken, vital=True)
            continue
        for event in run:
            yield from _tell_one(host, event, events, you)
    if asker is not None and asker in host.children:
        yield from _progress(host, events, state, asker)


def _gave_to_friend(host: _Host, event: Event) -> int | None:
    if isinstance(event, Asked) and event.given and event.asker in host.friends:
        return event.target
    return None


def _tell_one(
    host: _Host, event: Event, events: Sequence[Event], you: int | None
) -> Iterator[Effect]:
    talk = host.talk
    match event:
        case Asked() if event.asker in host.friends:
            target = host.name(event.target)
            yield host.friend_says(
                event.asker, "universes-friend-misses", player=target, card=event.card
            )
        case Asked():
            yield talk.line("universes-echo", card=event.card)
            if event.given:
                yield Chime.CARD
            message = "universes-given" if event.given else "universes-not-given"
            yield talk.line(message, player=host.name(event.target))
        case Drew():
            yield Chime.DRAW
            yield from _tell_draw(host, event, _card_drawn(event, events), you)
        case Built():
            yield Chime.CARD
            message = "universes-you-built" if event.seat == you else "universes-built"
            yield talk.line(message, player=host.name(event.seat), universe=event.universe)


def _card_drawn(drew: Drew, events: Sequence[Event]) -> str | None:
    """The card follows its draw, unless the audience may not know it."""
    place = next(place for place, event in enumerate(events) if event is drew)
    after = events[place + 1 : place + 2]
    return after[0].card if after and isinstance(after[0], Saw) else None


def _tell_draw(host: _Host, drew: Drew, card: str | None, you: int | None) -> Iterator[Effect]:
    talk, player = host.talk, host.name(drew.seat)
    if drew.refill:
        yield talk.line(
            "universes-you-refill" if drew.seat == you else "universes-refill", player=player
        )
        if card and drew.seat == you:
            yield replace(talk.aside(drew.seat, "universes-it-is", card=card), vital=True)
    elif drew.seat in host.friends:
        message = "universes-friend-lucky" if drew.lucky else "universes-friend-draws"
        yield host.friend_says(drew.seat, message)
    elif card is None:
        yield talk.line("universes-you-draw-hidden")
    elif drew.lucky:
        yield replace(talk.line("universes-you-lucky", card=card), vital=True)
    else:
        yield replace(talk.aside(drew.seat, "universes-you-draw", card=card), vital=True)


def _progress(host: _Host, events: Sequence[Event], state: State, asker: int) -> Iterator[Effect]:
    """Cheer a child who has just come within one card of a universe."""
    gained = {e.card for e in events if isinstance(e, Asked) and e.given}
    gained |= {e.card for e in events if isinstance(e, Saw) and e.seat == asker}
    view = host.game.view(state, asker)
    for universe in view.started():
        if len(view.missing(universe)) == 1 and gained & set(universe.cards):
            yield host.talk.aside(asker, "universes-one-more", universe=universe.id)
