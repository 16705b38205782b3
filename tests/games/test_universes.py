"""Universes Battle, by the numbers of docs/rules.md. A card's first letter is its universe."""

import random
from dataclasses import replace

import pytest

from voicegame.games.base import LEFT, RIGHT, Level, RefusalError, SetupError
from voicegame.games.universes import (
    ASKS_REMEMBERED,
    Ask,
    Asked,
    Built,
    Drew,
    MagnetCame,
    Options,
    PastAsk,
    Pulled,
    Saw,
    State,
    Universe,
    Universes,
    deal,
)

GAME = Universes()
DECK = {name: [f"{name}{number}" for number in range(1, 16)] for name in "abcde"}


def table(*hands, pile="", direction=LEFT):
    cards = sorted(" ".join([*hands, pile]).split())
    names = sorted({card[0] for card in cards})
    universes = tuple(Universe(n, tuple(c for c in cards if c[0] == n)) for n in names)
    held = tuple(tuple(hand.split()) for hand in hands)
    return State(universes, held, tuple(pile.split()), 0, direction, seed=0)


def test_rule_1_a_game_uses_three_universes_of_fifteen_unless_told_otherwise():
    assert [len(each.cards) for each in deal(DECK, 2, 0, Options()).state.universes] == [15] * 3
    assert len(deal(DECK, 2, 0, Options(universes=5)).state.universes) == 5


def test_rule_1_an_own_deck_may_be_small_and_uneven():
    state = deal({"a": DECK["a"][:2], "b": DECK["b"][:7]}, 2, 0, Options()).state
    assert [len(each.cards) for each in state.universes] == [2, 7]


@pytest.mark.parametrize(("options", "size"), [(Options(), 6), (Options(hand=8), 8)])
def test_rule_2_everyone_is_dealt_a_hand_and_the_rest_is_the_pile(options, size):
    state = deal(DECK, 3, 0, options).state
    assert [len(hand) for hand in state.hands] == [size] * 3
    assert len(state.pile) == 45 - 3 * size


def test_rule_2_the_dealer_is_drawn_by_lot_and_the_player_on_their_left_starts():
    steps = [deal(DECK, 3, seed, Options(pass_right=True)) for seed in range(20)]
    assert {(step.events[0].dealer, step.state.turn) for step in steps} == {(0, 1), (1, 2), (2, 0)}


def test_rule_2_hands_are_capped_so_that_the_deal_never_finishes_a_game():
    for seed in range(50):
        step = deal({"a": ["a1", "a2"], "b": ["b1", "b2"], "c": ["c1", "c2"]}, 2, seed, Options())
        assert step.events[0].hand_size == 2
        assert GAME.legal_moves(step.state)


@pytest.mark.parametrize(
    ("ask", "reason"),
    [
        (Ask(1, "b1"), "universe-not-held"),
        (Ask(1, "a1"), "already-held"),
        (Ask(1, "z1"), "not-in-play"),
        (Ask(1, "c1"), "already-built"),
        (Ask(0, "a2"), "asked-self"),
        (Ask(2, "a2"), "target-has-no-cards"),
        (Ask(-1, "a2"), "no-such-player"),
    ],
)
def test_rule_3_an_ask_that_is_not_allowed_is_refused_with_its_reason(ask, reason):
    state = table("a1", "a2 a3 b1 b2", "")
    state = replace(state, universes=(*state.universes, Universe("c", ("c1", "c2"), builder=2)))
    assert GAME.legal_moves(state) == [Ask(1, "a2"), Ask(1, "a3")]
    with pytest.raises(RefusalError, match=reason):
        GAME.apply(state, ask)


def test_rule_4_a_card_that_is_held_is_given_and_the_asker_goes_again():
    step = GAME.apply(table("a1", "a2 b1", "a3 b2"), Ask(1, "a2"))
    assert step.events == (Asked(0, 1, "a2", given=True),)
    assert step.state.hands[:2] == (("a1", "a2"), ("b1",))
    assert Ask(2, "a3") in GAME.legal_moves(step.state)


@pytest.mark.parametrize(("direction", "following"), [(LEFT, 1), (RIGHT, 2)])
def test_rule_5_a_miss_draws_a_secret_card_and_passes_the_turn(direction, following):
    step = GAME.apply(table("a1", "b1", "b2", pile="b3 a2", direction=direction), Ask(1, "a2"))
    assert step.events[1:] == (Drew(0), Saw(0, "b3", only_for=0))
    assert step.state.turn == following


def test_rule_5_passing_right_is_an_option():
    assert deal(DECK, 3, 0, Options()).state.direction == LEFT
    assert deal(DECK, 3, 0, Options(pass_right=True)).state.direction == RIGHT


def test_rule_5_drawing_the_very_card_is_announced_and_earns_another_ask():
    step = GAME.apply(table("a1", "a3", pile="a2"), Ask(1, "a2"))
    assert step.events[1:] == (Drew(0, lucky=True), Saw(0, "a2"))
    assert step.state.turn == 0


@pytest.mark.parametrize("state", [table("a1 b1", "a2 b2"), table("a1 b1", "b2", pile="a2")])
def test_rule_6_building_ends_a_turn_that_would_have_gone_on(state):
    step = GAME.apply(state, Ask(1, "a2"))
    assert Built(0, "a") in step.events
    assert (step.state.hands[0], step.state.turn) == (("b1",), 1)


def test_rule_6_any_drawn_card_can_finish_a_universe():
    assert Built(0, "b") in GAME.apply(table("a1 b1", "a3", pile="b2 a2"), Ask(1, "a2")).events


