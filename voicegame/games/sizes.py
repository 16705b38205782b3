"""The sizes of a Universes Battle that grows with the child.

One universe is large and the others stay small. Someone soon builds a small one, and the game
stays short, however large the first has become.
"""

from __future__ import annotations

import random
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

SMALL = 4
NEW_AT_ONCE = 3
_SMALLEST_HAND = 3
_GAMES_FOR_A_CARD = 3


class Table(Enum):
    """A friend plays faster than a child, and a third hand makes every card harder to find."""

    WITH_A_FRIEND = auto()
    TWO_CHILDREN = auto()
    THREE_HANDS = auto()


class Shape(NamedTuple):
    small_universes: int
    hand: int


SHAPES = {
    Table.WITH_A_FRIEND: {4: Shape(6, 3), 7: Shape(6, 4), 11: Shape(6, 6), 15: Shape(6, 8)},
    Table.TWO_CHILDREN: {4: Shape(6, 4), 7: Shape(6, 6), 11: Shape(6, 8), 15: Shape(4, 8)},
    Table.THREE_HANDS: {5: Shape(3, 3), 11: Shape(3, 5), 15: Shape(3, 7)},
}
"""Up to each size of the large universe, from scripts/fit_sizes.py.

With three hands, it starts at 5 so that it can settle a tie.
"""
MAGNET_AFTER = {Table.WITH_A_FRIEND: 54, Table.TWO_CHILDREN: 44, Table.THREE_HANDS: 26}
"""The asks of some ten minutes. From then on cards change hands faster, and the game soon ends."""


def largest_for(played: int, level: int) -> int:
    """How large a universe may be. It grows with every few games, and faster with wins."""
    return SMALL + NEW_AT_ONCE + played // _GAMES_FOR_A_CARD + level if played else SMALL


def choose_sizes(
    deck: Mapping[str, int],
    known: Mapping[str, int],
    opening: str | None,
    largest: int,
    table: Table,
    chance: random.Random,
) -> tuple[dict[str, int], int]:
    """How many cards of which universes are played with, and how many are dealt.

    `deck` counts each universe's cards, and `known` those met in the open ones. A game brings
    either the universe that is opening, or a few more cards of one that is open.
    """
    shapes, mixed = SHAPES[table], chance.sample(list(known), len(known))
    largest = min(largest, max(shapes))
    grown = {name: min(known[name] + NEW_AT_ONCE, largest, deck[name]) for name in known}
    # One new card alone is not worth a game, unless it is the last.
    growing = [n for n in known if known[n] + 1 < grown[n] or known[n] < grown[n] == deck[n]]
    if growing and not opening:
        size = grown[large := max(growing, key=known.__getitem__)]
    else:
        size = min(known[large := max(mixed, key=lambda n: min(known[n], largest))], largest)
    size = min(max(size, min(shapes)), deck[large])
    count, hand = next(shape for most, shape in shapes.items() if size <= most)
    others = [name for name in (opening, *mixed) if name and name != large]
    if len(others) < count:
        # Small hands make up for missing universes. Two sides need an odd number in all.
        is_even = table is not Table.THREE_HANDS and len(others) % 2 and len(others) > 1
        count, hand = len(others) - is_even, _SMALLEST_HAND
    return {large: size} | {name: min(SMALL, deck[name]) for name in others[:count]}, hand
