"""Every exercise, as it is worded, shown and answered without a voice."""

import pytest

from tests.support.learner import ABC, BRAILLE, Learner, Sitting
from voicegame.dialogue.effects import Line, Record, Store
from voicegame.dialogue.scene import Scene
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.locale import load_locale
from voicegame.learning.knowledge import Status, mix_ups
from voicegame.learning.material import Material
from voicegame.learning.tasks import braille_cell
from voicegame.storage.progress import MISSES, Exercise


def deck_of(*names):
    return Deck("week", (Universe("words", tuple(map(Card, names))),))


def last(sitting, kind):
    return next(effect for effect in reversed(sitting.effects) if isinstance(effect, kind))


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("exercise", Exercise)
def test_every_exercise_is_answered_from_its_options_alone(language, exercise):
    sitting = Sitting(language, exercises=(exercise,), questions=12)
    while sitting.question:
        options = sitting.question.options
        assert len(options) == 5
        assert all(option.picture for option in options)
        assert last(sitting, Scene).rows[0].tiles
        [right] = [option for option in options if option.label.written == sitting.answer[0]]
        sitting.touch(right.intent)
    assert {move["exercise"] for move in sitting.moves} == {exercise}
    assert not set(sitting.outcomes) & set(MISSES)
    assert last(sitting, Record) == Record("game_over", {"game": "letters", "winners": ["Léo"]})
    assert last(sitting, Scene).players[0].winner
    assert last(sitting, Scene).rows[-1].tiles[0].picture == "⭐"


def test_each_answer_is_stored_before_it_is_logged():
    sitting = Learner(1).practise(1)
    steps = [
        type(effect)
        for effect in sitting.effects
        if isinstance(effect, Store) or getattr(effect, "event", "") == "move"
    ]
    assert steps == [Store, Record] * len(sitting.journal.attempts)


@pytest.mark.parametrize("exercise", [Exercise.FIRST, Exercise.AFTER, Exercise.BEFORE])
def test_the_picture_does_not_give_the_answer_away(exercise):
    sitting = Sitting(letters="M", exercises=(exercise,))
    [row] = last(sitting, Scene).rows
    assert not any(text.upper().startswith("M") for t in row.tiles for text in (t.label, t.picture))


def test_a_shown_letter_is_printed_in_either_case_and_never_spoken():
    sitting = Sitting(letters="Q", exercises=(Exercise.SHOWN,), questions=4)
    shown = set()
    while sitting.question:
        words = last(sitting, Line).words
        picture = last(sitting, Scene).rows[0].tiles[0].picture
        assert words.written == f"{words.spoken} {picture}"
        assert picture not in [option.picture for option in sitting.question.options]
        shown.add(picture)
        sitting.type("q")
    assert shown == {"Q", "q"}


def test_braille_cells_are_those_of_unicode():
    assert {braille_cell(letter): letter for letter in ABC} == BRAILLE


def test_braille_dots_are_taught_before_they_count():
    sitting = Sitting("fr", letters="D", exercises=(Exercise.BRAILLE,))
    assert "En braille, D s'écrit avec les points 1, 4 et 5." in sitting.lines
    assert "D s'écrit" not in sitting.type("d")
    sitting.type("d")
    assert sitting.outcomes == ["echoed", "right"]


@pytest.mark.parametrize(
    ("language", "misleading"),
    [
        ("fr", "chat hibou oiseau ours éléphant phoque girafe citron indien autruche ange kiwi"),
        ("en", "knee chair ship thumb phone giraffe city hour write gnome eye one two sugar"),
    ],
)
def test_a_deck_word_that_misleads_the_ear_is_not_asked_for_its_first_letter(language, misleading):
    material = Material(load_locale(language), deck_of(*misleading.split(), "dragon"))
    asked = {word for letter in ABC for word in material.first_words(letter)}
    assert [word.words.written for word in asked & material.own_words] == ["dragon"]


def test_a_deck_lends_its_words_and_their_spelling_is_taught():
    sitting = Sitting("fr", "Tom", deck=deck_of("le lutin", "la moto"), questions=30)
    said = ""
    while sitting.question:
        said += sitting.type(sitting.answer)
    assert "Lutin commence par L" in said
    assert "Le mot moto s'écrit : M, O, T, O." in said


def test_a_letter_is_known_after_two_days_and_lost_after_a_miss():
    learner = Learner(1, perfect=True)
    lesson = {"letters": "B", "exercises": (Exercise.FIRST,), "questions": 6}
    learner.practise(1, **lesson)
    assert learner.standing["B"].status is Status.LEARNING
    learner.practise(1, **lesson)
    assert learner.standing["B"].status is Status.KNOWN
    sitting = Sitting(day=2, journal=learner.journal, **lesson)
    sitting.type("d")
    assert learner.standing["B"].status is Status.LEARNING
    assert mix_ups(learner.journal.attempts, learner.standing) == {}
    sitting.type("d")
    assert learner.standing["B"].status is Status.WEAK
    assert mix_ups(learner.journal.attempts, learner.standing) == {"BD": 2}
