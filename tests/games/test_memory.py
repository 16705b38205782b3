"""Memory, by the numbers of docs/rules.md."""

import random
from collections import Counter

import pytest

from voicegame.games.base import Level, RefusalError, SetupError
from voicegame.games.characters import CHARACTERS, TWINS
from voicegame.games.memory import Flip, Flipped, Matched, Memory, Missed, Options, State, deal

GAME = Memory()
LAYOUT = ("mimi", "hans", "rhai", "mimi", "hans", "zin", "rhai", "zin")
START = State(LAYOUT, (None,) * len(LAYOUT), players=2, seed=0)


def after(*places):
    state = START
    for place in places:
        state = GAME.apply(state, Flip(place)).state
    return state


@pytest.mark.parametrize(
    ("players", "options", "pairs"),
    [
        (2, Options(), 12),
        (2, Options(quick=True), 6),
        (5, Options(quick=True), 10),
        (1, Options(pairs=26), 26),
    ],
)
def test_rule_1_pairs_without_jokers_and_the_first_player_starts(players, options, pairs):
    state = deal(players, 0, options).state
    assert list(Counter(state.cards).values()) == [2] * pairs
    assert set(state.cards) <= set(CHARACTERS)
    assert state.turn == 0


def test_rule_1_from_six_pairs_up_both_twins_are_in():
    assert all(set(TWINS) <= set(deal(2, n, Options(pairs=6)).state.cards) for n in range(20))


@pytest.mark.parametrize("pairs", [5, 27])
def test_rule_1_each_player_needs_two_pairs_and_the_deck_has_its_limit(pairs):
    with pytest.raises(SetupError, match="pairs"):
        deal(3, 0, Options(pairs=pairs))


def test_other_words_can_be_used_if_there_are_enough():
    assert sorted(deal(2, 0, Options(), faces=list("abcde")).state.cards) == sorted("abcde" * 2)
    with pytest.raises(SetupError, match="too-few-cards"):
        deal(3, 0, Options(), faces=list("abcde"))


def test_rule_2_a_match_is_kept_and_the_player_goes_again():
    step = GAME.apply(after(1), Flip(4))
    assert step.events == (Flipped(0, 4, "mimi"), Matched(0, twins=False))
    assert (step.state.turn, GAME.view(step.state, 0).places) == (0, (2, 3, 5, 6, 7, 8))


def test_rule_2_a_miss_is_seen_by_all_goes_back_in_place_and_passes_the_turn():
    step = GAME.apply(after(1), Flip(2))
    assert (step.events[-1], step.state.turn, step.state.cards) == (Missed(0), 1, LAYOUT)
    assert GAME.view(step.state, 1).seen == ((1, "mimi"), (2, "hans"))


@pytest.mark.parametrize(
    ("place", "reason"),
    [(0, "no-such-place"), (9, "no-such-place"), (4, "already-taken"), (2, "already-turned")],
)
def test_rule_2_only_a_face_down_card_can_be_turned(place, reason):
    with pytest.raises(RefusalError, match=reason):
        after(1, 4, 2, place)


def test_rule_3_twins_match_each_other_as_well_as_themselves():
    assert GAME.apply(after(3), Flip(6)).events[-1] == Matched(0, twins=True)
    assert GAME.apply(after(3), Flip(7)).events[-1] == Matched(0, twins=False)


def test_rule_4_when_all_are_taken_most_cards_wins():
    end = after(1, 4, 2, 3, 2, 5, 3, 6, 7, 8)
    assert (GAME.turn(end), GAME.winners(end)) == (None, (1,))


def choices(state, level):
    return {GAME.choose(GAME.view(state, 0), level, random.Random(n)).place for n in range(30)}


def test_a_clever_friend_remembers_what_a_gentle_one_has_forgotten():
    state = after(1, 2, 3, 5, 2, 6, 4)
    assert choices(state, Level.CLEVER) == {1}
    assert choices(state, Level.GENTLE) == {7, 8}


def test_a_gentle_friend_remembers_the_last_cards():
    assert choices(after(1, 2, 5), Level.GENTLE) == {2}
