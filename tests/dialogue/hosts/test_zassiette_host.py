import pytest

from tests.support.playing import EMMA, PIXEL, SAM, resumed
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
