"""The recogniser's doubt is never the child's mistake."""

import re

import pytest

from tests.support.learner import Sitting, letters
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.letters import letter_grammar
from voicegame.storage.progress import Exercise, Outcome

DOUBT = Decision.CONFIRM


def asked_for(letter, language="en"):
    return Sitting(language, letters=letter, exercises=(Exercise.FIRST,))


def spelling(name="Lina"):
    return Sitting(name=name, letters=name.upper(), exercises=(Exercise.SPELL,))


def sound(letter):
    return Intent.of("letter-sound", sound=letter)


def test_all_26_letters_are_listened_for():
    sitting = asked_for("B")
    every = letter_grammar(sitting.talk.locale).templates
    assert set(every) <= set(sitting.question.grammar.templates)


def test_a_clear_right_answer_is_taken_at_once():
    sitting = asked_for("B")
    assert "Well done!" in sitting.hear("B")
    assert sitting.outcomes == [Outcome.RIGHT]


def test_a_doubtful_letter_is_confirmed_with_its_word():
    sitting = asked_for("B", "fr")
    assert sitting.hear("B", DOUBT) == "Tu as dit B, comme ballon ?"
    assert sitting.outcomes == []
    sitting.hear("yes")
    assert sitting.outcomes == [Outcome.RIGHT]


def test_a_wrong_letter_counts_once_the_child_agrees_and_brings_the_answer():
    sitting = asked_for("B")
    assert sitting.hear("D") == "Did you say D, as in dog?"
    assert "B, as in ball" in sitting.hear("yes")
    [attempt] = sitting.journal.attempts
    assert (attempt.unit, attempt.outcome, attempt.said) == ("B", Outcome.WRONG, "D")


@pytest.mark.parametrize("reply", [("no",), ("D",), ("P",), ("yes", DOUBT)])
def test_nothing_but_a_clear_yes_confirms_a_wrong_letter(reply):
    sitting = asked_for("B")
    for _ in range(3):
        sitting.hear("D")
        said = sitting.hear(*reply)
        if "yes, or no?" in said:
            said = sitting.hear(*reply)
    assert sitting.outcomes == [Outcome.UNHEARD]
    assert "my fault" in said


def test_a_child_may_answer_a_confirmation_with_the_right_letter():
    sitting = asked_for("B")
    sitting.hear("D")
    sitting.hear("B")
    assert sitting.outcomes == [Outcome.RIGHT]


def test_a_child_who_is_never_understood_is_neither_blamed_nor_stuck():
    sitting = Sitting(questions=4)
    for _ in range(200):
        if sitting.question:
            sitting.hear(None)
    assert sitting.question is None
    assert set(sitting.outcomes) == {Outcome.UNHEARD, Outcome.PRACTISED}


@pytest.mark.parametrize("remark", ["hello", "cheer"])
def test_nor_is_a_child_whose_answer_is_always_taken_for_a_remark(remark):
    sitting = asked_for("B")
    for _ in range(9):
        sitting.give(Heard(sitting.question.id, Guess(Decision.ACCEPT, (Intent(remark),))))
    assert sitting.outcomes == [Outcome.UNHEARD]


def test_silence_costs_nothing():
    sitting = asked_for("B")
    for _ in range(6):
        sitting.give(Silence(sitting.question.id))
    sitting.hear("resume")
    sitting.hear("B")
    assert sitting.outcomes == [Outcome.RIGHT]


def test_a_sound_is_met_with_a_request_for_the_name():
    sitting = asked_for("M")
    assert "that's the sound it makes" in sitting.hear(sound("M"))
    sitting.hear("M")
    assert sitting.outcomes == [Outcome.RIGHT]


def test_a_sound_is_never_a_mistake():
    sitting = asked_for("M")
    sitting.hear(sound("M"))
    assert "M, as in moon" in sitting.hear(sound("M"))
    assert sitting.outcomes == [Outcome.SOUND]


def test_a_letter_that_makes_the_same_sound_is_not_a_mistake():
    sitting = asked_for("C")
    assert "K can make the same sound" in sitting.type("k")
    assert sitting.outcomes == [Outcome.SOUND]


