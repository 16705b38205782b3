import pytest

from scripts.benchmarks.remarks import held_out
from scripts.fit_remarks import NO_REMARK, digest, examples
from voicegame.language.grammar import Decision
from voicegame.language.intents import INTENTS
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.classifier import classifier_of
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import command_grammar

every_locale = pytest.mark.parametrize(
    "locale", list(map(load_locale, languages())), ids=languages()
)


@every_locale
def test_the_classifier_was_fitted_on_todays_examples(locale):
    classifier = classifier_of(locale)
    assert classifier.fitted_on == digest(locale), "run scripts/fit_remarks.py"
    files = {path.stem for path in locale.files(".txt") if path.parent.name == "examples"}
    assert set(classifier.kinds) == files == {*INTENTS, *NO_REMARK}


@every_locale
def test_no_sentence_that_measures_it_is_an_example(locale):
    known = {example.text.lower() for example in examples(locale)}
    assert [each.text for each in held_out(locale.code) if each.text.lower() in known] == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "the quarterly figures were revised downward"),
        ("en", "lorem ipsum dolor"),
        ("fr", "la réunion du conseil est reportée au trimestre suivant"),
    ],
)
def test_it_declines_what_means_nothing_to_the_game(language, text):
    assert understand(text, command_grammar(load_locale(language))).decision is Decision.REJECT
