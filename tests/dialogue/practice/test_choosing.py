"""Children answer in their own words, and on the way say things that are not yet answers."""

import re

import pytest

from tests.support.learner import Sitting
from voicegame.dialogue.effects import Volume
from voicegame.dialogue.inputs import Heard
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.understanding import understand
from voicegame.learning.material import Material
from voicegame.storage.progress import Exercise, Outcome

every_language = pytest.mark.parametrize("language", languages())


def at(question, language, exercise, **lesson):
    """A session, answered rightly until a question fits the pattern."""
    sitting = Sitting(language, seed=1, exercises=(exercise,), questions=30, **lesson)
    while not (found := re.search(question, sitting.lines[-1])):
        sitting.touch(sitting.right_option.intent)
    return sitting, *found.groups()


def outcomes_of(sitting, text, *, spoken=False):
    before, question = len(sitting.outcomes), sitting.question
    if spoken:
        sitting.give(Heard(question.id, understand(text, question.grammar)))
    else:
        sitting.type(text)
    return sitting.outcomes[before:]


@pytest.mark.parametrize(
    ("language", "exercise", "question", "wording"),
    [
        ("en", Exercise.RHYMES, r"rhymes with (\w+)", "{answer} rhymes with {given}"),
        ("en", Exercise.RHYMES, r"rhymes with (\w+)", "{given} and {answer}"),
        ("en", Exercise.SOUNDS, r"(sss).*\?", "{answer} starts with {given}"),
        ("en", Exercise.BLEND, r"(word)", "is it {answer}"),
        ("en", Exercise.SYLLABLES, r"Clap the word (\w+)", "it has {answer}"),
        ("en", Exercise.SYLLABLES, r"Clap the word (\w+)", "{given}, {answer} parts"),
        ("fr", Exercise.RHYMES, r"rime avec (\w+)", "{answer} ça rime avec {given}"),
        ("fr", Exercise.BLEND, r"(mot)", "ça fait {answer}"),
        ("fr", Exercise.BLEND, r"(mot)", "je sais c'est {answer}"),
        ("fr", Exercise.BLEND, r"(mot)", "c'est facile {answer}"),
        ("fr", Exercise.RHYMES, r"rime avec (\w+)", "{given} et {answer} ça rime"),
        ("fr", Exercise.RHYMES, r"rime avec (\w+)", "moi je dis {answer}"),
        ("fr", Exercise.RHYMES, r"(ne rime pas)", "c'est {answer} qui rime pas"),
        ("fr", Exercise.SYLLABLES, r"du mot (\w+)", "j'ai tapé {answer} fois"),
        ("fr", Exercise.SYLLABLES, r"du mot (\w+)", "y en a qu'{answer}"),
        ("en", Exercise.SYLLABLES, r"Clap the word (\w+)", "I clapped {answer}"),
        ("en", Exercise.RHYMES, r"(doesn't rhyme)", "{answer} is different"),
        ("en", Exercise.BLEND, r"(word)", "I know, it must be {answer}"),
        ("fr", Exercise.SYLLABLES, r"du mot (\w+)", "y en a {answer}"),
        ("fr", Exercise.SYLLABLES, r"(reste)", "il reste {answer}"),
    ],
)
def test_an_answer_may_reuse_the_words_of_the_question(language, exercise, question, wording):
    sitting, given = at(question, language, exercise)
    text = wording.format(answer=sitting.answer, given=given)
    assert outcomes_of(sitting, text) == [Outcome.RIGHT]


@pytest.mark.parametrize(
    ("language", "places"),
    [
        ("en", ["it's the first one", "the middle one", "the last one"]),
        ("fr", ["c'est le premier", "celui du milieu", "le dernier"]),
    ],
)
@pytest.mark.parametrize("place", range(3))
def test_a_word_that_was_listed_goes_by_its_place(language, places, place):
    sitting, listed = at(r"\? (.*)\?$", language, Exercise.RHYMES)
    is_right = re.split(", | or | ou ", listed.lower())[place].strip() == sitting.answer
    assert outcomes_of(sitting, places[place]) == [Outcome.RIGHT if is_right else Outcome.WRONG]


def test_a_true_word_that_is_not_on_offer_is_no_mistake():
    sitting, _ = at(r"(sss).*\?", "en", Exercise.SOUNDS)
    assert outcomes_of(sitting, "sandals") == []
    assert "one of mine" in sitting.lines[-2]


