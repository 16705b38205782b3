"""The alphabet game, by the numbers of docs/rules.md."""

import random
from dataclasses import replace

import pytest

from voicegame.games.alphabet import (
    Action,
    Alphabet,
    Called,
    Drew,
    Forgot,
    Options,
    Passed,
    Phase,
    Play,
    Reversed,
    Saw,
    State,
    deal,
    fits,
)
from voicegame.games.base import Level, RefusalError
from voicegame.games.characters import JOKERS, letters_around

GAME = Alphabet()
SPARE = "yoyo yoyo"  # Fits neither Hans nor Gustave, and keeps a hand from running low.


def table(hand, top="hans", pile="neptune wallaby badaboum", players=3):
    hands = (tuple(hand.split()), *[("lollipop", "abracadabra")] * (players - 1))
    return State(hands, tuple(pile.split()), tuple(top.split()), turn=0, seed=0)


def after(state, *moves):
    for move in moves:
        state = GAME.apply(state, move if isinstance(move, Play | Action) else Play(move)).state
    return state


def test_rule_1_eight_cards_each_and_a_letter_card_turned_up():
    for seed in range(100):
        state = deal(6, seed, Options()).state
        assert [len(hand) for hand in state.hands] == [8] * 6
        assert len(state.discards) == 1
        assert state.discards[0] not in JOKERS


def test_rule_1_anyone_may_start_since_the_dealer_is_drawn_by_lot():
    assert {deal(3, seed, Options()).state.turn for seed in range(20)} == {0, 1, 2}


def test_the_quick_game_deals_five():
    assert len(deal(2, 0, Options(quick=True)).state.hands[0]) == 5


@pytest.mark.parametrize(
    ("top", "letters", "cards"),
    [
        ("hans", "ghi", "rhai gustave fripatatie"),
        ("fripatatie", "efg", "coco-jolie ettorac jigine"),
    ],
)
def test_rule_2_the_published_examples_fit(top, letters, cards):
    assert letters_around(top) == letters
    assert GAME.legal_moves(table(f"{cards} {SPARE}", top)) == [Play(c) for c in cards.split()]


def test_rule_2_a_and_z_are_not_neighbours():
    assert not fits("zin", "abracadabra")
    assert not fits("abracadabra", "zin")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Play("yoyo"), "does-not-fit"),
        (Play("mimi"), "not-held"),
        (Play("zassiette"), "joker-not-needed"),
        (Action.DRAW, "cannot-draw"),
        (Action.PASS, "cannot-pass"),
        (Action.ZAMOTZA, "cannot-zamotza"),
    ],
)
def test_rules_2_3_and_6_with_a_card_that_fits_nothing_else_will_do(move, reason):
    with pytest.raises(RefusalError, match=reason):
        GAME.apply(table(f"gustave zassiette {SPARE}"), move)


def test_rule_3_a_drawn_card_that_does_not_fit_stays_secret_and_the_turn_passes():
    step = GAME.apply(table(SPARE), Action.DRAW)
    assert step.events == (Drew(0), Saw(0, ("neptune",), only_for=0))
    assert step.state.turn == 1


def test_rule_3_a_drawn_card_that_fits_may_be_laid_or_kept():
    state = after(table(f"zassiette {SPARE}", pile="mimi"), Action.DRAW)
    assert GAME.legal_moves(state) == [Play("mimi"), Action.PASS]
    assert after(state, Action.PASS).turn == after(state, "mimi").turn == 1


def test_rule_4_the_same_character_earns_one_extra_play_which_may_be_declined():
    state = after(table(f"hans gustave mimi {SPARE}"), "hans")
    assert GAME.legal_moves(state) == [Play("gustave"), Play("mimi"), Action.PASS]
    assert after(state, "gustave").turn == after(state, Action.PASS).turn == 1


def test_rule_4_in_an_extra_play_a_double_may_follow_and_earns_another():
    state = after(table(f"hans gustave gustave jigine {SPARE}"), "hans", "gustave")
    assert GAME.legal_moves(state) == [Play("gustave"), Action.PASS]
    assert GAME.legal_moves(after(state, "gustave")) == [Play("jigine"), Action.PASS]


def test_rule_4_a_double_does_not_follow_in_an_ordinary_turn():
    assert after(table(f"gustave gustave {SPARE}"), "gustave").turn == 1


def test_rule_4_an_extra_play_never_forces_a_draw():
    state = after(table(f"hans {SPARE}"), "hans")
    assert (state.turn, len(state.hands[0])) == (1, 2)


