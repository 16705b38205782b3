from dataclasses import replace

import msgspec
import pytest

from tests.support.playing import Playing, game
from voicegame.dialogue.effects import Chime, Store
from voicegame.dialogue.hosts.registry import HOSTS
from voicegame.dialogue.match import resumed_game
from voicegame.dialogue.saves import playable
from voicegame.language.locale import languages
from voicegame.problem import ProblemError
from voicegame.storage.saves import FinishedGame, SavedGame

every_game = pytest.mark.parametrize("name", HOSTS)


def play_one_move(playing):
    moves = len(playing.records("move"))
    playing.finish(until=lambda p: len(p.records("move")) > moves)


@every_game
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("children", "friends"), [(["Sam"], 2), (["Sam", "Emma"], 0)])
@pytest.mark.parametrize("secret", [False, True])
def test_choose_for_me_finishes_any_game(name, language, children, friends, secret):
    playing = game(name, language, children, friends, quick=True, secret=secret)
    playing.finish()
    (result,) = playing.records("game_over")
    assert result["finished"]
    assert all(winner in playing.said for winner in result["winners"]) or len(result["winners"]) > 1
    assert Chime.WIN in playing.effects
    assert FinishedGame(playing.saved.name) in [keep.document for keep in playing.all(Store)]


@every_game
def test_the_same_seed_gives_the_same_game(name):
    first, second, other = (game(name, seed=seed, quick=True) for seed in (4, 4, 5))
    for playing in (first, second, other):
        playing.finish()
    assert first.transcript == second.transcript != other.transcript


@every_game
@pytest.mark.parametrize("seed", range(5))
def test_undo_takes_back_the_childs_move_and_the_friends_moves_since(name, seed):
    playing = game(name, seed=seed)
    playing.finish(until=lambda p: p.question.wait is None)
    before = playing.saved.state
    play_one_move(playing)
    assert playing.saved.state != before
    assert "let's go back" in playing.type("no, that's not what I said")
    assert playing.saved.state == before


@every_game
def test_a_game_resumes_from_its_json_in_its_own_language_with_a_recap(name):
    playing = game(name, "fr")
    play_one_move(playing)
    saved = msgspec.json.decode(msgspec.json.encode(playing.saved), type=SavedGame)
    assert playable(saved)
    resumed = Playing(lambda talk: resumed_game(talk, saved), "en")
    assert resumed.said.startswith("On reprend la partie")
    assert resumed.question.options == playing.question.options
    resumed.finish()


@every_game
def test_a_save_that_makes_no_sense_is_not_playable(name):
    saved = game(name).saved
    assert not playable(replace(saved, state={}))
    assert not playable(replace(saved, setup=replace(saved.setup, players=())))
    assert not playable(replace(saved, setup=replace(saved.setup, game="chess")))
    assert not playable(replace(saved, setup=replace(saved.setup, language="../fr")))


@every_game
def test_stopping_names_no_winner_and_keeps_the_game(name):
    playing = game(name)
    playing.type("stop")
    assert playing.type("yes") == "I'll keep our game for later. See you soon!"
    assert playing.over
    assert playing.records("game_over")[0]["finished"] is False
    assert not any(isinstance(keep.document, FinishedGame) for keep in playing.all(Store))


def test_a_game_that_cannot_be_dealt_fails_before_a_word_is_said():
    with pytest.raises(ProblemError) as raised:
        game(children=["A", "B", "C", "D"])
    assert (raised.value.message, raised.value.values["most"]) == ("setup-players", 3)
