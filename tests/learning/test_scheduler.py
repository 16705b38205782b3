"""The teaching, judged by seeded simulated learners."""

import re
from collections import Counter
from itertools import groupby, pairwise

import pytest

from tests.support.learner import ABC, Learner, Sitting
from voicegame.language.locale import load_locale
from voicegame.language.words import sounds, word_list
from voicegame.learning.knowledge import SETTLED, Knowledge, Status, standings
from voicegame.learning.material import Material
from voicegame.learning.scheduler import CLASS_QUESTIONS, USUAL_EXERCISES
from voicegame.learning.skills import SKILL_OF, Skill, items
from voicegame.problem import ProblemError
from voicegame.storage.progress import MISSES, Exercise, Outcome

LEARNERS = pytest.mark.parametrize(("seed", "language"), [(1, "fr"), (2, "en")])
USUAL_SKILLS = {SKILL_OF[exercise] for exercise in USUAL_EXERCISES}
PROBED_SKILLS = USUAL_SKILLS - {Skill.SEGMENT, Skill.BUILD}
LETTERS = (Exercise.REPEAT, Exercise.FIRST, Exercise.AFTER)


def in_order_met(attempts, exercise=Exercise.REPEAT):
    return list(dict.fromkeys(a.unit for a in attempts if a.exercise is exercise and not a.probe))


def assert_varied(sitting):
    assert max(Counter(question for question, _ in sitting.asked).values()) <= 2
    # A second try takes its share of the session too.
    assert 3 * max(Counter(sitting.exercises).values()) <= sitting.answers


@LEARNERS
def test_a_learner_who_knows_everything_is_placed_within_two_sessions(seed, language):
    learner, locale = Learner(seed, language, knows=1), load_locale(language)
    learner.practise(2)
    knowledge = Knowledge(locale, learner.journal.attempts)
    assert learner.report.names.items(Status.NEW) == []
    assert all(knowledge.has_met(s, item) for s in PROBED_SKILLS for item in items(locale, s))
    assert len(learner.sittings[0].asked) <= 12
    learner.practise(2)
    assert not {Exercise.REPEAT} & {attempt.exercise for attempt in learner.journal.attempts}
    assert Outcome.PRACTISED not in learner.sittings[-1].outcomes
    for sitting in learner.sittings:
        assert_varied(sitting)


@LEARNERS
def test_a_beginner_is_asked_one_probe_of_each_skill_and_then_taught(seed, language):
    sitting = Sitting(language, seed=seed)
    while sitting.question:
        sitting.type(sitting.talk.locale.phrase("dont-know"))
    probes = [SKILL_OF[a.exercise] for a in sitting.journal.attempts if a.probe]
    assert sorted(probes) == sorted(PROBED_SKILLS)
    assert Exercise.REPEAT in sitting.exercises


@pytest.mark.slow
@LEARNERS
def test_a_beginner_who_forgets_meets_every_skill_and_every_letter(seed, language):
    learner = Learner(seed, language, knows=0.1)
    learner.practise(50)
    attempts, skills = learner.journal.attempts, learner.report.skills
    assert any(attempt.outcome in MISSES for attempt in attempts)
    assert {attempt.exercise for attempt in attempts} == set(USUAL_EXERCISES)
    assert all(not skills[skill].items(Status.NEW) for skill in USUAL_SKILLS)
    assert skills[Skill.EAR].known >= 18
    for sitting in learner.sittings:
        assert_varied(sitting)


@pytest.mark.slow
@LEARNERS
def test_weak_letters_come_back_more_often_and_hold_nothing_up(seed, language):
    learner = Learner(seed, language, hard="BG")
    learner.practise(25, exercises=LETTERS)
    assert set(in_order_met(learner.journal.attempts)) == set(ABC)
    asked = Counter(attempt.unit for attempt in learner.journal.attempts[-200:])
    usual = sum(asked[letter] for letter in ABC if letter not in "BG") / 24
    assert min(asked["B"], asked["G"]) > 2 * usual


@LEARNERS
def test_a_learner_who_is_misheard_one_time_in_five_is_never_marked_down(seed, language):
    learner = Learner(seed, language, knows=1, misheard=0.2)
    learner.practise(5)
    assert not any(attempt.outcome in MISSES for attempt in learner.journal.attempts)
    assert learner.report.names.items(Status.NEW) == []


@LEARNERS
def test_a_letter_waits_while_one_like_it_is_unsettled(seed, language):
    learner = Learner(seed, language, knows=1)
    learner.practise(6, exercises=LETTERS)
    attempts, material = learner.journal.attempts, Material(load_locale(language))
    met = in_order_met(attempts)
    assert len(met) > 20
    for letter in met:
        before = attempts[: [attempt.unit for attempt in attempts].index(letter)]
        alikes = standings(material.alikes(letter), before).values()
        assert all(each.level >= SETTLED for each in alikes if each.asked), letter


@pytest.mark.parametrize(("language", "first"), [("fr", "ailm"), ("en", "satp")])
def test_sounds_come_in_the_order_of_their_language(language, first):
    everything = list(sounds(load_locale(language)))
    sitting = Sitting(language, letters=everything, exercises=(Exercise.SOUNDS,)).right_to_the_end()
    assert in_order_met(sitting.journal.attempts, Exercise.SOUNDS)[:4] == list(first)