@pytest.mark.parametrize(("card", "top"), [("rhai", "zin"), ("zin", "rhai")])
def test_rule_5_twins_follow_each_other_and_reverse_the_direction(card, top):
    step = GAME.apply(table(f"{card} {SPARE}", top), Play(card))
    assert Reversed() in step.events
    assert step.state.turn == 2
    assert after(table(f"{card} {SPARE}", top, players=2), card).turn == 1


def test_rule_5_whoever_lays_one_twin_may_lay_the_other_at_once():
    state = after(table(f"rhai zin ettorac {SPARE}"), "rhai")
    assert GAME.legal_moves(state) == [Play("zin"), Action.PASS]
    assert (after(state, "zin").turn, after(state, Action.PASS).turn) == (2, 1)


def test_rule_6_a_joker_may_replace_a_draw_and_any_letter_card_goes_on_it():
    state = table(f"zassiette zus-than-cile {SPARE}")
    assert GAME.legal_moves(state) == [Play("zassiette"), Play("zus-than-cile"), Action.DRAW]
    assert GAME.legal_moves(after(state, "zassiette")) == [Play("yoyo")]


def test_rule_6_the_card_on_a_joker_earns_nothing_and_reverses_nothing():
    state = after(table(f"zassiette rhai zin {SPARE}", top="coco-jolie"), "zassiette", "rhai")
    assert state.turn == 1


def test_rule_6_a_joker_just_drawn_may_be_played_but_none_in_an_extra_play():
    assert Play("zassiette") in GAME.legal_moves(after(table(SPARE, pile="zassiette"), Action.DRAW))
    with pytest.raises(RefusalError, match="no-joker-now"):
        after(table(f"hans gustave zassiette {SPARE}"), "hans", "zassiette")


def test_rule_6_a_joker_may_be_a_last_card_even_on_the_other_joker():
    assert after(table("zassiette"), "zassiette").turn is None
    assert after(table("zassiette zus-than-cile"), *JOKERS).turn is None


def test_rule_7_zamotza_may_be_said_with_the_move():
    step = GAME.apply(table("gustave yoyo"), Play("gustave", zamotza=True))
    assert (step.events[-1], step.state.turn) == (Called(0), 1)


def test_rule_7_zamotza_may_be_said_in_the_pause_and_silence_costs_two_cards():
    pause = after(table("gustave yoyo"), "gustave")
    assert GAME.legal_moves(pause) == [Action.ZAMOTZA, Action.PASS]
    assert after(pause, Action.ZAMOTZA).hands[0] == ("yoyo",)
    step = GAME.apply(pause, Action.PASS)
    assert (step.events[0], len(step.state.hands[0]), step.state.turn) == (Forgot(0, 2), 3, 1)


def test_rule_7_is_checked_only_when_the_turn_ends():
    state = after(table("hans gustave"), "hans")
    assert state.phase is Phase.EXTRA
    assert after(state, Action.PASS).phase is Phase.LAST_CARD


def test_rule_7_a_call_does_not_carry_over_to_the_next_player():
    assert not after(table("gustave yoyo"), Play("gustave", zamotza=True)).called


def test_rule_8_the_first_player_with_no_cards_wins():
    state = after(table("gustave"), "gustave")
    assert (GAME.turn(state), GAME.winners(state)) == (None, (0,))


def test_rule_9_an_empty_pile_is_refilled_from_all_discards_but_the_top():
    state = after(table(SPARE, top="hans neptune wallaby", pile=""), Action.DRAW)
    assert state.discards == ("hans",)
    assert {state.hands[0][-1], *state.pile} == {"neptune", "wallaby"}


def test_rule_9_with_nothing_to_draw_players_pass_and_then_fewest_cards_wins():
    state = replace(table("", pile=""), hands=(("yoyo", "yoyo"), ("neptune",)))
    step = GAME.apply(state, Action.DRAW)
    assert (step.events, step.state.turn) == ((Passed(0, stuck=True),), 1)
    end = after(step.state, Action.DRAW)
    assert (GAME.turn(end), GAME.winners(end)) == (None, (1,))


def choices(state, level):
    return {GAME.choose(GAME.view(state, 0), level, random.Random(seed)) for seed in range(30)}


def test_only_a_gentle_friend_misses_an_extra_play_or_forgets_zamotza():
    state = table("hans gustave")
    assert choices(state, Level.CLEVER) == {Play("hans")}
    assert choices(state, Level.GENTLE) == {Play("hans"), Play("gustave")}
    pause = after(state, "gustave")
    assert choices(pause, Level.CLEVER) == {Action.ZAMOTZA}
    assert choices(pause, Level.GENTLE) == {Action.ZAMOTZA, Action.PASS}
