"""Chooses SHAPES in voicegame/games/sizes.py, by playing each shape with the rules alone.

The seconds that a request takes were read from `benchmark.py --parts growing`, which then checks
the result with the whole conversation.
"""

from __future__ import annotations

import random
import statistics
from collections.abc import Sequence
from itertools import product, starmap
from typing import NamedTuple

from voicegame.dialogue.games.universes import advice
from voicegame.games import universes
from voicegame.games.base import Level
from voicegame.games.sizes import MAGNET_AFTER, SMALL, Shape, Table
from voicegame.games.universes import Ask, Options, View

GAMES = 60
OPENING_SECONDS = 15
CHILD_SECONDS = {2: 15.0, 3: 22.0}
"""By the number of hands. With three, the child is also asked whom they ask."""
FRIEND_SECONDS = 10.0
TABLES = {
    Table.WITH_A_FRIEND: (True, False),
    Table.TWO_CHILDREN: (True, True),
    Table.THREE_HANDS: (True, True, True),
}
"""Who is a child."""
SIZES = {2: (4, 7, 9, 11, 13, 15), 3: (5, 7, 9, 11, 13, 15)}
COUNTS = {2: (2, 4, 6), 3: (2, 3)}
"""Of small universes. These leave no tie."""
HANDS = {2: (3, 4, 6, 8), 3: (3, 5, 7)}
CARDS = {2: range(24, 40), 3: range(17, 28)}
"""With more or fewer cards in all, a shape is not worth trying."""
AIM, FIRST_WITHIN = (8, 15), 5
RULES = universes.Universes()


class Outcome(NamedTuple):
    minutes: float
    first_universe: float


def childs_ask(view: View, chance: random.Random) -> Ask:
    """One of the two cards that a hint names, from the player that it points to."""
    _, hinted = advice.wanted(view, RULES.choose(view, Level.CLEVER, chance).card)[0]
    card = chance.choice(hinted[:2])
    return Ask(chance.choice(universes.likeliest_holders(view, card)), card)


def play(table: Table, size: int, shape: Shape, seed: int) -> Outcome:
    children, sizes = TABLES[table], (size, *[SMALL] * shape.small_universes)
    deck = {f"u{n}": [f"{n}/{card}" for card in range(each)] for n, each in enumerate(sizes)}
    options = Options(
        universes=len(deck), hand=shape.hand, grows=True, magnet_after=MAGNET_AFTER[table]
    )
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


def share_within_aims(games: Sequence[Outcome]) -> float:
    return statistics.mean(
        AIM[0] <= game.minutes <= AIM[1] and game.first_universe <= FIRST_WITHIN for game in games
    )


def main() -> None:
    for table, children in TABLES.items():
        hands = len(children)
        shapes = list(starmap(Shape, product(COUNTS[hands], HANDS[hands])))
        for size in SIZES[hands]:
            likely = (s for s in shapes if size + SMALL * s.small_universes in CARDS[hands])
            played = {s: [play(table, size, s, seed) for seed in range(GAMES)] for s in likely}
            best, games = max(played.items(), key=lambda each: share_within_aims(each[1]))
            minutes = statistics.median(game.minutes for game in games)
            within = f"{share_within_aims(games):.0%} within the aims"
            print(f"{table.name} {size}: {best}, {minutes:.1f} minutes, {within}", flush=True)


if __name__ == "__main__":
    main()
