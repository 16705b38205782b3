"""Children who have already come some way in the reading course."""

from datetime import date

import pytest

from voicegame.language.locale import load_locale
from voicegame.learning.course import course_of
from voicegame.storage.progress import Attempt, Exercise, Journal, Outcome, Progress


def read_up_to(step, language="en"):
    """The answers of a child who has read two words with each unit of the first steps."""
    course = course_of(load_locale(language))
    return tuple(
        Attempt(date(2026, 9, 1), Exercise.READ, word.text, Outcome.RIGHT, step=unit)
        for units in course.steps[:step]
        for unit in units
        for word in ([each for each in course.words.values() if unit in each.needs] * 2)[:2]
    )


def store_reading(child, step, language="en"):
    journal = Journal(child, Progress(child.name, language))
    for attempt in read_up_to(step, language):
        journal.add(attempt)
    journal.store(pytest.fail)
