"""Building and reading words and sentences, and being taught after a miss."""

import re

import pytest

from tests.support.learner import Sitting
from voicegame.dialogue.effects import Line
from voicegame.dialogue.inputs import Heard, Silence
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.learning.course import course_of
from voicegame.storage.profiles import Medium
from voicegame.storage.progress import Exercise, Outcome

every_language = pytest.mark.parametrize("language", languages())
RIGHT, WRONG = Outcome.RIGHT, Outcome.WRONG
DOUBT = Decision.CONFIRM


def at_a_word(language="en", **lesson):
    """Naming units leaves out the probes, after which nothing is taught."""
    return Sitting(language, exercises=(Exercise.READ,), letters="m", **lesson)


def at_a_sentence(language="en", **lesson):
    return Sitting(language, exercises=(Exercise.SENTENCES,), **lesson)


def reads(sitting, *words, start=0, decision=Decision.ACCEPT, unclear=()):
    intent = Intent("reading", tuple((str(n), word) for n, word in enumerate(words, start)))
    return sitting.give(Heard(sitting.question.id, Guess(decision, (intent,), unclear=unclear)))


def words_of(sitting):
    return [word.text for word in sitting.practice.task.passage]


def misreading(sitting, place=0):
    word = sitting.practice.task.passage[place]
    return next(filter(word.course.words.get, word.misreadings))


def last_line(sitting):
    return next(effect for effect in reversed(sitting.effects) if isinstance(effect, Line))


@every_language
@pytest.mark.parametrize("medium", [each for each in Medium if each is not Medium.NONE])
@pytest.mark.parametrize("exercise", [Exercise.READ, Exercise.SENTENCES])
def test_a_text_is_found_where_the_game_says_and_is_never_said_first(language, medium, exercise):
    sitting = Sitting(language, exercises=(exercise,), medium=medium, questions=3)
    text, line = sitting.practice.task.unit, last_line(sitting)
    assert sitting.answer == text
    assert not re.search(rf"\b{re.escape(text)}", f"{line.words.spoken} {line.caption}")
    shown = " ".join("".join(piece.text for piece in word) for word in sitting.scene.writing)
    if medium.is_braille:
        assert re.fullmatch("[⠀-⣿ ]+", shown)
    else:
        assert shown == (text.upper() if medium is Medium.CAPITALS else text)
        assert sitting.scene.lettering == medium
    assert set(sitting.right_to_the_end().outcomes) == {RIGHT}


def test_a_word_is_shown_in_its_graphemes_with_its_silent_letters():
    sitting = Sitting("fr", exercises=(Exercise.READ,), letters=["ch"])
    [pieces] = sitting.scene.writing
    assert [piece.text for piece in pieces if piece.marked] == ["ch"]
    assert [piece.text for piece in pieces if piece.silent] == ["e"]


@every_language
def test_sounding_out_is_waited_for_and_then_the_word_counts(language):
    sitting = at_a_word(language)
    word, sounds = sitting.answer, sitting.practice.task.passage[0].soundings[0]
    heard = understand(sounds, sitting.question.grammar)
    assert (heard.best.name, heard.finished) == ("halfway", False)
    assert re.search("say it fast|dis-le vite", sitting.type(sounds))
    assert sitting.outcomes == []
    sitting.type(f"{sounds} {word}")
    assert sitting.outcomes == [RIGHT]


@pytest.mark.parametrize(("reply", "outcomes"), [("yes", [WRONG]), ("no", [])])
def test_a_misreading_counts_only_once_the_child_agrees_to_it(reply, outcomes):
    sitting = at_a_word()
    said = misreading(sitting)
    assert f"Did you say {said}?" in reads(sitting, said)
    sitting.hear(reply)
    assert sitting.outcomes == outcomes


def test_a_made_up_misreading_is_never_said_or_marked_but_is_taught():
    sitting = at_a_word()
    [word] = sitting.practice.task.passage
    made_up = next(text for text in word.misreadings if text not in word.course.words)
    for _ in range(2):
        sitting.give(Heard(sitting.question.id, understand(made_up, sitting.question.grammar)))
    assert (sitting.outcomes, sitting.is_retry) == ([Outcome.UNHEARD], True)
    assert not re.search(rf"\b{made_up}\b", f"{sitting.transcript} {sitting.journal.attempts}")


