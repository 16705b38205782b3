"""Reading aloud, with the real recogniser and voice."""

import pytest

from scripts.benchmarks.practice import Pupil, SpokenPupil, journals, session
from tests.support.speaking import spoken, whisper
from voicegame.language.grammar import Decision
from voicegame.language.locale import load_locale
from voicegame.language.questions import command_grammar
from voicegame.learning.course import course_of
from voicegame.learning.following import follow, reading_grammar
from voicegame.learning.passages import Written
from voicegame.learning.scheduler import Lesson
from voicegame.recognition.listener import hear_clip
from voicegame.storage.progress import MISSES, Exercise

pytestmark = pytest.mark.slow

READING = (Exercise.SEGMENT, Exercise.BUILD, Exercise.READ, Exercise.SENTENCES)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("exercise", READING)
def test_each_exercise_is_answered_aloud(language, exercise):
    locale = load_locale(language)
    [journal] = pupils = journals(locale)
    pupil = SpokenPupil(Pupil(locale), whisper(), lambda text: spoken(text, language))
    pupil.practise(session(locale, Lesson((), (exercise,), 2), pupils))
    outcomes = [attempt.outcome for attempt in journal.attempts]
    assert "right" in outcomes
    assert not set(outcomes) & set(MISSES)


def test_a_sentence_is_followed_as_far_as_it_was_read_and_a_command_is_still_heard():
    course = course_of(load_locale("en"))
    sentence = next(each for each in course.sentences if each.text == "The fox is in a box.")
    passage = [Written(course, token) for token in sentence.tokens]
    grammar = reading_grammar(passage) | command_grammar(course.locale, ("repeat",))
    whole, start, changed, command = (
        hear_clip(whisper(), grammar, spoken(text))
        for text in (sentence.text, "The fox is.", "The fox is in a tree.", "Say it again.")
    )
    assert (whole.decision, whole.finished) == (Decision.ACCEPT, True)
    assert (follow(passage, start).reached, start.finished) == (3, False)
    assert follow(passage, changed).doubts[0] == 5
    assert command.best.name == "repeat"
