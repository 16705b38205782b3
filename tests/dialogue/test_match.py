from dataclasses import replace
from itertools import pairwise

import msgspec
import pytest

from tests.support.playing import Playing, game
from voicegame.dialogue.effects import Chime, Line, Store
from voicegame.dialogue.games.match import resumed_game
from voicegame.dialogue.games.registry import HOSTS
from voicegame.dialogue.menu.saves import playable
from voicegame.language.grammar import Intent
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
    friends = max(friends, name == "team")  # It needs a rival.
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


def test_undo_works_from_a_pause():
    playing = game("memory")
    before = playing.saved.state
    playing.type("3")
    playing.type("pause")
    playing.say(Intent("undo"))
    assert playing.saved.state == before


@pytest.mark.parametrize("seed", range(12))
def test_the_friends_never_finish_a_tiny_deck_before_the_child_has_played(seed):
    playing = game(friends=2, seed=seed, deck={"a": ["cat", "dog"], "b": ["sun", "moon"]})
    playing.finish()
    assert "Sam" in [move["player"] for move in playing.records("move")]


def hinted(playing):
    return "Maybe" not in playing.said


def test_hints_fade_while_a_child_gets_on_and_come_back_with_trouble():
    roster, hints = None, []
    for seed in range(4):
        playing = game("alphabet", seed=seed, roster=roster)
        while not playing.over:
            if ", you need" in playing.said:
                hints.append(hinted(playing))
            playing.press(playing.question.options[0].intent)
        roster = playing.talk.roster
    assert hints[0]
    assert not any(hints[6:])
    playing = game("alphabet", seed=3, roster=roster)
    assert not hinted(playing)
    playing.type("it's too hard")
    assert hinted(game("alphabet", seed=3, roster=playing.talk.roster))


def test_a_child_who_always_needs_help_keeps_getting_hints():
    roster = None
    for seed in range(5):
        playing = game("alphabet", seed=seed, roster=roster, quick=True)
        playing.finish()
        roster = playing.talk.roster
    assert "Maybe" not in playing.transcript
    assert roster.children[0].record("alphabet").played == 5


@pytest.mark.parametrize("name", ["universes", "alphabet", "memory", "zassiette"])
@pytest.mark.parametrize("seed", range(3))
def test_choose_for_me_follows_the_hint_just_given(name, seed):
    playing = game(name, seed=seed)
    playing.finish(until=lambda p: p.question.wait is None)
    hint, moves = playing.type("hint"), len(playing.records("move"))
    playing.type("choose for me")
    move = playing.records("move")[moves]["move"]
    played = "draw" if move == "draw" else move.get("card") or next(iter(move.values()))
    assert str(played) in hint.lower()


def test_a_friend_does_not_say_the_same_thing_twice_running():
    playing = game(quick=True, seed=2)
    playing.finish()
    said = [line.words.spoken for line in playing.all(Line) if line.voice]
    assert all(one != other for one, other in pairwise(said))
    assert len(set(said)) > len(said) / 2


def test_each_friend_has_its_own_voice_and_character():
    playing = game("memory", friends=5)
    lines = []
    for friend in playing.saved.setup.players[1:]:
        playing.type(f"who is {friend.name}")
        lines.append(playing.all(Line)[-2])
    assert len({line.voice for line in lines}) == len({line.words.spoken for line in lines}) == 5
