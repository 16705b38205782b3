import pytest

from tests.support.playing import EMMA, PIXEL, SAM, game, resumed
from voicegame.games.zassiette import State


def table(players=(SAM, PIXEL), **variants):
    hands = (("hans", "mimi", "yoyo", "zin"), ("mimi", "zassiette", "yoyo", "zin", "hans"))
    state = State(hands, ((), ()), (0, 0), pairs=4, deals=1, seed=0, giver=1)
    return resumed("zassiette", state, players, **variants)


@pytest.mark.parametrize(
    ("words", "card"),
    [("one", "Mimi"), ("the fourth", "Zin"), ("the last one", "Hans"), ("the middle one", "Yoyo")],
)
def test_a_card_is_picked_by_position_and_its_pair_is_announced(words, card):
    playing = table()
    assert f"{card}: a pair!" in playing.type(words)
    assert card.lower() in playing.saved.state["laid"][0]


def test_a_position_past_the_last_costs_nothing():
    playing = table()
    assert playing.type("seven").endswith("from 1 to 5?")
    assert playing.records("move") == []


@pytest.mark.parametrize("secret", [False, True])
def test_zassiette_is_named_unless_hands_are_secret(secret):
    assert ("Zassiette" in table((SAM, EMMA), secret=secret).type("two")) != secret


@pytest.mark.parametrize(("words", "position"), [("on the left", 1), ("the right one", 5)])
def test_a_card_is_picked_by_its_side(words, position):
    assert table().type(words).startswith(f"Number {position}.")


def test_a_new_deal_says_whose_turn_it_is():
    playing = game("zassiette", children=["Sam", "Emma"], deals=4)
    for _ in range(3):
        playing.type("that one")
        playing.finish(until=lambda p: "ound" in p.said)
        whose = playing.saved.setup.players[playing.question.player].name
        assert whose in playing.said.partition("ound")[2]


def test_a_quick_game_is_never_over_after_one_answer():
    for seed in range(40):
        playing = game("zassiette", seed=seed, quick=True)
        playing.type("choose for me")
        assert not playing.over
