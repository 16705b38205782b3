import pytest

from voicegame.games import riddles
from voicegame.games.base import RefusalError, SetupError
from voicegame.games.riddles import Guess, Missed, Options, Riddle, Solved, State

GAME = riddles.Riddles()
CARDS = [f"card{number}" for number in range(30)]
COW, PIG = Riddle("cow", ("hen", "cow", "dog", "cat")), Riddle("pig", ("pig", "bee", "hen", "dog"))


def after(*guesses, players=2):
    step = None
    for guess in guesses:
        step = GAME.apply(step.state if step else State((COW, PIG), players, 0), Guess(guess))
    return step


@pytest.mark.parametrize(
    ("players", "options", "count"),
    [
        (1, {}, 10),
        (1, {"quick": True}, 5),
        (3, {}, 12),
        (6, {"quick": True}, 12),
        (2, {"riddles": 1}, 2),
    ],
)
def test_1_everyone_has_as_many_riddles(players, options, count):
    assert len(riddles.deal(CARDS, (), players, 0, Options(**options)).state.riddles) == count


def test_1_a_small_deck_makes_a_short_game_or_says_why_it_cannot():
    assert len(riddles.deal(CARDS[:5], (), 2, 0, Options()).state.riddles) == 4
    with pytest.raises(SetupError, match="too-few-cards"):
        riddles.deal(CARDS[:2], (), 3, 0, Options())
    with pytest.raises(SetupError, match="riddles"):
        riddles.deal(CARDS, (), 2, 0, Options(riddles=16))


def test_1_described_cards_come_first():
    state = riddles.deal(CARDS, CARDS[20:], 1, 0, Options()).state
    assert {each.card for each in state.riddles} == set(CARDS[20:])


def test_2_the_answer_is_among_four_choices_and_in_no_fixed_place():
    dealt = riddles.deal(CARDS, (), 1, 0, Options(riddles=30)).state.riddles
    assert {len(set(each.choices)) for each in dealt} == {4}
    assert {each.choices.index(each.card) for each in dealt} == {0, 1, 2, 3}


@pytest.mark.parametrize("guesses", [(None, None), ("hen", "whale"), ("hen", "dog")])
def test_3_the_third_clue_leaves_two_cards_that_have_not_been_tried(guesses):
    view = GAME.view(after(*guesses).state, 0)
    assert (view.clue, len(view.left), "cow" in view.left) == (2, 2, True)
    assert not set(view.left) & set(guesses)


def test_3_a_guess_made_twice_costs_no_clue():
    with pytest.raises(RefusalError, match="already-tried"):
        after("hen", "hen")


def test_4_a_find_at_any_clue_is_a_star_and_a_last_miss_tells_the_answer():
    assert GAME.view(after(None, None, "cow").state, 0).stars == (1, 0)
    lost = after(None, None, "hen")
    assert lost.events == (Missed(0, "hen"), Solved(0, "cow", found=False))
    assert (GAME.view(lost.state, 0).stars, GAME.turn(lost.state)) == ((0, 0), 1)


def test_5_the_most_stars_wins():
    assert GAME.winners(after(None, None, None, "pig").state) == (1,)
    assert GAME.winners(after("cow", "pig").state) == (0, 1)


@pytest.mark.parametrize("seed", range(5))
def test_an_earlier_answer_is_not_among_the_choices(seed):
    dealt = riddles.deal(CARDS[:8], (), 1, seed, Options(riddles=5)).state.riddles
    for place, riddle in enumerate(dealt):
        assert not {earlier.card for earlier in dealt[:place]} & set(riddle.choices)