def test_rule_7_whoever_built_most_wins_early_or_at_the_end_and_a_tie_is_shared():
    early = GAME.apply(table("a1 b1", "a2 b2"), Ask(1, "a2")).state
    assert GAME.winners(early) == (0,)
    end = GAME.apply(early, Ask(0, "b1")).state
    assert (GAME.turn(end), GAME.winners(end)) == (None, (0, 1))


def test_rule_8_a_universe_that_is_whole_after_the_deal_is_built_at_once():
    deck = {name: cards[:2] for name, cards in DECK.items()}
    steps = [deal(deck, 2, seed, Options(universes=5)) for seed in range(20)]
    assert any(isinstance(event, Built) for step in steps for event in step.events)
    for step in steps:
        assert all(len({card[0] for card in hand}) == len(hand) for hand in step.state.hands)


def test_rule_8_empty_hands_draw_the_giver_first():
    step = GAME.apply(table("a1", "a2", pile="b1 b2 b3"), Ask(1, "a2"))
    assert step.state.hands == (("b2",), ("b1",))


def test_rule_8_with_no_pile_a_miss_only_passes_the_turn_and_empty_hands_are_skipped():
    assert GAME.apply(table("a1 b1", "a2", "b2 b3"), Ask(2, "a2")).events == (
        Asked(0, 2, "a2", given=False),
    )
    assert GAME.apply(table("a1 b1", "a2", "b2 b3"), Ask(1, "a2")).state.turn == 2


@pytest.mark.parametrize("level", Level)
def test_rule_8_friends_ask_in_their_best_universe_and_break_ties_at_random(level):
    view = GAME.view(table("a1 a2 b1", "a3 b2", "b3"), 0)
    asks = {GAME.choose(view, level, random.Random(seed)) for seed in range(20)}
    assert asks == {Ask(1, "a3"), Ask(2, "a3")}


def test_the_quick_game_has_five_universes_of_their_first_four_cards():
    step = deal(DECK, 2, 0, Options(quick=True))
    assert [list(each.cards) for each in step.state.universes] == [c[:4] for c in DECK.values()]
    assert step.events[0].hand_size == 4


def test_a_clever_friend_asks_for_a_card_that_it_saw_change_hands():
    state = replace(table("a1 a2 b1", "a3 b3", "b2"), past=(PastAsk(2, 1, "b2", obtained=True),))
    assert GAME.choose(GAME.view(state, 0), Level.CLEVER, random.Random(0)) == Ask(2, "b2")


def test_a_clever_friend_does_not_repeat_a_miss():
    state = replace(table("a1 b1", "b2 b3", "a2"), past=(PastAsk(0, 1, "a2", obtained=False),))
    asks = {GAME.choose(GAME.view(state, 0), Level.CLEVER, random.Random(n)) for n in range(20)}
    assert asks == {Ask(2, "a2")}


def test_a_gentle_friend_repeats_a_miss_only_when_it_has_nothing_else_to_ask():
    def asks(*hands):
        missed = (PastAsk(0, 1, "a3", obtained=False), PastAsk(1, 0, "b3", obtained=False))
        view = GAME.view(replace(table(*hands, pile="a3 b3"), past=missed), 0)
        return {GAME.choose(view, Level.GENTLE, random.Random(n)).card for n in range(20)}

    assert asks("a1 a2 b1", "b2") == {"b2", "b3"}
    assert asks("a1 a2", "b1 b2") == {"a3"}


def test_only_the_latest_asks_are_remembered():
    state = replace(table("a1", "a2 a3"), past=(PastAsk(1, 0, "a4", False),) * ASKS_REMEMBERED)
    past = GAME.apply(state, Ask(1, "a2")).state.past
    assert (len(past), past[-1]) == (ASKS_REMEMBERED, PastAsk(0, 1, "a2", obtained=True))


@pytest.mark.parametrize(
    ("deck", "options", "reason"),
    [
        ({}, Options(), "too-few-cards"),
        ({"a": ["a1", "a2"]}, Options(), "too-few-cards"),
        ({**DECK, "f": ["f1"]}, Options(), "small-universe"),
        ({**DECK, "f": ["f1", "a1"]}, Options(), "duplicate-cards"),
        (DECK, Options(universes=6), "universes"),
        (DECK, Options(universes=0), "universes"),
        (DECK, Options(hand=0), "hand"),
    ],
)
def test_cards_or_options_that_cannot_make_a_game_are_refused(deck, options, reason):
    with pytest.raises(SetupError, match=reason):
        deal(deck, 2, 0, options)


def test_once_the_magnet_has_come_a_card_brings_the_givers_others_of_its_universe():
    state = replace(table("a1", "a2 a3 a4 a5 b1", "a6 b2"), magnet_in=1)
    before = GAME.apply(state, Ask(1, "a2"))
    assert before.events == (Asked(0, 1, "a2", given=True), MagnetCame())
    after = GAME.apply(before.state, Ask(1, "a4"))
    assert after.events == (Asked(0, 1, "a4", given=True), Pulled(0, 1, ("a3", "a5")))
    assert after.state.hands[1:] == (("b1",), ("a6", "b2"))
    assert [ask.card for ask in after.state.past if ask.obtained] == ["a2", "a3", "a5", "a4"]


def test_the_magnet_does_not_come_when_the_game_is_over():
    step = GAME.apply(replace(table("a1", "a2"), magnet_in=1), Ask(1, "a2"))
    assert step.events[-1] == Built(0, "a")
