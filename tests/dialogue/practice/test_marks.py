"""A true answer is never marked wrong or taken for a remark, and a guess is not marked known."""

import re

import pytest

from tests.dialogue.practice.test_choosing import at, outcomes_of
from tests.support.learner import Sitting, new_journal
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.grammar import Decision, Intent
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.language.words import sounds
from voicegame.learning.knowledge import Status
from voicegame.learning.report import Report
from voicegame.storage.progress import Exercise, Outcome, Progress

DOUBT = Decision.CONFIRM


def agreed(sitting):
    return [attempt.agreed for attempt in sitting.journal.attempts]


@pytest.mark.parametrize(
    ("language", "sound", "letter", "outcome"),
    [
        ("fr", "v", "w", Outcome.RIGHT),
        ("en", "z", "x", Outcome.RIGHT),
        ("en", "u", "o", Outcome.SOUND),
        ("fr", "s", "t", Outcome.SOUND),
        ("fr", "v", "m", Outcome.WRONG),
    ],
)
def test_another_letter_that_makes_the_sound(language, sound, letter, outcome):
    sitting, _ = at("(Which letter|Quelle lettre)", language, Exercise.SOUNDS, letters=sound)
    assert outcomes_of(sitting, letter) == [outcome]


def rhyming_with(language, word):
    deck = Deck("week", (Universe("words", (Card(word),)),))
    return at(rf"(?:with|avec) ({word})\s?\?", language, Exercise.RHYMES, deck=deck)[0]


@pytest.mark.parametrize(
    ("language", "word", "text", "is_rhyme"),
    [
        ("en", "cat", "mat", True),
        ("en", "cat", "flat rhymes with cat", True),
        ("en", "bee", "see", True),
        ("en", "goat", "is it float", True),
        ("en", "sea", "see", False),
        ("en", "cat", "I don't like that", False),
        ("en", "book", "spook", False),
        ("fr", "bateau", "un rideau", True),
        ("fr", "fusée", "poupée", True),
        ("fr", "lapin", "copain", True),
        ("fr", "chat", "pas maintenant", False),
        ("fr", "lapin", "copine", False),
    ],
)
def test_a_rhyme_that_the_word_list_lacks(language, word, text, is_rhyme):
    assert outcomes_of(rhyming_with(language, word), text) == [Outcome.RIGHT] * is_rhyme


def test_a_common_rhyme_is_listened_for_as_the_right_answer():
    sitting = rhyming_with("en", "cat")
    terms = [t for each in sitting.question.grammar.rare for s in each.slots for t in s.terms]
    assert [term.value for term in terms if "mat" in term.forms] == [sitting.answer]


@pytest.mark.parametrize(
    ("word", "text", "spoken", "outcomes"),
    [
        ("nut", "nnn u t", False, "sound right right"),
        ("nut", "nuh U tuh", True, "sound right sound"),
        ("cat", "kuh, a, tuh", False, "sound right sound"),
        ("nut", "mmm u t", False, "wrong"),
    ],
)
def test_a_word_spelt_by_its_sounds_is_true_but_shows_no_names(word, text, spoken, outcomes):
    sitting = Sitting(letters=word.upper(), exercises=(Exercise.SPELL,))
    assert word in sitting.lines[-1]
    assert outcomes_of(sitting, text, spoken=spoken) == outcomes.split()
    assert ("Well done!" in sitting.lines) == (outcomes != "wrong")


@pytest.mark.parametrize("slip", ["M U T", "N U D"])
def test_a_letter_that_sounds_alike_does_not_pass_within_a_breath(slip):
    sitting = Sitting(letters="NUT", exercises=(Exercise.SPELL,))
    heard = understand(slip, sitting.question.grammar)
    assert heard.best == Intent.of("run", letter=slip.replace(" ", ""))
    assert len(outcomes_of(sitting, slip, spoken=True)) < 3
    assert "Well done!" not in sitting.lines


def test_a_word_with_no_picture_does_not_stand_out():
    deck = Deck("week", (Universe("words", (Card("salami"),)),))
    sitting, listed = at(
        r"[:?] ([\w, ]*[sS]alami.*)\?", "en", Exercise.SOUNDS, letters="s", deck=deck
    )
    options = sitting.question.options[:3]
    assert [option.picture[0] for option in options] == ["1", "2", "3"]
    assert [option.label.written for option in options] == re.split(", | or ", listed.lower())


@pytest.mark.parametrize(
    ("heard", "is_agreed"),
    [
        ([("B",)], False),
        ([("B", DOUBT), ("yes",)], True),
        ([("B", DOUBT), ("B", DOUBT)], False),
        ([("B", DOUBT), ("no",), ("B",)], True),
        ([("D",), ("B",)], False),
    ],
)
def test_an_answer_that_the_game_named_first_is_only_agreed_to(heard, is_agreed):
    sitting = Sitting(letters="B", exercises=(Exercise.FIRST,))
    for each in heard:
        sitting.hear(*each)
    assert (sitting.outcomes, agreed(sitting)) == ([Outcome.RIGHT], [is_agreed])


@pytest.mark.parametrize("reply", ["yes", "B"])
def test_a_child_who_goes_along_with_everything_is_not_reported_as_knowing(reply):
    journal = new_journal("Léo", "en")
    for day in range(0, 20, 4):
        sitting = Sitting(day=day, journal=journal, letters="B", exercises=(Exercise.FIRST,))
        while sitting.question:
            sitting.hear("D", after="B")
            sitting.hear(reply)
    assert sitting.outcomes.count(Outcome.RIGHT) > 20
    report = Report(Progress("Léo", "en", tuple(journal.attempts)))
    assert report.names.standing["B"].status is Status.LEARNING


@pytest.mark.parametrize("language", languages())
def test_every_sound_that_is_said_back_is_taken_as_that_sound(language):
    for unit, sound in sounds(load_locale(language)).items():
        for text in {unit, sound.written, unit + unit[-1] * 2}:
            sitting = Sitting(language, letters=[unit], exercises=(Exercise.SOUNDS,))
            assert outcomes_of(sitting, text) == [Outcome.PRACTISED], text


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("exercise", Exercise)
def test_no_answer_on_offer_is_taken_for_a_remark_or_a_command(language, exercise):
    sitting = Sitting(language, exercises=(exercise,), questions=12)
    while question := sitting.question:
        for option in question.options[:-1]:
            said = option.sentence or option.label.written
            best = understand(said, question.grammar).best
            # A block such as "ch" may come as a letter or as a run, and practice takes both alike.
            is_the_block = best.name == "letter" and best.slots == option.intent.slots
            assert is_the_block or best.covers(option.intent), said
        sitting.touch(sitting.right_option.intent)