def test_a_child_who_is_not_heard_is_never_told_the_word_and_then_picks():
    sitting = at_a_word()
    word = sitting.answer
    for _ in range(2):
        assert word not in reads(sitting, word, decision=DOUBT).removesuffix(word)
    assert sitting.outcomes == []
    assert word in last_line(sitting).words.spoken
    assert not any(word in option.label.written for option in sitting.question.options)
    sitting.touch(sitting.right_option.intent)
    assert sitting.outcomes == [RIGHT]


def test_a_screen_reader_that_speaks_is_given_the_choices_but_not_the_word():
    sitting = at_a_word(medium=Medium.BRAILLE)
    sitting.talk.screen_reader, word = "player", sitting.answer
    assert word not in sitting.lines[-1].split()
    sitting.touch(Intent("give-choices"))
    assert sitting.right_option.label.written.endswith(word)


def test_a_child_who_answers_by_hand_asks_for_choices_only_once():
    sitting = at_a_word()
    sitting.touch(Intent("give-choices"))
    assert sitting.touch(sitting.right_option.intent).endswith("Say its number!")


@pytest.mark.parametrize(("typed", "outcomes"), [("{}s", []), ("dog", [WRONG]), ("{}!", [RIGHT])])
def test_a_typed_word_is_taken_exactly(typed, outcomes):
    sitting = at_a_word()
    sitting.type(typed.format(sitting.answer.upper() * (1 + typed.endswith("s"))))
    assert sitting.outcomes == outcomes


def test_a_word_read_after_help_is_not_marked_as_known():
    sitting = at_a_word()
    sitting.give(Silence(sitting.question.id))
    assert "Let's sound it out" in sitting.give(Silence(sitting.question.id))
    reads(sitting, sitting.answer)
    assert sitting.outcomes == [Outcome.ECHOED]


def test_a_missed_word_is_modelled_said_together_tried_and_comes_back():
    sitting = at_a_word()
    word = sitting.answer
    said = sitting.type("I don't know")
    assert re.search(rf"Listen: \S+-\S+: {word}\. .* with me: .* by yourself! .* {word}$", said)
    sitting.type(word)
    assert sitting.outcomes == [Outcome.UNKNOWN]
    assert word in [attempt.unit for attempt in sitting.right_to_the_end().journal.attempts[1:4]]


@every_language
@pytest.mark.parametrize("exercise", [each for each in Exercise if each is not Exercise.SENTENCES])
def test_every_exercise_can_be_missed_and_tried_again_to_its_end(language, exercise):
    sitting = Sitting(language, exercises=(exercise,), questions=5)
    while sitting.question:
        sitting.hear("dont-know")
    assert RIGHT not in sitting.outcomes
    is_said_back = exercise in (Exercise.REPEAT, Exercise.RECITE, Exercise.SPELL)
    assert is_said_back or sitting.answers > len(sitting.moves)


def test_a_slow_reader_is_followed_in_silence_and_helped_where_they_stick():
    sitting = at_a_sentence()
    first, second, third, *rest = words_of(sitting)
    assert reads(sitting, first) == ""
    assert reads(sitting, second, start=1) == ""
    assert (sitting.scene.current_word, bool(sitting.question.wait)) == (2, True)
    assert "-".join(third) in sitting.give(Silence(sitting.question.id)).replace("nnn", "n")
    assert sitting.question.wait is None
    reads(sitting, third, *rest, start=2)
    assert sitting.outcomes == [Outcome.ECHOED]


@pytest.mark.parametrize("is_listed", [True, False])
@pytest.mark.parametrize("outcome", [RIGHT, WRONG])
def test_a_word_in_doubt_is_read_again_and_only_that_counts(is_listed, outcome):
    sitting = at_a_sentence()
    words, wrong = words_of(sitting), misreading(sitting, 1)
    heard = [words[0], wrong if is_listed else words[1], *words[2:]]
    said = reads(sitting, *heard, decision=DOUBT, unclear=() if is_listed else ("1",))
    assert (said.endswith(f"after {words[0]}."), sitting.scene.current_word) == (True, 1)
    said = reads(sitting, words[1] if outcome is RIGHT else wrong)
    said += sitting.hear("yes") if outcome is WRONG else ""
    assert sitting.outcomes == [outcome]
    assert (" ".join(words) in said) == (outcome is WRONG)