def test_a_place_means_nothing_where_no_word_was_listed():
    sitting, _ = at("(word)", "en", Exercise.BLEND)
    assert outcomes_of(sitting, "the first one") == []


@every_language
def test_counting_aloud_means_the_last_number(language):
    sitting, _ = at("(syllab)", language, Exercise.SYLLABLES)
    numbers = sitting.talk.locale.terms("number")[: int(sitting.answer)]
    assert len(numbers) > 1
    assert outcomes_of(sitting, " ".join(n.forms[0] for n in numbers)) == [Outcome.RIGHT]


@pytest.mark.parametrize("spoken", [False, True])
@pytest.mark.parametrize(
    ("language", "exercise", "question", "reply"),
    [
        ("en", Exercise.RHYMES, r"rhymes with (\w+)", "that's my word"),
        ("fr", Exercise.RHYMES, r"rime avec (\w+)", "c'est mon mot"),
        ("en", Exercise.SYLLABLES, r"Clap the word (\w+)", "count the claps"),
        ("fr", Exercise.SYLLABLES, r"du mot (\w+)", "compte les syllabes"),
        ("fr", Exercise.SYLLABLES, r"Dans (\w+), enlève", "le mot entier"),
        ("en", Exercise.BLEND, r"(\w\w\w-\w+-\w+)\. What", "those are the pieces"),
    ],
)
def test_the_questions_own_word_is_no_answer(language, exercise, question, reply, spoken):
    sitting, given = at(question, language, exercise)
    assert outcomes_of(sitting, given, spoken=spoken) == []
    assert reply in " ".join(sitting.lines)


def test_naming_the_two_that_rhyme_is_no_mistake():
    sitting, listed = at(r"doesn't rhyme: (.*)\?", "en", Exercise.RHYMES)
    pair = [word for word in re.split(", | or ", listed) if word != sitting.answer]
    assert outcomes_of(sitting, " and ".join(pair)) == []
    assert sitting.lines[0].startswith("Yes, those two rhyme!")


def test_saying_the_three_words_back_earns_nothing():
    sitting, listed = at(r"doesn't rhyme: (.*)\?", "en", Exercise.RHYMES)
    assert outcomes_of(sitting, listed.replace(" or ", ", ")) == []


def test_what_is_it_does_not_name_the_word_that_is_to_be_blended():
    for seed in range(6):
        sitting = Sitting(seed=seed, exercises=(Exercise.BLEND,))
        assert sitting.type("what is it").startswith("Nice try!")


def test_a_rhyme_of_the_childs_own_is_right():
    material = Material(load_locale("fr"))
    rich = "|".join(word.text for word in material.listed if len(material.rhyming(word)) > 1)
    sitting, given = at(rf"rime avec ({rich})\s\?", "fr", Exercise.RHYMES)
    rhymes = (each.text for each in material.rhyming(material.word(given)))
    own = next(text for text in rhymes if text != sitting.answer)
    assert outcomes_of(sitting, own) == [Outcome.RIGHT]


@pytest.mark.parametrize(("unit", "spelt"), [("ou", "O et U"), ("é", "E accent aigu")])
def test_saying_a_sound_back_is_not_naming_its_letters(unit, spelt):
    sitting, _ = at("(Quelles? lettres?)", "fr", Exercise.SOUNDS, letters=[unit])
    assert outcomes_of(sitting, unit, spoken=True) == []
    assert outcomes_of(sitting, "E accent grave") == []
    assert outcomes_of(sitting, spelt, spoken=True) == [Outcome.RIGHT]


def test_shh_is_a_sound_in_its_own_lesson_and_leaves_the_volume_alone():
    sitting = Sitting("en", letters=["sh"], exercises=(Exercise.SOUNDS,))
    assert outcomes_of(sitting, "shh", spoken=True) == [Outcome.PRACTISED]
    assert outcomes_of(sitting, "shh", spoken=True) == []
    assert not [effect for effect in sitting.effects if isinstance(effect, Volume)]


def test_a_typed_near_miss_is_never_shown_the_answer_and_cannot_loop():
    sitting, _ = at("(word)", "en", Exercise.BLEND)
    answer = sitting.answer
    for _ in range(2):
        assert answer not in sitting.type(answer[2:]).lower()
    assert answer in sitting.type("zxqv").lower()
    assert sitting.outcomes == []
