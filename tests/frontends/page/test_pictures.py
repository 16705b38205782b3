"""No picture misleads: each question, command and choice has one, and it is its own."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from tests.support.playing import profiles
from tests.support.screens import Filming, films, game, practice
from voicegame.dialogue.low_vision import wants_high_contrast
from voicegame.dialogue.scene import Badge, Scene
from voicegame.storage.profiles import Roster


def look(pictured):
    return tuple(pictured["art"]) or pictured["picture"] or pictured["label"]


def twice(pictured):
    return [each for each, count in Counter(map(look, pictured)).items() if count > 1]


def questions():
    return [f["question"] for frames in films().values() for f in frames if f["question"]]


def deeds(frames):
    moments = {frame["moment"]["id"]: frame["moment"] for frame in frames if frame["moment"]}
    return [(each["deed"], [tile["label"] for tile in each["tiles"]]) for each in moments.values()]


def test_every_command_has_a_picture_and_no_two_buttons_look_alike():
    assert {c["key"] for q in questions() for c in q["commands"] if not c["art"]} == set()
    alike = (twice(each[part]) for each in questions() for part in ("commands", "options"))
    assert {picture for pictures in alike for picture in pictures} == set()


def test_every_yes_or_no_question_has_a_picture_which_tells_it_from_the_others():
    asked = [q for q in questions() if [o["key"] for o in q["options"]] == ["yes", "no"]]
    assert [question for question in asked if not question["shows"]] == []
    filming, shown = game("memory"), []
    for wish in ("stop", "restart", "other-game", "goodbye"):
        shown += filming.press(wish).frames[-1]["question"]["shows"]["tiles"]
        filming.press("no")
    assert (len(shown), twice(shown)) == (4, [])


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_two_words_of_an_exercise_share_a_picture(language):
    frames = Filming(partial(practice, questions=40), language).play(80, chooses=0).frames
    asked = [frame["question"]["options"] for frame in frames if frame["question"]]
    assert len(asked) > 30
    assert [alike for options in asked if (alike := twice(options))] == []


def test_repeat_shows_the_pictures_again_and_undo_has_its_own():
    filming = game("memory").play(1, chooses=0)
    filming.frames.clear()
    told = deeds(filming.play(1).frames)[-5:]
    table = filming.frames[-1]["scene"]
    filming.frames.clear()
    assert deeds(filming.press("repeat").frames)[-5:] == told
    assert filming.frames[-1]["scene"] == table
    assert deeds(filming.press("undo").frames)[-1] == ("undoes", [])


def test_a_move_that_is_refused_in_secret_is_pictured_without_its_card():
    filming = game("alphabet", 2, "en", secret=True)
    while not (wrong := [each for each in deeds(filming.frames) if each[0] == "wrong"]):
        filming.press(filming.question.options[-1].intent)
    assert wrong == [("wrong", ["a hidden card"])]


def test_high_contrast_goes_with_the_child_whose_profile_asks_for_it():
    sam, emma = profiles("Sam", "Emma")
    roster = Roster().adding([replace(sam, high_contrast=True), emma])

    def with_(*children):
        return Scene("", tuple(Badge(each.name, each.picture, "") for each in children))

    assert wants_high_contrast(roster, with_(emma, sam))
    assert not wants_high_contrast(roster, with_(emma))
    assert not wants_high_contrast(roster, with_())
    assert wants_high_contrast(replace(roster, last_players=(sam.id,)), with_())
