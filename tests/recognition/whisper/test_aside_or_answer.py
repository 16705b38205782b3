import pytest

from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.intents import is_remark
from voicegame.recognition.whisper.aside_or_answer import aside_or_answer
from voicegame.recognition.whisper.asides import Aside
from voicegame.recognition.whisper.search import Fit

COW, LETTER = Intent.of("ask", card="the cow"), Intent.of("letter", letter="A")
HELLO, REPEAT = Intent("hello"), Intent("repeat")
NOTHING = Guess(Decision.REJECT)


def sure(intent):
    return Guess(Decision.ACCEPT, (intent,))


def remark_of(guess):
    return guess.best if is_remark(guess) else None


def doubtful(intent):
    return Guess(Decision.CONFIRM, (intent,))


def decide(aside, answer, merit, score=-12.0, is_offered=False):
    return aside_or_answer(lambda: aside, answer, Fit(score, merit), is_offered=is_offered)


@pytest.mark.parametrize(("merit", "remark"), [(-4, HELLO), (3, None)])
def test_the_same_remark_displaces_a_hopeless_card_and_not_a_fair_one(merit, remark):
    assert remark_of(decide(Aside(sure(HELLO), -2.0), doubtful(COW), merit)) == remark


def test_a_question_about_a_card_displaces_it_sooner_than_other_talk():
    about = Intent.of("about", thing="the cow")
    heard = [
        remark_of(decide(Aside(sure(each), -2.0), doubtful(COW), 0)) for each in (about, HELLO)
    ]
    assert heard == [about, None]


@pytest.mark.parametrize(("score", "remark"), [(-8, None), (-16, HELLO)])
def test_a_word_that_was_offered_gives_way_only_if_it_fits_badly(score, remark):
    blue, hello = doubtful(Intent.of("choice", choice="blue")), Aside(sure(HELLO), -0.3)
    assert remark_of(decide(hello, blue, 0, score)) == HELLO
    assert remark_of(decide(hello, blue, 0, score, is_offered=True)) == remark


def test_a_phrase_that_was_rejected_does_not_stand_in_the_way_of_a_remark():
    assert remark_of(decide(Aside(sure(HELLO), -2.0), NOTHING, -5, score=-5)) == HELLO


def test_a_garbled_remark_is_left_unanswered():
    assert decide(Aside(sure(HELLO), -6.0), NOTHING, -8) == NOTHING


def test_a_fair_letter_is_not_lost_to_a_word_that_sounds_like_it():
    assert decide(Aside(sure(HELLO), -0.2), doubtful(LETTER), -1) == doubtful(LETTER)


@pytest.mark.parametrize("answer", [NOTHING, doubtful(COW), doubtful(REPEAT)])
def test_a_transcript_that_leans_toward_names_never_plays_a_card(answer):
    assert decide(Aside(sure(COW), -0.1), answer, -3) == doubtful(COW)


@pytest.mark.parametrize("answer", [NOTHING, doubtful(COW), doubtful(REPEAT)])
@pytest.mark.parametrize(("score", "decision"), [(-0.5, Decision.ACCEPT), (-1.6, Decision.CONFIRM)])
def test_a_command_in_other_words_is_obeyed_only_if_they_were_plain(answer, score, decision):
    assert decide(Aside(sure(REPEAT), score), answer, -3) == Guess(decision, (REPEAT,))