@pytest.mark.parametrize(("language", "said"), [("en", "I don't know"), ("fr", "chais pas")])
def test_not_knowing_brings_the_answer(language, said):
    sitting = asked_for("B", language)
    assert " B, " in sitting.type(said)
    assert sitting.outcomes == [Outcome.UNKNOWN]


def test_a_mistake_can_be_taken_back_only_once():
    sitting = asked_for("B")
    sitting.type("b")
    sitting.type("d")
    assert "doesn't count" in sitting.type("that's not what I said")
    assert "didn't count a mistake" in sitting.type("undo")
    assert sitting.outcomes == [Outcome.RIGHT]


@pytest.mark.parametrize("exercise", Exercise)
def test_choose_for_me_answers_anything_and_records_nothing(exercise):
    sitting = Sitting(exercises=(exercise,), questions=6)
    sitting.hear(sitting.question.options[0].intent, DOUBT)
    for _ in range(8):
        if sitting.question:
            sitting.type("choose for me")
    assert sitting.question is None
    assert sitting.outcomes == []
    assert {move["outcome"] for move in sitting.moves} == {"chosen"}


@pytest.mark.parametrize(
    "breaths", [["LINA"], ["L", "I", "N", "A"], ["LI", "NA"], ["L", "LIN", "A"], ["LI", "LINA"]]
)
def test_a_word_is_spelt_in_one_breath_or_several(breaths):
    sitting = spelling()
    for breath in breaths:
        terms = [t for p in sitting.question.grammar.templates for s in p.slots for t in s.terms]
        assert breath in {term.value for term in terms}
        said = sitting.hear(breath)
    assert [attempt.unit for attempt in sitting.journal.attempts] == list("LINA")
    assert "Well done!" in said


@pytest.mark.parametrize("typed", ["l i n a", "L, I, N, A", "l-i-n-a", "Lina"])
def test_a_word_is_typed_in_any_way(typed):
    assert "Well done!" in spelling().type(typed)


def test_a_letter_is_typed_with_any_word_of_its_own():
    assert "Bravo" in asked_for("B", "fr").type("B comme biberon")


@pytest.mark.parametrize(
    ("language", "letter", "typed"),
    [("fr", "C", "K comme canard"), ("fr", "G", "J comme gâteau"), ("en", "C", "K for cat")],
)
def test_the_right_word_does_not_excuse_a_wrong_typed_letter(language, letter, typed):
    sitting = asked_for(letter, language)
    sitting.type(typed)
    assert Outcome.RIGHT not in sitting.outcomes
    assert sitting.outcomes


def test_a_command_is_not_mistaken_for_part_of_a_name():
    assert "want to stop" in spelling("Christopher").type("stop")


def test_the_listener_waits_for_the_rest_of_a_word_and_can_hear_a_slip():
    finished = {
        term.value: template.finished
        for template in spelling().question.grammar.templates
        for slot in template.slots
        for term in slot.terms
        if template.intent in ("letter", "run")
    }
    assert [finished[run] for run in ("L", "LI", "LIN", "LINA")] == [False, False, False, True]
    assert {"LNA", "LNIA", "LONA"} <= finished.keys()


def test_a_slip_within_a_breath_is_asked_again_on_its_own():
    sitting = spelling()
    assert sitting.hear("LIA") == "In Lina, what comes after I?"
    assert sitting.outcomes == [Outcome.ECHOED] * 2
    sitting.hear("M")
    assert "Here it's N, as in nose" in sitting.hear("yes")
    assert "Lina is spelled: L, I, N, A." in sitting.hear("A")


def test_a_breath_that_is_not_understood_is_taken_a_letter_at_a_time():
    sitting = spelling()
    assert "one letter at a time" in sitting.hear(letters("INA"))
    assert "run" not in {template.intent for template in sitting.question.grammar.templates}
    assert sitting.outcomes == []


def test_a_word_is_wrong_only_once_the_child_agrees_that_they_said_it():
    sitting = Sitting(exercises=(Exercise.RHYMES,))
    wrong = next(each for each in sitting.question.options if each != sitting.right_option)
    assert wrong.label.written in sitting.hear(wrong.intent)
    sitting.hear("no")
    assert sitting.outcomes == []
    sitting.hear(wrong.intent)
    sitting.hear("yes")
    assert sitting.outcomes == [Outcome.WRONG]


