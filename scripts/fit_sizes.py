"""Chooses SHAPES in voicegame/games/sizes.py, by playing each shape with the rules alone.

The seconds that a request takes were read from `benchmark.py --parts growing`, which then checks
the result with the whole conversation.
"""

from __future__ import annotations

import random
import statistics
from itertools import product
from typing import NamedTuple

from voicegame.games import universes
from voicegame.games.base import Level
from voicegame.games.sizes import LARGEST, SMALL, Shape
from voicegame.games.universes import Ask, Options, View

GAMES = 60
OPENING_SECONDS = 30
CHILD_SECONDS = {2: 12.0, 3: 17.0}
"""By the number of hands. With three, the child is also asked whom they ask."""
FRIEND_SECONDS = 6.0
TABLES = {2: ((True, False), (True, True)), 3: ((True, True, True),)}
"""Who is a child, at the tables that the menu seats."""
COUNTS = {2: (2, 4, 6), 3: (2, 3)}
"""Of small universes. With these numbers, the large one settles every tie."""
HANDS = (4, 6, 8)
AIM, FIRST_WITHIN = (8, 15), 5
RULES = universes.Universes()


class Outcome(NamedTuple):
    minutes: float
    first_universe: float


def childs_ask(view: View, chance: random.Random) -> Ask:
    """One of the two cards that a hint names, from any player."""
    level = chance.choice(list(Level))
    return Ask(chance.choice(view.targets()), RULES.choose(view, level, chance).card)


def play(children: tuple[bool, ...], size: int, shape: Shape, seed: int) -> Outcome:
    sizes = (size, *[SMALL] * shape.small_universes)
    deck = {f"u{n}": [f"{n}/{card}" for card in range(each)] for n, each in enumerate(sizes)}
    options = Options(universes=len(deck), hand=shape.hand, grows=True)
    state, chance = universes.deal(deck, len(children), seed, options).state, random.Random(seed)
    seconds, first = float(OPENING_SECONDS), 0.0
    while (seat := state.turn) is not None:
        view = RULES.view(state, seat)
        is_child = children[seat]
        move = childs_ask(view, chance) if is_child else RULES.choose(view, Level.GENTLE, chance)
        state = RULES.apply(state, move).state
        seconds += CHILD_SECONDS[len(children)] if is_child else FRIEND_SECONDS
        if not first and any(each.builder is not None for each in state.universes):
            first = seconds
    return Outcome(seconds / 60, first / 60)


def share_within_aims(hands: int, size: int, shape: Shape) -> float:
    games = [play(table, size, shape, seed) for table in TABLES[hands] for seed in range(GAMES)]
    return statistics.mean(
        AIM[0] <= game.minutes <= AIM[1] and game.first_universe <= FIRST_WITHIN for game in games
    )


def main() -> None:
    for hands, counts in COUNTS.items():
        for size in range(SMALL + (hands > 2), LARGEST + 1):
            # A first game has only the five universes that are open to everyone.
            shapes = [Shape(count, hand) for count, hand in product(counts, HANDS) if count < 5]
            shares = {shape: share_within_aims(hands, size, shape) for shape in shapes}
            best = max(shares, key=shares.__getitem__)
            print(f"{hands} hands, {size}: {best}, {shares[best]:.0%} of games within the aims")


if __name__ == "__main__":
    main()
