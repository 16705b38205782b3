"""The menu never takes one child for another."""

from dataclasses import replace

import pytest

from tests.dialogue.test_menu import opened
from tests.support.playing import profiles
from voicegame.dialogue.players.choosing import are_all_here
from voicegame.dialogue.players.seating import as_player
from voicegame.language.grammar import Intent
from voicegame.storage.profiles import Profile, Roster, SchoolClass
from voicegame.storage.saves import Setup


def school(*classes, past=()):
    """Each class is a list of whole names. The first is in use, and the last child played last."""
    children, made = [], []
    for number, names in enumerate((*classes, *past)):
        pupils = [Profile(f"{number}-{n}", name, name.split()[0]) for n, name in enumerate(names)]
        made.append(SchoolClass(str(number), f"Class {number}", tuple(p.id for p in pupils)))
        children += pupils
    roster = Roster(tuple(children), tuple(made[: len(classes)]))
    return replace(roster, past_classes=tuple(made[len(classes) :])).seating(children[-1:])


def offered(playing):
    return [option.label.written for option in playing.question.options][:-6]


def test_a_first_name_means_the_pupil_of_the_class_in_use():
    roster = school(["Ida Ward", "Bo"], ["Bo", "Cy Hale", "Ida Moss"], past=[["Di", "Ida"]])
    playing = opened(roster=roster)
    assert "How many" in playing.said
    playing.type("one")
    assert offered(playing) == ["Ida", "Bo", "Cy", "Ida Moss"]
    playing.say(Intent.of("name", name="Ida"))
    assert playing.talk.roster.last_players == ("0-0",)


def test_one_of_two_namesakes_is_greeted_by_their_whole_name():
    assert "Is that you, Ida Moss?" in opened(roster=school(["Ida Ward", "Ida Moss"])).said


def test_namesakes_with_no_surname_keep_their_numbers_whoever_played_last():
    roster = school(["Ida", "Ida"])
    assert "Is that you, Ida 2?" in opened(roster=roster).said
    assert "Is that you, Ida?" in opened(roster=roster.seating(roster.children[:1])).said


def test_every_pupil_of_a_large_class_can_be_picked_by_voice_or_typed():
    names = [f"{a}{b}{c}o" for a in "BDFGL" for b in "aeiu" for c in "mnr"]
    for other_names in (0, 7):
        playing = opened(roster=replace(school(names), recent=(), last_players=()))
        for text in ("one", *["another name"] * other_names):
            playing.type(text)
        assert (names[-1] in offered(playing)) == bool(other_names)
        playing.type(names[-1])
        assert playing.talk.roster.last_players == ("0-59",)


@pytest.mark.parametrize(("old", "answers"), [("Fox", []), ("Nena", ["yes"])])
def test_a_child_from_another_day_keeps_their_record_under_a_new_name(old, answers):
    [child] = profiles(old)
    playing = opened(
        roster=Roster((child,)).recording(child.id, "memory", played=3), children=[old]
    )
    for text in ("change my name", "Nina", "yes", *answers):
        playing.type(text)
    [now] = playing.talk.roster.children
    assert (now.id, now.name, now.record("memory").played) == (child.id, "Nina", 3)


def test_the_game_of_a_child_who_has_left_is_not_offered():
    roster = school(["Ida Ward"], past=[["Ida Moss"]])
    setups = (Setup("memory", "en", (as_player(child),), 1) for child in roster.children)
    assert [are_all_here(roster, setup) for setup in setups] == [True, False]
