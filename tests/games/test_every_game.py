"""What must hold in every game, at every size of table, however they are played."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice
from types import ModuleType

import msgspec
import pytest

from voicegame.games import alphabet, battle, memory, riddles, team, universes, zassiette
from voicegame.games.base import Game, Level, RefusalError, SetupError
from voicegame.games.characters import DECK

SEEDS = range(3)
LONGEST_GAME = 5000
UNIVERSES = {name: [f"{name}{number}" for number in range(15)] for name in "abcde"}


def remix(piles, chance):
    """The same cards, dealt afresh into piles of the same sizes."""
    cards = list(chain(*piles))
    chance.shuffle(cards)
    source = iter(cards)
    return tuple(tuple(islice(source, len(pile))) for pile in piles)


def remix_other_hands(state, seat, chance):
    others = [hand for each, hand in enumerate(state.hands) if each != seat]
    if hasattr(state, "pile"):
        pile, *others = remix([state.pile, *others], chance)
        state = replace(state, pile=pile)
    else:
        others = remix(others, chance)
    return replace(state, hands=(*others[:seat], state.hands[seat], *others[seat:]))


def remix_piles(state, seat, chance):
    return replace(state, piles=remix(state.piles, chance))


def remix_unseen_places(state, seat, chance):
    unseen = [card for place, card in enumerate(state.cards, 1) if place not in state.seen]
    chance.shuffle(unseen)
    cards = (c if place in state.seen else unseen.pop() for place, c in enumerate(state.cards, 1))
    return replace(state, cards=tuple(cards))


def remix_answers(state, seat, chance):
    to_come = len(state.found) + 1
    later = (replace(each, card=chance.choice(each.choices)) for each in state.riddles[to_come:])
    return replace(state, riddles=(*state.riddles[:to_come], *later))


def universes_cards(state):
    built = (each.cards for each in state.universes if each.builder is not None)
    return chain(*state.hands, state.pile, *built)


def zassiette_cards(state):
    """Each deal has its own characters, so count how many there are of each."""
    return Counter(chain(*state.hands, *state.laid, *state.laid)).values()


@dataclass(frozen=True)
class Rules:
    module: ModuleType
    game: Game
    deal: Callable
    cards: Callable
    whole: Callable
    remix_secrets: Callable


RULES = {
    "universes": Rules(
        universes,
        universes.Universes(),
        partial(universes.deal, UNIVERSES),
        universes_cards,
        lambda state: chain(*(each.cards for each in state.universes)),
        remix_other_hands,
    ),
    "team": Rules(
        team,
        team.Team(),
        partial(team.deal, UNIVERSES),
        universes_cards,
        lambda state: chain(*(each.cards for each in state.universes)),
        remix_other_hands,
    ),
    "riddles": Rules(
        riddles,
        riddles.Riddles(),
        partial(riddles.deal, UNIVERSES["a"], ()),
        lambda state: [each.card for each in state.riddles],
        lambda state: {each.card for each in state.riddles},
        remix_answers,
    ),
    "alphabet": Rules(
        alphabet,
        alphabet.Alphabet(),
        alphabet.deal,
        lambda state: chain(*state.hands, state.pile, state.discards),
        lambda state: DECK,
        remix_other_hands,
    ),
    "battle": Rules(
        battle,
        battle.Battle(),
        battle.deal,
        lambda state: chain(*state.piles, *state.won, state.table),
        lambda state: DECK,
        remix_piles,
    ),
    "memory": Rules(
        memory,
        memory.Memory(),
        memory.deal,
        lambda state: state.cards,
        lambda state: [*set(state.cards)] * 2,
        remix_unseen_places,
    ),
    "zassiette": Rules(
        zassiette,
        zassiette.Zassiette(),
        zassiette.deal,
        zassiette_cards,
        lambda state: [1, *[2] * state.pairs],
        remix_other_hands,
    ),
}
every_table = pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name, rules in RULES.items() for n in rules.module.PLAYERS]
)


def play(name, players, seed, quick, level):
    """Every state of one game. With no level, moves are drawn at random."""
    rules, chance = RULES[name], random.Random(seed)
    game = rules.game
    states = [rules.deal(players, seed, rules.module.Options(quick=quick)).state]
    while (seat := game.turn(state := states[-1])) is not None and len(states) < LONGEST_GAME:
        legal = game.legal_moves(state)
        move = game.choose(game.view(state, seat), level, chance) if level else chance.choice(legal)
        assert move in legal
        states.append(game.apply(state, move).state)
    return states


@cache
def games(name, players):
    return [
        play(name, players, 10 * seed + style, quick, level)
        for seed in SEEDS
        for style, level in enumerate((None, *Level))
        for quick in (False, True)
    ]


def some_states(name, players):
    return [state for states in games(name, players) for state in states[:: len(states) // 8 + 1]]


@every_table
def test_every_game_ends_with_a_winner_and_takes_no_more_moves(name, players):
    game = RULES[name].game
    for states in games(name, players):
        assert game.turn(states[-1]) is None
        assert game.winners(states[-1])
        assert not game.legal_moves(states[-1])
        with pytest.raises(RefusalError, match="game-over"):
            game.apply(states[-1], game.legal_moves(states[0])[0])


@every_table
def test_no_card_is_lost_or_doubled(name, players):
    rules = RULES[name]
    for state in chain(*games(name, players)):
        assert sorted(rules.cards(state)) == sorted(rules.whole(state))


@every_table
def test_a_game_read_back_from_json_goes_on_the_same_way(name, players):
    game = RULES[name].game
    for state in some_states(name, players):
        copy = msgspec.json.decode(msgspec.json.encode(state), type=game.state_type)
        assert (copy, hash(copy)) == (state, hash(state))
        for move in game.legal_moves(state)[:2]:
            assert game.apply(copy, move) == game.apply(state, move)


@every_table
def test_a_view_is_the_same_wherever_the_hidden_cards_are(name, players):
    rules, chance = RULES[name], random.Random(0)
    moved = 0
    for state in some_states(name, players):
        for seat in range(players):
            other = rules.remix_secrets(state, seat, chance)
            moved += other != state
            assert rules.game.view(replace(other, seed=-1), seat) == rules.game.view(state, seat)
    assert moved


@pytest.mark.parametrize("name", RULES)
def test_the_seed_decides_the_whole_game(name):
    first, again, other = (play(name, 3, seed, True, Level.GENTLE) for seed in (1, 1, 2))
    assert first == again
    assert replace(first[0], seed=2) != other[0]


@pytest.mark.parametrize("name", RULES)
def test_too_few_or_too_many_players_are_refused(name):
    rules = RULES[name]
    for players in (rules.module.PLAYERS[0] - 1, rules.module.PLAYERS[-1] + 1):
        with pytest.raises(SetupError, match="players"):
            rules.deal(players, 0, rules.module.Options())