@pytest.mark.parametrize("heard", [None, sound("M"), sound("S"), "dont-know"])
def test_a_sound_that_the_child_says_is_never_scored(heard):
    sitting = Sitting(letters="m", exercises=(Exercise.SOUNDS,))
    assert "mː" in sitting.effects[-2].words.spoken
    sitting.hear(heard)
    while "What sound" not in sitting.lines[-1]:
        sitting.type(sitting.answer)
    sitting.hear(sound("S"))
    assert sitting.outcomes == ["practised", "right", "right", "practised"]


def test_any_letter_that_makes_a_sound_is_right():
    sitting = Sitting(letters="c", exercises=(Exercise.SOUNDS,))
    while "Which letter" not in sitting.lines[-1]:
        sitting.type(sitting.answer)
    sitting.type("k")
    assert sitting.outcomes[-1] is Outcome.RIGHT


def test_the_game_learns_what_a_childs_letter_is_taken_for_and_still_asks():
    sitting = asked_for("B")
    for _ in range(2):
        assert "D, as in dog" in sitting.hear("D")
        sitting.hear("no")
        sitting.hear("B")
    assert sitting.journal.heard_as == {"B": {"D": 2}}
    assert "B, as in ball" in sitting.hear("D")
    assert "D, as in dog" in sitting.hear("no")
    sitting.hear("yes")
    assert sitting.outcomes == [Outcome.RIGHT, Outcome.RIGHT, Outcome.WRONG]


def test_a_word_is_not_taken_for_the_letter_that_it_resembles():
    sitting = Sitting("fr", letters="Q", exercises=(Exercise.AFTER,))
    sitting.type("qui")
    assert sitting.outcomes == []


def test_a_letter_that_was_nearly_heard_is_asked_about_first():
    sitting = asked_for("B")
    assert "B, as in ball" in sitting.hear("P", after="B")
    sitting.hear("yes")
    assert (sitting.outcomes, sitting.journal.heard_as) == ([Outcome.RIGHT], {"B": {"P": 1}})


@pytest.mark.parametrize(
    ("language", "asked", "told"),
    [
        ("en", "what sound does B make", "B says: b, as in ball."),
        ("en", "what sound does the letter K make?", "at the start of kite"),
        ("en", "what rhymes with ball", "Ball rhymes with wall."),
        ("en", "what rhymes with rabbit", "can't think of a rhyme"),
        ("en", "sing the ABC song", "H, I, J, K, L, M, N, O, P!"),
        ("fr", "le F, ça fait quel son ?", "La lettre F fait : fff, comme dans fusée."),
        ("fr", "qu'est-ce qui rime avec bateau ?", "Bateau rime avec"),
        ("fr", "tu chantes l'alphabet ?", "W, X, Y, Z !"),
    ],
)
def test_a_childs_own_question_is_answered_and_the_task_stays_open(language, asked, told):
    sitting = asked_for("M", language)
    assert told in sitting.type(asked)
    sitting.type("m")
    assert sitting.outcomes == [Outcome.RIGHT]


def test_a_childs_question_does_not_give_the_answer_away():
    sitting = Sitting(exercises=(Exercise.RHYMES,))
    word = sitting.lines[-1].split("?")[0].split()[-1]
    assert "for you to find" in sitting.type(f"what rhymes with {word}")


def test_an_answer_that_keeps_sounding_like_a_command_is_given_up_on():
    sitting = asked_for("B")
    for _ in range(3):
        sitting.hear("goodbye", DOUBT)
        sitting.hear("no")
        sitting.hear("goodbye", DOUBT)
    assert sitting.outcomes == [Outcome.UNHEARD]


def test_a_child_may_recite_on_from_the_letter_that_the_question_gave():
    sitting = Sitting(exercises=(Exercise.RECITE,))
    assert "from A to G" in sitting.lines[-1]
    sitting.hear("BCDEFG")
    assert sitting.outcomes == [Outcome.ECHOED, *[Outcome.RIGHT] * 5, Outcome.ECHOED]


@pytest.mark.parametrize(("language", "text"), [("en", "B like banana"), ("fr", "le B de bébé")])
def test_a_letter_comes_with_its_word_in_other_ways_too(language, text):
    sitting = asked_for("B", language)
    sitting.type(text)
    assert sitting.outcomes == [Outcome.RIGHT]