def test_a_sentence_that_is_never_made_out_costs_nothing_and_its_question_is_still_asked():
    sitting = at_a_sentence()
    while not sitting.outcomes:
        sitting.hear(None)
    sitting.type(sitting.answer)
    assert sitting.outcomes == [Outcome.UNHEARD, RIGHT]


@pytest.mark.slow
@every_language
def test_every_sentence_and_its_question_are_answered_by_typing(language):
    sitting = at_a_sentence(language, questions=600)
    done = set()
    while sitting.question and len(done) < len(course_of(load_locale(language)).sentences):
        done.add(sitting.practice.task.unit)
        sitting.type(sitting.answer)
        sitting.type(sitting.answer)
    assert sitting.outcomes == [RIGHT] * 2 * len(done)
    assert len(done) >= 150


def building(language, word):
    for seed in range(400):
        sitting = Sitting(language, seed=seed, exercises=(Exercise.BUILD,), taught=word.split())
        if sitting.practice.task.unit == word.replace(" ", ""):
            return sitting
    raise AssertionError(word)


@pytest.mark.parametrize(
    ("language", "word", "said", "outcome"),
    [
        ("en", "sh i p", ["S H I P"], RIGHT),
        ("en", "sh i p", ["shh i p"], RIGHT),
        ("en", "sh i p", ["shh", "i", "puh"], RIGHT),
        ("en", "sh i p", ["s", "h", "i p"], RIGHT),
        ("en", "sh i p", ["shh", "a"], WRONG),
        ("en", "c a t", ["kuh", "a", "tuh"], RIGHT),
        ("fr", "ch ou", ["chhh ou"], RIGHT),
        ("fr", "ch ou", ["C H O U"], RIGHT),
        ("fr", "d é", ["d", "é"], RIGHT),
        ("fr", "m u r", ["mmm", "i"], WRONG),
    ],
)
@pytest.mark.parametrize("spoken", [False, True])
def test_a_word_is_built_by_names_or_by_sounds_as_one_answer(language, word, said, outcome, spoken):
    sitting = building(language, word)
    for text in said:
        if spoken:
            text = "E accent aigu" if text == "é" else text
            sitting.give(Heard(sitting.question.id, understand(text, sitting.question.grammar)))
        else:
            sitting.type(text)
    if spoken and outcome is WRONG:
        sitting.hear("yes")
    assert [(a.unit, a.outcome) for a in sitting.journal.attempts] == [
        (word.replace(" ", ""), outcome)
    ]


def test_a_spelling_of_two_letters_is_one_block():
    sitting = building("en", "sh i p")
    for text in ("sh", "i", "p"):
        sitting.touch(next(o.intent for o in sitting.question.options if o.picture == text))
    assert sitting.outcomes == [RIGHT]


@every_language
def test_no_caption_prints_a_pause_of_the_voice(language):
    sitting = Sitting(language, exercises=(Exercise.SYLLABLES,), questions=14).right_to_the_end()
    assert re.search(r"(without|sans) \w", sitting.transcript)
    assert not re.search(r"(without|sans|with|par),", sitting.transcript)


@pytest.mark.parametrize(
    ("language", "said", "reply"),
    [
        ("en", "I can't find that word anywhere", "Each sheet has its number"),
        ("en", "where is it", "Each sheet has its number"),
        ("fr", "j'arrive pas à trouver la feuille", "Chaque feuille a son numéro"),
    ],
)
def test_a_child_who_cannot_find_the_word_on_the_sheets_is_told_how(language, said, reply):
    sitting = at_a_word(language, medium=Medium.SHEETS)
    assert reply in sitting.type(said)
    assert sitting.outcomes == []


def test_a_session_of_reading_ends_with_the_words_that_were_read():
    sitting = at_a_word(questions=10).right_to_the_end()
    words = list(dict.fromkeys(attempt.unit for attempt in sitting.journal.attempts))
    assert f"Today you read: {words[-3]}, {words[-2]} and {words[-1]}!" in sitting.transcript
    assert "Sing with us" not in sitting.transcript
