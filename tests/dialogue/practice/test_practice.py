"""Every exercise, as it is worded, shown and answered without a voice."""

import pytest

from tests.support.learner import ABC, Learner, Sitting
from voicegame.dialogue.effects import Line, Record, Store
from voicegame.dialogue.scene import Deed, Moment, Scene
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.locale import load_locale
from voicegame.learning.knowledge import Status
from voicegame.learning.material import Material
from voicegame.learning.skills import SKILL_OF, STEPS
from voicegame.storage.progress import MISSES, Exercise

NEW_EXERCISES = (Exercise.SOUNDS, Exercise.SYLLABLES, Exercise.RHYMES, Exercise.BLEND)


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
        assert len(options) <= (8 if exercise is Exercise.BUILD else 5)
        assert len({option.picture for option in options} - {""}) == len(options)
        assert sitting.scene.writing or sitting.scene.rows[0].tiles
        sitting.touch(sitting.right_option.intent)
    assert {move["exercise"] for move in sitting.moves} == {exercise}
    assert not set(sitting.outcomes) & set(MISSES)
    assert last(sitting, Record) == Record("game_over", {"game": "letters", "winners": ["Léo"]})
    assert last(sitting, Scene).players[0].winner
    questions_each = 2 if exercise is Exercise.SENTENCES else 1
    assert last(sitting, Scene).players[0].points * questions_each == len(sitting.asked)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("exercise", NEW_EXERCISES)
def test_each_step_has_one_right_answer_which_the_words_of_the_question_give(language, exercise):
    sitting = Sitting(language, exercises=(exercise,), questions=60).right_to_the_end()
    assert len(sitting.asked) == 60
    assert set(sitting.outcomes) <= {"right", "practised"}
    steps = STEPS.get(SKILL_OF[exercise], ("word", "letter", "sound"))
    assert {attempt.step for attempt in sitting.journal.attempts} == set(steps)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("exercise", [Exercise.FIRST, Exercise.SPELL, *NEW_EXERCISES])
def test_no_caption_or_card_spells_what_is_asked(language, exercise):
    sitting = Sitting(language, name="李", exercises=(exercise,), questions=12)
    while sitting.question:
        line, row = last(sitting, Line), last(sitting, Scene).rows[0]
        hidden = set(line.words.written.lower().split()) - set(line.caption.lower().split())
        assert hidden
        assert not {tile.label for tile in row.tiles} & {sitting.answer.lower()}
        sitting.type(sitting.answer)


def test_a_session_is_a_journey_that_ends_with_the_alphabet_in_several_voices():
    sitting = Sitting().right_to_the_end()
    acted = [effect for effect in sitting.effects if isinstance(effect, Line) and effect.voice]
    assert len(last(sitting, Scene).rows[-1].tiles) == 5
    assert "".join(filter(str.isalpha, "".join(v.words.written for v in acted[-4:]))) == ABC
    assert len({verse.voice for verse in acted[-4:]}) == 4


def test_a_wrong_answer_is_pictured_and_then_the_right_one():
    sitting = Sitting(exercises=(Exercise.RHYMES,))
    right = sitting.right_option
    wrong = next(option for option in sitting.question.options if option != right)
    sitting.touch(wrong.intent)
    moments = [(m.deed, m.tiles[0].picture) for m in sitting.effects if isinstance(m, Moment)]
    assert moments[-2:] == [(Deed.WRONG, wrong.picture), (Deed.SHOWS, right.picture)]


def test_a_name_is_spelt_with_its_marks_and_never_without_a_letter():
    assert (
        "is spelled: Ł, U, K, A, S, Z."
        in Sitting(name="Łukasz", letters=ABC, exercises=(Exercise.SPELL,))
        .right_to_the_end()
        .transcript
    )
    assert (
        "Your name"
        not in Sitting(name="Þór", exercises=(Exercise.SPELL, Exercise.REPEAT))
        .right_to_the_end()
        .transcript
    )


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
    row = last(sitting, Scene).rows[0]
    assert not any(text.upper().startswith("M") for t in row.tiles for text in (t.label, t.picture))


def test_a_shown_letter_is_printed_in_either_case_and_never_spoken():
    sitting = Sitting(letters="Q", exercises=(Exercise.SHOWN,), questions=4)
    shown = set()
    while sitting.question:
        words = last(sitting, Line).words
        picture = last(sitting, Scene).rows[0].tiles[0].picture
        assert words.written == f"{words.spoken} {picture}"
        options = sitting.question.options
        assert picture not in [each for o in options for each in (o.picture, o.label.written)]
        shown.add(picture)
        sitting.type("q")
    assert shown == {"Q", "q"}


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
    assert [word.words.written for word in asked if word.text in material.own] == ["dragon"]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "fr",
            "citrouille hibou sorcière chaudron fantôme balai araignée momie "
            "vampire squelette bonbon lanterne masque éclair",
        ),
        (
            "en",
            "pumpkin owl witch cauldron ghost broom spider mummy "
            "vampire skeleton candy lantern knight thunder",
        ),
    ],
)
def test_a_decks_words_are_really_used(language, words):
    sitting = Sitting(language, deck=deck_of(*words.split())).right_to_the_end()
    assert sum(word in sitting.transcript.lower() for word in words.split()) >= 12
    assert not set(sitting.outcomes) & set(MISSES)


def test_a_letter_is_known_after_two_days_and_lost_after_a_miss():
    learner = Learner(1, knows=1)
    lesson = {"letters": "B", "exercises": (Exercise.FIRST,), "questions": 6}
    learner.practise(1, **lesson)
    assert learner.report.names.standing["B"].status is Status.LEARNING
    learner.practise(1, **lesson)
    assert learner.report.names.standing["B"].status is Status.KNOWN
    sitting = Sitting(day=2, journal=learner.journal, **lesson)
    sitting.type("d")
    assert learner.report.names.standing["B"].status is Status.LEARNING
    assert learner.report.mix_ups == {}
    sitting.type("b")
    sitting.type("d")
    assert learner.report.names.standing["B"].status is Status.WEAK
    assert learner.report.mix_ups == {"BD": 2}
