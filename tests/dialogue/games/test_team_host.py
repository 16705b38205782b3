import pytest

from tests.support.playing import EMMA, PIXEL, SAM, game, resumed
from voicegame.decks import built_in_deck
from voicegame.dialogue.scene import Area, Scene
from voicegame.games.base import LEFT
from voicegame.games.universes import State, Universe
from voicegame.problem import ProblemError

FARM = Universe("the farm", ("the cow", "the pig", "the hen"))
SEA = Universe("the sea", ("the crab", "the fish", "the shark"))


def team(players=(SAM, EMMA, PIXEL), **more):
    hands = (("the cow",), (), ("the pig", "the crab"))
    state = State((FARM, SEA), hands, ("the fish", "the shark", "the hen"), 0, LEFT, 0)
    return resumed("team", state, players, built_in_deck("en"), **more)


@pytest.mark.parametrize(
    ("children", "welcome"),
    [
        (("Sam",), "Sam and Pixel, you're a team, against Biscuit!"),
        (("Sam", "Emma", "Ann"), "Sam, Emma and Ann, you're a team, against Pixel!"),
    ],
)
def test_there_is_always_a_team_and_a_friend_to_beat(children, welcome):
    assert game("team", children=children, quick=True).transcript.startswith(welcome)


def test_with_no_friend_the_adult_is_told_why():
    with pytest.raises(ProblemError, match="setup-no-rival"):
        game("team", children=("Sam", "Emma", "Ann"), friends=0)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who's on my team", "Sam and Emma, you're a team, against Pixel!"),
        ("what do we have", "the cow"),
        ("what does Emma have", "the cow"),
        ("what does Pixel have", "It's a secret!"),
        ("are we winning", "Your team has no universe"),
    ],
)
def test_a_child_may_ask_about_the_team(question, answer):
    assert answer in team().type(question)


def test_a_team_mate_is_not_asked():
    assert team().type("Emma, the pig").startswith("Emma is on your team! Ask Pixel.")


def test_the_one_hand_is_open_to_the_team_and_passes_to_the_next_child():
    playing = team(secret=True)
    assert "You draw the fish." in playing.type("the hen")
    hand = [row for row in playing.all(Scene)[-1].rows if row.area is Area.HAND]
    held = [tile.label for row in hand for tile in row.tiles if not tile.empty]
    assert (held, hand[0].holder, playing.question.player) == (["the cow", "the fish"], 1, 1)


def test_a_friend_in_the_team_tells_what_it_draws_and_the_rival_does_not():
    playing = game("team", quick=True)
    playing.finish(until=lambda playing: playing.records("game_over"))
    drawn = [
        line for line in playing.transcript.split("\n") if "We have" in line or "our team!" in line
    ]
    assert drawn
    assert all(line.startswith("Pixel: ") for line in drawn)


def test_the_team_wins_or_loses_together():
    endings = set()
    for seed in range(6):
        playing = game("team", children=("Sam", "Emma"), quick=True, seed=seed)
        playing.finish(until=lambda playing: playing.records("game_over"))
        [ending] = playing.records("game_over")
        endings.add((*ending["winners"], "You've won together!" in playing.transcript))
    assert endings == {("Sam", "Emma", True), ("Pixel", False)}