@pytest.mark.parametrize(
    ("language", "exercise", "text", "outcomes"),
    [
        ("en", Exercise.FIRST, "it starts with L", [Outcome.RIGHT]),
        ("en", Exercise.FIRST, "a D", [Outcome.WRONG]),
        ("en", Exercise.AFTER, "J, K, L", [Outcome.RIGHT]),
        ("en", Exercise.AFTER, "J, K, M", [Outcome.WRONG]),
        ("en", Exercise.AFTER, "L comes after K", [Outcome.RIGHT]),
        ("en", Exercise.AFTER, "K", []),
        ("fr", Exercise.FIRST, "ça commence par un L", [Outcome.RIGHT]),
        ("fr", Exercise.BEFORE, "avant M c'est L", [Outcome.RIGHT]),
        ("fr", Exercise.BEFORE, "M", []),
        ("en", Exercise.AFTER, "L M N O P", [Outcome.RIGHT]),
        ("en", Exercise.AFTER, "A B C D E F G H I J K L", [Outcome.RIGHT]),
        ("en", Exercise.AFTER, "after K is L", [Outcome.RIGHT]),
        ("en", Exercise.AFTER, "L comes next", [Outcome.RIGHT]),
        ("en", Exercise.AFTER, "M N O", [Outcome.WRONG]),
        ("en", Exercise.BEFORE, "K L M", [Outcome.RIGHT]),
        ("en", Exercise.BEFORE, "J K M", [Outcome.WRONG]),
        ("en", Exercise.FIRST, "{word} starts with L", [Outcome.RIGHT]),
        ("en", Exercise.FIRST, "{word} begins with a D", [Outcome.WRONG]),
        ("en", Exercise.FIRST, "{word}", []),
        ("fr", Exercise.AFTER, "L M", [Outcome.RIGHT]),
        ("fr", Exercise.AFTER, "J K L M", [Outcome.RIGHT]),
        ("fr", Exercise.AFTER, "et après L", [Outcome.RIGHT]),
        ("fr", Exercise.FIRST, "{word} ça commence par L", [Outcome.RIGHT]),
        ("fr", Exercise.FIRST, "je sais c'est L", [Outcome.RIGHT]),
        ("fr", Exercise.FIRST, "{start}", [Outcome.RIGHT]),
        ("fr", Exercise.FIRST, "{word}", []),
        ("fr", Exercise.FIRST, "c'est quoi la réponse", [Outcome.UNKNOWN]),
    ],
)
def test_a_letter_may_come_with_the_words_of_the_question(language, exercise, text, outcomes):
    sitting = Sitting(language, letters="L", exercises=(exercise,))
    word = re.search(r"\b[lL]\w+(?=( start with)? ?\?$|\.)|$", sitting.lines[-1])[0]
    sitting.type(text.format(word=word, start=" ".join(word[:2])))
    assert sitting.outcomes == outcomes


def test_the_word_that_a_letter_goes_with_is_not_the_letter():
    sitting = Sitting("fr", letters="O", exercises=(Exercise.FIRST,))
    while "olive" not in sitting.lines[-1].split():
        sitting.type("O")
    before = len(sitting.outcomes)
    assert "c'est mon mot" in sitting.type("olive")
    assert len(sitting.outcomes) == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Ruby", "R U B Y Ruby"),
        ("Ruby", "R U B Y spells Ruby"),
        ("Anna", "A double N A"),
        ("Mary-Jane", "M A R Y hyphen J A N E"),
        ("D'Arcy", "D apostrophe A R C Y"),
    ],
)
def test_a_name_is_spelt_as_it_is_in_class(name, text):
    assert "Well done!" in spelling(name).type(text)


def test_the_word_after_its_letters_does_not_excuse_a_slip():
    assert "Well done!" not in spelling("Ruby").type("R B U Y spells Ruby")


def test_a_word_is_not_spelt_rightly_with_a_letter_too_many():
    sitting = Sitting(letters="CAT", exercises=(Exercise.SPELL,))
    sitting.type("C A T S")
    assert sitting.outcomes == []
    sitting.type("C and A and T")
    assert sitting.outcomes == [Outcome.RIGHT] * 3


def test_the_french_h_is_said_to_be_silent():
    assert "muette" in asked_for("B", "fr").type("quel son fait le H")
