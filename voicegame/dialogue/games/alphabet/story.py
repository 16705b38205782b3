"""The events of the alphabet game, told aloud."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from voicegame.dialogue.effects import Chime, Effect, Line
from voicegame.dialogue.games.cast import CastHost
from voicegame.dialogue.replies.descriptions import cry_of_character
from voicegame.games.alphabet import (
    Called,
    Dealt,
    Drew,
    Forgot,
    Laid,
    Move,
    Passed,
    Reversed,
    Saw,
    State,
    View,
    fits,
)
from voicegame.games.base import Event
from voicegame.games.characters import JOKERS, are_twins, linking_letter
from voicegame.language.characters import magic_word

_Host = CastHost[State, Move, View]


def tell(host: _Host, events: Sequence[Event], state: State) -> Iterator[Effect]:
    """The cards that a friend lays in a row make one sentence."""
    for friend, run in groupby(events, lambda event: _friend_laying(host, event)):
        if friend is None:
            for event in run:
                yield from host.pictures.of(event, events, state)
                yield from _tell_one(host, event, state)
            continue
        laid = [event for event in run if isinstance(event, Laid)]
        for event in laid:
            yield from host.pictures.of(event, events, state)
        cards = [event.card for event in laid]
        message = "alphabet-friend-joker" if cards[0] in JOKERS else "alphabet-friend-lays"
        line = host.friend_says(friend, message, cards=host.cards(cards, "alphabet-then"))
        yield replace(line, vital=True)


def _friend_laying(host: _Host, event: Event) -> int | None:
    return event.seat if isinstance(event, Laid) and event.seat in host.friends else None


def _tell_one(host: _Host, event: Event, state: State) -> Iterator[Effect]:
    talk = host.talk
    match event:
        case Dealt():
            yield talk.line("alphabet-dealt", count=event.hand_size, top=host.card(event.top))
        case Laid():
            yield talk.line("cast-echo", card=host.card(event.card))
            yield Chime.CARD
            yield from _praise(host, event)
        case Reversed() if len(host.players) > 2:
            yield talk.line("alphabet-reversed")
        case Drew():
            yield Chime.DRAW
            if event.seat in host.friends:
                yield from host.friend_feels(event.seat, "sorry")
            if event.seat in host.friends or host.secret:
                yield _by(host, event.seat, "draws")
        case Saw() if event.cards:
            drawn = talk.aside(event.seat, "alphabet-you-draw", cards=host.cards(event.cards))
            yield replace(drawn, vital=True)
            if len(event.cards) == 1 and not _of_use(event.cards[0], state):
                yield talk.aside(event.seat, "alphabet-no-use")
        case Passed():
            yield _by(host, event.seat, "is-stuck" if event.stuck else "passes")
        case Called() | Forgot():
            yield _by(host, event.seat, "calls" if isinstance(event, Called) else "forgets")


def _of_use(card: str, state: State) -> bool:
    return card in JOKERS or fits(card, state.discards[0])


def _by(host: _Host, seat: int, deed: str) -> Line:
    """A friend tells of its own deed, and the game tells of a child's."""
    zamotza = magic_word(host.talk.locale).words
    if seat in host.friends:
        return host.friend_says(seat, f"alphabet-friend-{deed}", zamotza=zamotza)
    return host.talk.line(f"alphabet-child-{deed}", zamotza=zamotza)


def _praise(host: _Host, laid: Laid) -> Iterator[Effect]:
    """A child who has just had the letter pointed out gets the character's cry instead."""
    letter = None if laid.on in JOKERS else linking_letter(laid.card, laid.on)
    if laid.card in JOKERS:
        yield host.talk.line("alphabet-laid-joker")
    elif are_twins(laid.card, laid.on):
        yield host.talk.line("alphabet-laid-twin")
    elif laid.card == laid.on:
        yield host.talk.line("alphabet-laid-double")
    elif letter is None or host.coach.needs_hint(laid.seat):
        yield from cry_of_character(host.talk, laid.card)
    else:
        yield host.talk.line("alphabet-laid", letter=host.letter(letter))
