"""Calling a class: a mistake about who is there can be put right."""

from datetime import date

import pytest

from tests.support.learner import new_journal
from tests.support.playing import Playing
from voicegame.dialogue.practice.session import Practice
from voicegame.dialogue.practice.turns import take_turns
from voicegame.language.grammar import Intent
from voicegame.learning.material import Material
from voicegame.learning.scheduler import Lesson
from voicegame.storage.progress import Exercise


def calling():
    journals = {name: new_journal(name, "en") for name in ("Sam", "Emma", "Zoé")}
    lesson = Lesson(exercises=(Exercise.REPEAT,), questions=2)

    def script(talk):
        material, today = Material(talk.locale), date(2026, 9, 1)
        return take_turns(
            talk, [Practice(talk, material, lesson, j, today) for j in journals.values()]
        )

    return Playing(script), journals


@pytest.mark.parametrize("way", ["undo", "name"])
def test_a_mistaken_no_can_be_taken_back(way):
    room, _ = calling()
    assert "Emma" in room.type("no")
    if way == "undo":
        assert "Sam" in room.press(Intent("undo"))
    assert "Hello, Sam!" in room.type("yes" if way == "undo" else "I'm Sam")


def test_a_pupil_who_has_answered_in_anothers_turn_takes_it_over_and_leaves_nothing_behind():
    room, journals = calling()
    room.type("yes")
    room.type("s")
    assert journals["Sam"].attempts
    assert "Zoé" in room.type("I'm Zoé")
    assert "Zoé" in room.type("yes")
    room.type("yes")
    room.type("z")
    assert {name: [a.unit for a in j.attempts] for name, j in journals.items() if j.attempts} == {
        "Zoé": ["Z"]
    }