@pytest.mark.parametrize(("name", "first"), [("Zoé", "ZOE"), ("Łukasz", "LUK"), ("李明", "AB")])
def test_the_letters_of_the_name_come_first(name, first):
    sitting = Sitting(name=name, exercises=LETTERS).right_to_the_end()
    assert "".join(in_order_met(sitting.journal.attempts)).startswith(first)


@pytest.mark.parametrize("miss", ["x", "I don't know"])
def test_a_missed_letter_comes_back_a_little_later(miss):
    sitting = Sitting(exercises=LETTERS)
    for _ in range(7):
        sitting.type(sitting.answer)
    missed, place = sitting.answer[0], len(sitting.moves)
    sitting.type(miss)
    following = [move["unit"] for move in sitting.right_to_the_end().moves[place + 1 :]]
    assert following.index(missed) == 1


def test_no_letter_is_asked_twice_running():
    moves = Sitting(exercises=LETTERS).right_to_the_end().moves
    assert all(one["unit"] != other["unit"] for one, other in pairwise(moves))


def test_with_or_without_its_run_up_a_letter_comes_only_twice_and_not_at_once():
    units = [m["unit"] for m in Sitting(exercises=(Exercise.AFTER,)).right_to_the_end().moves]
    assert max(Counter(units).values()) <= 2
    assert all(one != other for one, other in pairwise(units))


def test_a_child_who_can_only_repeat_still_ends_on_a_success():
    sitting = Sitting(questions=8, exercises=LETTERS)
    while sitting.question:
        sitting.type(sitting.answer if "Say" in sitting.lines[-1] else "I don't know")
    assert Outcome.UNKNOWN in sitting.outcomes
    assert sitting.outcomes[-1] is Outcome.ECHOED
    assert len(sitting.moves) <= 8 + 1


def test_the_adult_chooses_the_letters_the_exercises_and_the_length():
    exercises = (Exercise.AFTER, Exercise.SHOWN)
    moves = Sitting(letters="BDM", exercises=exercises, questions=12).right_to_the_end().moves
    assert len(moves) == 12
    assert {move["unit"] for move in moves} == set("BDM")
    assert {move["exercise"] for move in moves} == set(exercises)


def test_only_the_chosen_letters_are_spelt_and_a_session_ends_rather_than_drill():
    sitting = Sitting(letters="CAT", exercises=(Exercise.SPELL,)).right_to_the_end()
    assert "".join(move["unit"] for move in sitting.moves) == "CATCAT"


def test_a_lesson_with_nothing_to_ask_is_refused():
    with pytest.raises(ProblemError, match="letters-nothing-to-ask"):
        Sitting("fr", letters="H", exercises=(Exercise.FIRST,))


def test_reviews_of_a_known_letter_grow_further_apart():
    learner = Learner(3, knows=1)
    learner.practise(8, letters="M", questions=1, exercises=(Exercise.FIRST,))
    attempts = learner.journal.attempts
    levels = [standings("M", attempts[: n + 1])["M"].level for n in range(len(attempts))]
    days_at = [(level, len(list(days))) for level, days in groupby(levels)]
    assert days_at == [(1, 1), (2, 1), (3, 3), (4, 3)]


def test_a_letter_that_is_due_goes_ahead_of_one_that_is_resting():
    learner = Learner(4, knows=1)
    lesson = {"exercises": (Exercise.FIRST,), "questions": 6}
    learner.practise(4, letters="AS", **lesson)
    learner.day = 40
    learner.practise(4, letters="LM", **lesson)
    opening = Counter(
        Sitting(seed=seed, day=43, journal=learner.journal, letters="ASLM", **lesson).answer
        for seed in range(30)
    )
    assert opening["A"] + opening["S"] >= 24


@LEARNERS
def test_a_short_round_of_24_pupils_takes_under_an_hour(seed, language):
    """At 2.2 words a second, with 3.5 s for each answer and 20 s for each change of pupil."""
    seconds = 0
    for pupil in range(24):
        learner = Learner(100 * seed + pupil, language, knows=(0.1, 0.5, 0.9)[pupil % 3])
        sitting = learner.practise(1, questions=CLASS_QUESTIONS)
        words = re.findall(r"\w+", sitting.transcript)
        seconds += len(words) / 2.2 + 3.5 * sitting.talk.questions + 20
    assert seconds < 3600


@pytest.mark.parametrize("exercise", [Exercise.BLEND, Exercise.SYLLABLES])
def test_a_child_who_is_never_right_stays_on_the_easiest_step_and_words(exercise):
    sitting = Sitting(exercises=(exercise,), questions=30)
    while sitting.question:
        sitting.hear("dont-know")
    taught = [attempt for attempt in sitting.journal.attempts if not attempt.probe]
    assert len(taught) > 12
    assert len({attempt.step for attempt in taught}) == 1
    if exercise is Exercise.SYLLABLES:
        words = word_list(sitting.talk.locale)
        assert {len(words[attempt.unit].syllables) for attempt in taught} == {1, 2}
