from dataclasses import replace

import pytest

from tests.support.playing import Playing
from voicegame.dialogue.asking.confirming import yes_or_no
from voicegame.dialogue.asking.exchange import ask
from voicegame.dialogue.asking.request import SILENCE, UNCLEAR, Request
from voicegame.dialogue.effects import Line, Option, Pace, Question
from voicegame.dialogue.inputs import Chosen, Heard
from voicegame.language.grammar import Decision, Guess, Intent, Term
from voicegame.language.spoken_text import Words

CARDS = ("the cow", "the goat", "the boat")
COW, GOAT, BOAT = (Intent.of("ask", card=card) for card in CARDS)
YES, NO = Intent("yes"), Intent("no")


def asking(change=lambda talk, question: question, **extras):
    answers = []

    def script(talk):
        options = tuple(Option(Intent.of("ask", card=c), Words.plain(c)) for c in CARDS)
        cards = [Term(card, (card,)) for card in CARDS]
        grammar = talk.locale.grammar(["ask"], card=cards, universe=[], player=[])
        question = change(talk, Question(options, grammar))
        yield Line(Words.plain("Pixel draws."))
        request = Request(
            [Line(Words.plain("Which one?"))], question, commands=["choose"], **extras
        )
        answers.append((yield from ask(talk, request)).intent)

    return Playing(script), answers


def test_a_sure_answer_is_taken_without_a_word():
    playing, answers = asking()
    assert playing.say(COW) == ""
    assert answers == [COW]


@pytest.mark.parametrize(("reply", "decision"), [(YES, Decision.ACCEPT), (GOAT, Decision.CONFIRM)])
def test_a_doubtful_answer_is_taken_after_yes_or_after_being_said_again(reply, decision):
    playing, answers = asking()
    assert playing.mumble(GOAT, BOAT) == "Did you say the goat?"
    assert answers == []
    playing.say(reply, decision=decision)
    assert answers == [GOAT]


def test_a_doubtful_yes_never_confirms_a_move():
    playing, answers = asking()
    playing.mumble(GOAT)
    assert "yes, or no?" in playing.mumble(YES)
    assert playing.mumble(YES).endswith("Which one?")
    assert answers == []


def test_a_child_who_is_hard_to_hear_can_still_stop():
    playing, _ = asking()
    playing.say(Intent("stop"))
    playing.mumble(YES)
    playing.mumble(YES)
    assert playing.over


def test_a_line_past_the_limit_reaches_no_reader():
    playing, _ = asking(read=pytest.fail, reread=pytest.fail)
    assert "I didn't understand" in playing.type("the cow " * 200)


def test_a_child_may_correct_a_confirmation_directly():
    playing, answers = asking()
    playing.mumble(GOAT)
    playing.say(BOAT)
    assert answers == [BOAT]


def test_each_miss_brings_an_easier_question_and_none_repeats_a_denied_card():
    playing, answers = asking()
    playing.mumble(GOAT, BOAT)
    assert playing.say(NO) == "Sorry, I heard it wrong. Which one?"
    assert "the boat or the cow?" in playing.chatter()
    assert "yes or no. The boat?" in playing.chatter()
    assert "arrow keys" in playing.say(NO)
    assert answers == []


def test_one_stray_sentence_gets_no_reply_and_endless_chatter_pauses_the_game():
    playing, answers = asking()
    assert playing.chatter() == ""
    replies = [playing.chatter() for _ in range(30)]
    assert "break" in replies[6]
    assert replies[7:] == [""] * 23
    assert answers == []


def test_silence_brings_a_nudge_then_help_then_a_pause_and_never_an_answer():
    playing, answers = asking()
    assert playing.wait() == "Take your time. Which one?"
    assert "You can say: the cow or the goat." in playing.wait()
    playing.wait()
    assert "let's play" in playing.wait()
    assert playing.wait() == ""
    assert playing.say(Intent("resume")).endswith("Which one?")
    assert answers == []


def test_repeat_says_everything_since_the_last_answer_however_often_it_is_asked():
    playing, _ = asking()
    assert [playing.type("repeat") for _ in range(2)] == ["Pixel draws. Which one?"] * 2


