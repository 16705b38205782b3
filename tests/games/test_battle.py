"""Alphabet battle, by the numbers of docs/rules.md."""

from dataclasses import replace

import pytest

from voicegame.games.base import RefusalError, SetupError
from voicegame.games.battle import (
    ENDLESS,
    Battle,
    Fought,
    Move,
    Options,
    Paid,
    State,
    Took,
    TookBack,
    Turned,
    deal,
)

GAME = Battle()


def table(*piles, rounds=21):
    return State(tuple(tuple(pile.split()) for pile in piles), ((),) * len(piles), rounds, seed=0)


def one_round(state):
    return GAME.apply(GAME.apply(state, Move.TURN_OVER).state, Move.SETTLE)


def test_rule_1_all_54_cards_are_dealt_even_if_piles_are_uneven():
    assert sorted(map(len, deal(4, 0, Options()).state.piles)) == [13, 13, 14, 14]


def test_rule_1_everyone_turns_their_top_card_once():
    step = GAME.apply(table("mimi zin", "hans zin", "rhai"), Move.TURN_OVER)
    assert step.events == (Turned(("mimi", "hans", "rhai")),)
    with pytest.raises(RefusalError, match="cannot-turn-over"):
        GAME.apply(step.state, Move.TURN_OVER)


@pytest.mark.parametrize(
    ("lower", "higher"), [("gustave", "mimi"), ("zin", "zassiette"), ("zassiette", "zus-than-cile")]
)
def test_rule_2_the_latest_initial_wins_and_jokers_beat_letters(lower, higher):
    assert one_round(table(lower, higher)).state.won == ((), (lower, higher))


def test_rule_3_the_winner_of_a_battle_takes_the_table_and_is_paid_a_card():
    step = one_round(table("mimi zin yoyo", "mimi hans rhai viking", "gustave diplodocus"))
    assert step.events == (Fought((0, 1), ("zin", "hans")), Took(0, 5), Paid(1, 0))
    assert sorted(step.state.won[0]) == ["gustave", "hans", "mimi", "mimi", "rhai", "zin"]


def test_rule_3_a_second_tie_is_fought_again():
    step = one_round(table("mimi hans rhai", "mimi hans zin"))
    assert step.events[1:] == (Fought((0, 1), ("rhai", "zin")), Took(1, 6))


def test_rule_3_identical_cards_that_are_not_the_highest_make_no_battle():
    assert one_round(table("hans rhai", "hans zin", "mimi")).events == (Took(2, 3),)


def test_rule_4_a_used_up_pile_is_replaced_by_the_won_pile_shuffled():
    state = replace(table("", "zin"), won=(("hans", "mimi", "rhai"), ()))
    turned = [GAME.apply(replace(state, seed=seed), Move.TURN_OVER).state for seed in range(20)]
    assert {each.table[0] for each in turned} == {"hans", "mimi", "rhai"}
    assert all(each.won[0] == () for each in turned)


def test_rule_5_running_out_ends_the_game_only_after_the_round():
    turned = GAME.apply(table("hans", "mimi", "gustave zin zin rhai"), Move.TURN_OVER).state
    assert GAME.turn(turned) is not None
    end = GAME.apply(turned, Move.SETTLE).state
    assert (GAME.turn(end), GAME.winners(end)) == (None, (1, 2))


def test_rule_5_a_payment_can_end_the_game():
    assert GAME.turn(one_round(table("mimi zin", "mimi hans rhai")).state) is None


def test_rule_5_a_player_with_no_card_to_turn_loses_the_battle():
    step = one_round(table("mimi", "mimi hans"))
    assert step.events == (Fought((0, 1), (None, "hans")), Took(1, 3))


def test_rule_5_if_neither_can_turn_a_card_everyone_takes_theirs_back():
    step = one_round(table("mimi", "mimi", "hans zin"))
    assert step.events[-1] == TookBack()
    assert step.state.won == (("mimi",), ("mimi",), ("hans",))


@pytest.mark.parametrize(
    ("options", "rounds"), [(Options(), 21), (Options(quick=True), 11), (Options(rounds=3), 3)]
)
def test_rule_6_the_game_stops_after_a_set_number_of_rounds(options, rounds):
    state = deal(2, 0, options).state
    while GAME.turn(state) is not None:
        state = one_round(state).state
    assert state.played == rounds


def test_rule_6_having_no_limit_is_an_option():
    assert GAME.turn(replace(deal(2, 0, Options(rounds=ENDLESS)).state, played=1000)) is not None
    with pytest.raises(SetupError, match="rounds"):
        deal(2, 0, Options(rounds=-1))
