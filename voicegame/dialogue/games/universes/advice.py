"""What a child of Universes Battle is told of their own cards, and of those that they lack."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from voicegame.dialogue.effects import Line
from voicegame.dialogue.talk import Talk
from voicegame.games.universes import Universe, View
from voicegame.language.spoken_text import Words

_SMALL_HAND = 6
_RECENT_ASKS = 8
"""For each player."""


def hand(talk: Talk, view: View) -> Iterator[Line]:
    """A small hand card by card, and a large one by universe."""
    started = view.started()
    if len(view.hand) <= _SMALL_HAND:
        cards = talk.locale.join(card for universe in started for card in view.held(universe))
        yield talk.aside(view.seat, "universes-hand", cards=cards)
    elif len(started) == 1:
        yield held(talk, view, started[0].id)
    else:
        counts = {universe.id: len(view.held(universe)) for universe in started}
        yield talk.aside(view.seat, "universes-hand", cards=counted(talk, counts))
        yield talk.aside(view.seat, "universes-ask-for-detail", universe=started[0].id)


def counted(talk: Talk, counts: Mapping[str, int]) -> Words:
    """Such as "3 cards from the farm and one from the sea"."""
    return talk.locale.join(
        talk.locale.words(
            "universes-count" if place else "universes-count-first", count=count, universe=name
        )
        for place, (name, count) in enumerate(counts.items())
    )


def held(talk: Talk, view: View, name: str | None) -> Line:
    universe = next((u for u in view.started() if name in (u.id, None)), None)
    if universe is None:
        return talk.aside(view.seat, "universes-none-held", universe=name or "")
    cards = talk.locale.join(view.held(universe))
    return talk.aside(view.seat, "universes-held", universe=universe.id, cards=cards)


def wanted(view: View, best: str, named: Collection[str] = ()) -> list[tuple[Universe, list[str]]]:
    """The missing cards by universe: the best, those that were won, and last those just missed."""
    won = {past.card for past in view.past if past.obtained}

    def effort(card: str) -> tuple[bool, bool, int]:
        return card != best, card not in won, _staleness(view, card)

    left = ((u, [c for c in view.missing(u) if c not in named]) for u in view.started())
    lists = [(universe, sorted(cards, key=effort)) for universe, cards in left if cards]
    return sorted(lists, key=lambda each: effort(each[1][0]))


def _staleness(view: View, card: str) -> int:
    """How lately a card was asked for in vain: 0 if not lately, so that hints move on.

    With two players, the other's miss counts as well: neither of them had the card.
    """
    players = len(view.hand_sizes)
    recent = view.past[-_RECENT_ASKS * players :]
    missed = (
        place
        for place, past in enumerate(recent, 1)
        if past.card == card and not past.obtained and (players == 2 or past.asker == view.seat)
    )
    return max(missed, default=0)
