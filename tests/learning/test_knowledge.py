"""What does and does not count towards knowing a letter."""

from datetime import date, timedelta

from voicegame.language.locale import load_locale
from voicegame.learning.knowledge import Knowledge, Status
from voicegame.learning.skills import Skill
from voicegame.storage.progress import Attempt, Exercise, Outcome


def right(day, **marks):
    return Attempt(date(2026, 9, 1) + timedelta(day), Exercise.FIRST, "M", Outcome.RIGHT, **marks)


def status(*attempts):
    return Knowledge(load_locale("en"), attempts).standings(Skill.EAR)["M"].status


def test_a_yes_counts_for_less_than_an_answer_heard_plainly():
    agreed = [right(day, agreed=True, probe=not day) for day in range(60)]
    assert status(*agreed) is Status.LEARNING
    assert status(*agreed, right(60), right(60)) is Status.LEARNING
    assert status(*agreed, right(60), right(61)) is Status.KNOWN
    assert not Knowledge(load_locale("en"), agreed).has_met(Skill.EAR, "A")


def test_a_jump_of_the_clock_is_no_rest():
    for jump in (27_000, -9000, -3):
        assert status(right(0), right(0), right(jump), right(jump)) is Status.LEARNING
    assert status(right(0), right(0), right(70)) is Status.KNOWN
