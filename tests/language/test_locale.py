import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse

import voicegame
from voicegame.language.locale import languages, load_locale
from voicegame.language.spoken_text import Words

REFERENCE = load_locale("en")
every_language = pytest.mark.parametrize(
    "locale", list(map(load_locale, languages())), ids=languages()
)

# Where each function takes the id of a message.
MESSAGE_ARGUMENT = {
    **dict.fromkeys(["line", "peek", "text", "words", "Note", "ProblemError"], 0),
    **dict.fromkeys(["aside", "friend_says"], 1),
}


def messages_named_in_the_code():
    for path in Path(voicegame.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not isinstance(call, ast.Call):
                continue
            place = MESSAGE_ARGUMENT.get(getattr(call.func, "attr", getattr(call.func, "id", "")))
            if place is None or len(call.args) <= place:
                continue
            named = call.args[place]
            for choice in (named.body, named.orelse) if isinstance(named, ast.IfExp) else (named,):
                if isinstance(choice, ast.Constant):
                    yield choice.value, {keyword.arg for keyword in call.keywords}


def variables(source):
    return set(re.findall(r"\$([\w-]+)", re.sub(r"(?m)^#.*", "", source)))


def test_french_and_english_are_there():
    assert {"en", "fr"} <= set(languages())


@every_language
def test_every_language_has_the_same_files_messages_phrases_and_terms(locale):
    ours, theirs = (
        {path.relative_to(each.folder) for path in each.folder.rglob("*.*")}
        for each in (locale, REFERENCE)
    )
    assert ours == theirs
    assert len({path.name for path in ours}) == len(ours)
    assert locale.messages.sources.keys() == REFERENCE.messages.sources.keys()
    assert locale.phrases.keys() == REFERENCE.phrases.keys()
    assert all(locale.phrases.values())
    for path in REFERENCE.files(".toml"):
        ours, theirs = (each.table(path.stem).get("terms", {}) for each in (locale, REFERENCE))
        assert {k: set(v) for k, v in ours.items()} == {k: set(v) for k, v in theirs.items()}


@every_language
def test_every_message_parses_and_can_be_said_in_all_its_wordings(locale):
    for path in locale.files(".ftl"):
        entries = parse(path.read_text(encoding="utf-8")).body
        assert [entry.content for entry in entries if isinstance(entry, fluent.Junk)] == []
    for name, source in locale.messages.sources.items():
        values = dict.fromkeys(variables(source), "x")
        assert all(locale.words(name, wording, **values).written for wording in range(4))


@every_language
def test_every_message_that_the_code_names_exists_and_is_given_its_values(locale):
    named = list(messages_named_in_the_code())
    assert len(named) > 100
    assert [name for name, _ in named if name not in locale.messages] == []
    assert [
        name
        for name, given in named
        if None not in given and not variables(locale.messages.sources[name]) <= given
    ] == []


def test_a_missing_value_is_an_error_rather_than_a_word_to_be_spoken():
    with pytest.raises(ValueError, match="your-turn"):
        REFERENCE.text("your-turn")


def test_users_text_is_not_read_as_a_message():
    assert REFERENCE.text("your-turn", player="{ $x } %s") == "Your turn, { $x } %s."


@pytest.mark.parametrize(
    ("form", "name", "inflected"),
    [
        ("of", "le ciel", "du ciel"),
        ("of", "la ferme", "de la ferme"),
        ("of", "l'espace", "de l'espace"),
        ("of", "les fruits", "des fruits"),
        ("of", "Emma", "d'Emma"),
        ("of", "Léo", "de Léo"),
        ("to", "le mémory", "au mémory"),
        ("to", "Lesly", "à Lesly"),
    ],
)
def test_french_contracts_its_articles(form, name, inflected):
    assert load_locale("fr").inflect(form, name) == inflected


def test_a_list_keeps_its_written_and_spoken_forms_apart():
    joined = load_locale("fr").join(["Léo", Words("Ethan", "Étanne"), "Emma"], "list-or")
    assert joined == Words("Léo, Ethan ou Emma", "Léo, Étanne ou Emma")
