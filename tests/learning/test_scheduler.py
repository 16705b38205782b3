"""The teaching, judged by seeded simulated learners."""

from collections import Counter
from itertools import groupby, pairwise

import pytest

from tests.support.learner import ABC, Learner, Sitting
from voicegame.language.locale import load_locale
from voicegame.learning.knowledge import SETTLED, Status, standings
from voicegame.learning.material import Material
from voicegame.learning.tasks import USUAL_EXERCISES
from voicegame.problem import ProblemError
from voicegame.storage.progress import MISSES, Exercise, Outcome

LEARNERS = pytest.mark.parametrize(("seed", "language"), [(1, "fr"), (2, "en")])


def right_to_the_end(sitting):
    while sitting.question:
        sitting.type(sitting.answer)
    return sitting


def in_order_met(attempts):
    return "".join(dict.fromkeys(attempt.letter for attempt in attempts))


@pytest.mark.slow
@LEARNERS
def test_a_learner_who_forgets_reaches_every_letter_a_few_at_a_time(seed, language):
    learner = Learner(seed, language)
    learner.practise(25)
    attempts = learner.journal.attempts
    assert any(attempt.outcome in MISSES for attempt in attempts)
    assert set(in_order_met(attempts)) == set(ABC)
    assert sum(each.status is Status.KNOWN for each in learner.standing.values()) >= 20
    assert {attempt.exercise for attempt in attempts} == set(USUAL_EXERCISES)
    first_days = {attempt.letter: attempt.day for attempt in reversed(attempts)}
    assert max(Counter(first_days.values()).values()) <= 5


@pytest.mark.slow
@LEARNERS
def test_weak_letters_come_back_more_often_and_hold_nothing_up(seed, language):
    learner = Learner(seed, language, hard="BG")
    learner.practise(25)
    assert set(in_order_met(learner.journal.attempts)) == set(ABC)
    asked = Counter(attempt.letter for attempt in learner.journal.attempts[-200:])
    usual = sum(asked[letter] for letter in ABC if letter not in "BG") / 24
    assert min(asked["B"], asked["G"]) > 2 * usual


@pytest.mark.slow
@LEARNERS
def test_a_learner_who_is_misheard_one_time_in_five_is_never_marked_down(seed, language):
    learner = Learner(seed, language, perfect=True, misheard=0.2)
    learner.practise(20)
    assert not any(attempt.outcome in MISSES for attempt in learner.journal.attempts)
    assert {each.status for each in learner.standing.values()} == {Status.KNOWN}


@LEARNERS
def test_a_letter_waits_while_one_like_it_is_unsettled(seed, language):
    learner = Learner(seed, language, perfect=True)
    learner.practise(9)
    attempts, material = learner.journal.attempts, Material(load_locale(language))
    met = in_order_met(attempts)
    assert len(met) > 20
    for letter in met:
        before = attempts[: [attempt.letter for attempt in attempts].index(letter)]
        alikes = standings(material.alikes(letter), before).values()
        assert all(each.level >= SETTLED for each in alikes if each.asked), letter


@pytest.mark.parametrize(("name", "first"), [("Zoé", "ZOE"), ("Rémi", "REMI"), ("Anna", "AN")])
def test_the_letters_of_the_name_come_first(name, first):
    sitting = right_to_the_end(Sitting(name=name))
    assert in_order_met(sitting.journal.attempts).startswith(first)


def test_a_name_in_another_script_starts_from_a():
    assert Sitting(name="李明").answer == "A"


@pytest.mark.parametrize("miss", ["x", "I don't know"])
def test_a_missed_letter_comes_back_a_little_later(miss):
    sitting = Sitting(exercises=(Exercise.REPEAT, Exercise.FIRST, Exercise.AFTER))
    for _ in range(7):
        sitting.type(sitting.answer)
    missed, place = sitting.answer[0], len(sitting.moves)
    sitting.type(miss)
    following = [move["letter"] for move in right_to_the_end(sitting).moves[place + 1 :]]
    assert following.index(missed) == 2


def test_no_letter_is_asked_twice_running():
    moves = right_to_the_end(Sitting(exercises=(Exercise.REPEAT, Exercise.FIRST))).moves
    assert all(one["letter"] != other["letter"] for one, other in pairwise(moves))


def test_a_child_who_can_only_repeat_still_ends_on_a_success():
    sitting = Sitting(questions=8)
    while sitting.question:
        told = "Say" in sitting.lines[-1]
        sitting.type(sitting.answer if told else "I don't know")
    assert sitting.outcomes[-2:] == [Outcome.UNKNOWN, Outcome.ECHOED]
    assert len(sitting.moves) <= 8 + 5


def test_the_adult_chooses_the_letters_the_exercises_and_the_length():
    exercises = (Exercise.AFTER, Exercise.SHOWN)
    moves = right_to_the_end(Sitting(letters="BDM", exercises=exercises, questions=12)).moves
    assert len(moves) == 12
    assert {move["letter"] for move in moves} == set("BDM")
    assert {move["exercise"] for move in moves} == set(exercises)


def test_a_lesson_with_nothing_to_ask_is_refused():
    with pytest.raises(ProblemError, match="letters-nothing-to-ask"):
        Sitting("fr", letters="H", exercises=(Exercise.FIRST,))


def test_reviews_of_a_known_letter_grow_further_apart():
    learner = Learner(3, perfect=True)
    learner.practise(8, letters="M", questions=1, exercises=(Exercise.FIRST,))
    attempts = learner.journal.attempts
    levels = [standings("M", attempts[: n + 1])["M"].level for n in range(len(attempts))]
    assert [(level, len(list(days))) for level, days in groupby(levels)] == [
        (1, 1),
        (2, 1),
        (3, 3),
        (4, 3),
    ]


def test_a_letter_that_is_due_goes_ahead_of_one_that_is_resting():
    learner = Learner(4, perfect=True)
    lesson = {"exercises": (Exercise.FIRST,), "questions": 6}
    learner.practise(4, letters="AS", **lesson)
    learner.day = 40
    learner.practise(4, letters="LM", **lesson)
    opening = Counter(
        Sitting(seed=seed, day=43, journal=learner.journal, letters="ASLM", **lesson).answer
        for seed in range(30)
    )
    assert opening["A"] + opening["S"] >= 24
