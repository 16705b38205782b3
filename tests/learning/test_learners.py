"""The pace of the course, with a short run of the simulated children of the benchmark."""

from datetime import date, timedelta
from itertools import count

import pytest

from scripts.benchmarks.learners import QUICK, SLOW, WITH_A_PAGE, Child
from voicegame.language.locale import load_locale
from voicegame.learning.course import course_of
from voicegame.learning.knowledge import Knowledge, Status
from voicegame.learning.pace import MOST_OPEN
from voicegame.learning.report import Report
from voicegame.learning.scheduler import Lesson
from voicegame.learning.skills import STEPS
from voicegame.storage.progress import Attempt, Exercise, Outcome, Progress

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_quick_child_soon_reads_words_and_then_sentences(language):
    child = Child(language, QUICK).practise(14)
    assert child.first[Exercise.READ] <= 5
    assert child.first[Exercise.SENTENCES] <= 14
    report = Report(Progress("", language, tuple(child.journal.attempts)))
    assert report.names.known >= 8
    assert all(len(report.skills[s].items(Status.NEW)) < len(STEPS[s]) for s in STEPS)


def test_a_slow_child_has_few_things_open_and_still_comes_to_read():
    child = Child("fr", SLOW, seed=7).practise(15)
    assert max(child.open_things) == MOST_OPEN
    assert Exercise.READ in child.first


def test_getting_reviews_right_does_not_make_a_child_quick():
    def answers(letter, *outcomes):
        days = (date(2026, 9, 1) + timedelta(n) for n in count())
        return [Attempt(next(days), Exercise.FIRST, letter, each) for each in outcomes]

    learning = answers("B", *[Outcome.WRONG, Outcome.RIGHT] * 6)
    reviews = answers("A", *[Outcome.RIGHT] * 200)
    assert Knowledge(load_locale("en"), [*learning, *reviews]).is_quick is False


def test_what_is_long_known_is_left_behind():
    child = Child(
        "en", QUICK, lesson=Lesson(exercises=(Exercise.RHYMES, Exercise.BUILD), questions=6)
    )
    attempts = child.practise(20).journal.attempts
    assert {attempt.exercise for attempt in attempts[-12:]} == {Exercise.BUILD}


def test_a_child_who_follows_the_school_reads_only_what_it_has_taught():
    taught = ("o", "m", "t", "r", "i", "ou")
    child = Child("fr", QUICK, lesson=Lesson(exercises=WITH_A_PAGE.exercises, taught=taught))
    attempts = child.practise(10).journal.attempts
    words = [
        course_of(child.locale).words[a.unit] for a in attempts if a.exercise in ("read", "build")
    ]
    assert {a.unit for a in attempts if a.exercise is Exercise.SOUNDS} == set(taught)
    assert len(set(words)) >= 4
    sounded = {g.unit for word in words if not word.is_tricky for g in word.graphemes if g.phones}
    assert sounded <= set(taught)
