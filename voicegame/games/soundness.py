"""Whether a state that was read from a file is one that its rules could have reached."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

from voicegame.games import alphabet, battle, memory, riddles, universes, zassiette
from voicegame.games.base import LEFT, RIGHT
from voicegame.games.characters import CHARACTERS, DECK, TWINS, ZASSIETTE

Deck = Mapping[str, Sequence[str]]
"""Each universe's cards. It is empty for a game with the characters."""


def is_sound(state: object, seats: range, deck: Deck) -> bool:
    """Every card is in one place, and every seat is at the table."""
    match state:
        case universes.State():
            return _universes(state, seats, deck)
        case alphabet.State():
            return (
                Counter(chain(*state.hands, state.pile, state.discards)) == Counter(DECK)
                and len(state.hands) == len(seats)
                and state.direction in (LEFT, RIGHT)
                and state.passes in seats
            )
        case battle.State():
            return (
                Counter(chain(*state.piles, *state.won, state.table)) == Counter(DECK)
                and len(state.piles) == len(state.won) == len(seats)
                and len(state.table) in (0, len(seats))
                and set(state.callers) <= set(seats)
                and state.played >= 0
            )
        case memory.State():
            return _memory(state, seats, deck)
        case zassiette.State():
            return _zassiette(state, seats)
        case riddles.State():
            return _riddles(state, seats, deck)
    return True


def _universes(state: universes.State, seats: range, deck: Deck) -> bool:
    cards = {card for universe in state.universes for card in universe.cards}
    unbuilt = (universe.cards for universe in state.universes if universe.builder is None)
    return (
        sorted(chain(*state.hands, state.pile)) == sorted(set(chain(*unbuilt)))
        and len(cards) == sum(len(universe.cards) for universe in state.universes)
        and all(
            each.cards and set(each.cards) <= set(deck[each.id]) and each.builder in (None, *seats)
            for each in state.universes
        )
        and all(ask.card in cards and {ask.asker, ask.target} <= set(seats) for ask in state.past)
        and len(state.hands) == len(seats)
        and state.direction in (LEFT, RIGHT)
    )


def _memory(state: memory.State, seats: range, deck: Deck) -> bool:
    left = {place for place, taker in enumerate(state.takers, 1) if taker is None}
    faces = Counter(state.cards[place - 1] for place in left)
    faces[TWINS[0]] += faces.pop(TWINS[1], 0)
    return (
        set(state.cards) <= set(chain(*deck.values()) if deck else CHARACTERS)
        and len(state.takers) == len(state.cards)
        and all(count % 2 == 0 for count in faces.values())
        and state.players == len(seats)
        and set(state.takers) <= {None, *seats}
        and state.face_up in (None, *left)
        and all(1 <= place <= len(state.cards) for place in state.seen)
    )


def _zassiette(state: zassiette.State, seats: range) -> bool:
    cards = Counter(chain(*state.hands, *state.laid, *state.laid))
    return (
        cards.pop(ZASSIETTE, 0) == 1
        and set(cards) <= set(CHARACTERS)
        and list(cards.values()) == [2] * len(cards)
        and len(cards) == state.pairs >= 2 * len(seats)
        and len(state.hands) == len(state.laid) == len(state.losses) == len(seats)
        and state.giver in seats
        and 0 <= min(state.losses) <= sum(state.losses) < state.deals
    )


def _riddles(state: riddles.State, seats: range, deck: Deck) -> bool:
    cards = set(chain(*deck.values()))
    return (
        all(each.card in each.choices and set(each.choices) <= cards for each in state.riddles)
        and state.players == len(seats)
        and len(state.tried) < riddles.CLUES
        and set(state.tried) <= {None, *cards} - {riddles.current(state).card}
    )
