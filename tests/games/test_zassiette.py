"""Zassiette, by the numbers of docs/rules.md."""

from dataclasses import replace

import pytest

from voicegame.games.base import RefusalError, SetupError
from voicegame.games.zassiette import (
    Dealt,
    Lost,
    Options,
    Paired,
    Safe,
    Saw,
    State,
    Take,
    Took,
    Zassiette,
    deal,
)

GAME = Zassiette()


def table(*hands, deals=1):
    held = tuple(tuple(hand.split()) for hand in hands)
    return State(held, ((),) * len(hands), (0,) * len(hands), pairs=8, deals=deals, seed=0)


@pytest.mark.parametrize(("players", "pairs"), [(2, 8), (4, 8), (6, 12)])
def test_rule_1_pairs_are_laid_down_and_everyone_keeps_two_cards(players, pairs):
    for seed in range(20):
        state = deal(players, seed, Options()).state
        held = [card for hand in state.hands for card in hand]
        assert len(held) + 2 * sum(map(len, state.laid)) == 2 * pairs + 1
        assert "zassiette" in held
        assert "zus-than-cile" not in held
        assert all(len(set(hand)) == len(hand) >= 2 for hand in state.hands)
        assert (state.giver, GAME.turn(state)) == (0, 1)


@pytest.mark.parametrize(
    ("options", "reason"), [(Options(pairs=3), "pairs"), (Options(deals=0), "deals")]
)
def test_rule_1_too_few_pairs_or_deals_are_refused(options, reason):
    with pytest.raises(SetupError, match=reason):
        deal(2, 0, options)


def test_rule_2_the_taker_picks_by_position_and_only_those_two_see_the_card():
    step = GAME.apply(table("mimi zassiette", "hans", "hans mimi"), Take(2))
    assert step.events == (
        Took(1, 0, 2),
        Saw("zassiette", only_for=1),
        Saw("zassiette", only_for=0),
    )
    assert (step.state.giver, GAME.turn(step.state)) == (1, 2)


def test_rule_2_a_pair_is_laid_down_but_twins_are_no_pair():
    state = table("mimi rhai zin zassiette", "mimi zin", "rhai")
    assert Paired(1, "mimi") in GAME.apply(state, Take(1)).events
    assert len(GAME.apply(state, Take(2)).state.hands[1]) == 3


def test_rule_2_a_hand_is_shuffled_before_it_is_offered():
    state = table("zassiette mimi hans", "mimi hans")
    hands = [GAME.apply(replace(state, seed=seed), Take(1)).state.hands[1] for seed in range(20)]
    assert {hand.index("zassiette") for hand in hands} == {0, 1, 2}


@pytest.mark.parametrize("position", [0, 3])
def test_rule_2_a_position_outside_the_hand_is_refused(position):
    with pytest.raises(RefusalError, match="no-such-position"):
        GAME.apply(table("mimi zassiette", "mimi"), Take(position))


def test_rule_3_a_safe_player_is_skipped_and_the_next_one_offers_instead():
    step = GAME.apply(table("mimi hans", "mimi", "", "hans zassiette"), Take(1))
    assert Safe(1) in step.events
    assert (step.state.giver, GAME.turn(step.state)) == (3, 0)


def test_rule_4_whoever_is_left_with_zassiette_loses_and_all_others_win():
    step = GAME.apply(table("mimi zassiette", "mimi", ""), Take(1))
    assert step.events[-1] == Lost(0)
    assert (GAME.turn(step.state), GAME.winners(step.state)) == (None, (1, 2))


@pytest.mark.parametrize(
    ("players", "quick", "deals"), [(2, False, 5), (3, False, 3), (6, False, 3), (2, True, 1)]
)
def test_a_game_is_several_deals_and_fewest_losses_wins(players, quick, deals):
    state, events = deal(players, 0, Options(quick=quick)).state, []
    while GAME.turn(state) is not None:
        step = GAME.apply(state, Take(1))
        state, events = step.state, [*events, *step.events]
    losers = [event.seat for event in events if isinstance(event, Lost)]
    assert [e.number for e in events if isinstance(e, Dealt)] == list(range(2, deals + 1))
    assert len(losers) == deals
    assert {losers.count(seat) for seat in GAME.winners(state)} == {min(state.losses)}
