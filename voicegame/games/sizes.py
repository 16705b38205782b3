"""The sizes of a Universes Battle that grows with the child.

One universe is large and the others stay small. Someone soon builds a small one, and the game
stays short, however large the first has become.
"""

from __future__ import annotations

import random
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

SMALL, LARGEST = 4, 15
NEW_AT_ONCE = 3
_MOST_FOR_PLAYING = 6
"""Playing adds this many cards at most. The last five come with the child's level."""


class Table(Enum):
    """A friend plays faster than a child, and a third hand makes every card harder to find."""

    WITH_A_FRIEND = auto()
    TWO_CHILDREN = auto()
    THREE_HANDS = auto()


class Shape(NamedTuple):
    small_universes: int
    hand: int


SHAPES: dict[int, dict[int, Shape]] = {
    2: dict.fromkeys(range(4, 16), Shape(4, 4)),
    3: dict.fromkeys(range(5, 16), Shape(3, 4)),
}
"""By the number of hands, and the size of the large universe. From scripts/fit_sizes.py."""


def largest_for(played: int, level: int) -> int:
    """How large a universe may be, for a child who has played so many games."""
    return SMALL + min(2 + played // 2, _MOST_FOR_PLAYING) + level if played else SMALL


def choose_sizes(
    deck: Mapping[str, int],
    known: Mapping[str, int],
    opening: str | None,
    largest: int,
    hands: int,
    chance: random.Random,
) -> tuple[dict[str, int], int]:
    """How many cards of which universes are played with, and how many are dealt.

    `deck` counts each universe's cards, and `known` those met in the open ones. A game brings
    either the universe that is opening, or a few more cards of one that is open.
    """
    shapes = SHAPES[hands]

    def grown(name: str) -> int:
        return min(known[name] + NEW_AT_ONCE, largest, deck[name])

    # One card alone is not worth a game, unless it is the last.
    growing = [
        name for name in known if known[name] + 1 < grown(name) + (grown(name) == deck[name])
    ]
    if growing and not opening:
        large = max(growing, key=known.__getitem__)
        size = grown(large)
    else:
        large = max(chance.sample(list(known), len(known)), key=lambda n: min(known[n], largest))
        size = min(known[large], largest)
    # Three players need a universe that is larger than the rest, to settle their many ties.
    size = min(max(size, min(shapes)), deck[large])
    shape = shapes[min(max(size, min(shapes)), LARGEST)]
    others = [name for name in chance.sample(list(known), len(known)) if name != large]
    small = [*filter(None, [opening]), *others][: shape.small_universes]
    return {large: size} | {name: min(SMALL, deck[name]) for name in small}, shape.hand