def test_the_pace_changes_by_steps_up_to_a_limit_and_is_remembered():
    playing, _ = asking()
    replies = [playing.type("slower") for _ in range(4)]
    assert playing.all(Pace) == [Pace(-1), Pace(-2), Pace(-3)]
    assert playing.talk.settings.pace == -3
    assert "as slow as I go" in replies[-1]


def test_stopping_is_confirmed():
    playing, _ = asking()
    assert playing.type("stop") == "Do you really want to stop?"
    assert playing.type("no").endswith("Which one?")
    playing.type("stop")
    assert playing.type("yes") == "See you soon!"
    assert playing.over


def test_choose_for_me_plays_no_card_when_asked_whether_to_stop():
    playing, answers = asking()
    playing.type("stop")
    assert playing.type("choose for me") == "Then let's carry on! Which one?"
    assert answers == []


def test_choose_for_me_answers_from_within_a_pause():
    playing, answers = asking()
    playing.type("pause")
    playing.type("choose for me")
    assert answers[0] in (COW, GOAT, BOAT)


def test_an_answer_to_an_old_question_is_dropped():
    playing, answers = asking()
    old = playing.question.id
    playing.type("help")
    assert playing.give(Chosen(old, COW)) == ""
    assert answers == []


def test_a_doubtful_no_is_asked_again_rather_than_confirmed():
    playing, answers = asking(lambda talk, _: yes_or_no(talk))
    assert "yes, or no?" in playing.mumble(NO)
    playing.mumble(NO)
    assert answers == [NO]


@pytest.mark.parametrize(
    ("act", "answer"),
    [(Playing.wait, SILENCE), (Playing.chatter, UNCLEAR), (lambda p: p.type(""), SILENCE)],
)
def test_a_question_with_a_wait_hands_back_silence_and_unclear_speech(act, answer):
    playing, answers = asking(lambda _, question: replace(question, wait=2))
    act(playing)
    assert answers == [answer]


def test_secret_options_are_never_suggested_aloud():
    playing, _ = asking(lambda _, question: replace(question, secret=True))
    for act in (playing.chatter, playing.chatter, playing.chatter, playing.wait, playing.wait):
        act()
    assert not any(card in playing.transcript for card in CARDS)


def test_the_log_holds_decisions_but_no_free_text():
    playing, answers = asking(read=lambda text: Intent.of("text", text=text))
    playing.type("Maëlys")
    assert answers == [Intent.of("text", text="Maëlys")]
    assert playing.records("heard") == [{"decision": "accept", "intent": "text"}]


def test_repeat_leaves_out_the_repairs():
    playing, _ = asking()
    for _ in range(4):
        playing.type("zxqv")
    assert playing.type("repeat") == "Pixel draws. Which one?"


def test_repeat_at_a_confirmation_repeats_the_confirmation():
    playing, answers = asking()
    playing.mumble(GOAT)
    assert playing.type("repeat") == "Did you say the goat?"
    playing.type("yes")
    assert answers == [GOAT]


def test_a_doubtful_answer_that_is_no_option_is_confirmed_too():
    playing, answers = asking(lambda _, question: replace(question, options=question.options[:1]))
    assert "the goat" in playing.mumble(GOAT)
    assert answers == []


def test_a_doubtful_no_is_checked_where_it_is_no_option():
    playing, answers = asking(lambda talk, q: replace(q, grammar=yes_or_no(talk).grammar))
    assert "yes, or no?" in playing.mumble(NO)
    assert answers == []


def test_a_child_who_calls_out_in_a_pause_is_not_left_in_silence():
    playing, _ = asking()
    playing.type("wait")
    assert "To come back" in playing.say(Intent("help"))
    hello = Guess(Decision.ACCEPT, (Intent("hello"),))
    assert playing.give(Heard(playing.question.id, hello)).endswith("Which one?")


def test_an_answer_that_keeps_sounding_like_goodbye_leads_to_easier_questions():
    playing, _ = asking()
    playing.mumble(Intent("goodbye"))
    playing.say(NO)
    assert "heard it wrong" in playing.mumble(Intent("goodbye"))
    assert "the cow or the goat?" in playing.mumble(Intent("goodbye"))


def test_an_answer_that_keeps_being_misheard_as_goodbye_never_ends_the_program():
    playing, _ = asking()
    for _ in range(8):
        playing.mumble(Intent("goodbye"))
    assert not playing.over
