"""The tables of sentences/: each sentence is understood, and each pattern has a sentence."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.understanding import PLAYERS, turn_grammar
from voicegame.language import templates
from voicegame.language.grammar import Decision, Guess, Intent, Term
from voicegame.language.locale import languages, load_locale
from voicegame.language.matching.normalising import split_words
from voicegame.language.matching.understanding import understand
from voicegame.language.questions import command_grammar


class Case(NamedTuple):
    text: str
    decision: Decision
    intent: Intent | None
    finished: bool


@cache
def cases(language):
    table = (Path(__file__).parent / "sentences" / f"{language}.txt").read_text(encoding="utf-8")
    found = []
    for heading, body in re.findall(r"^\[(.*)\]\n([^\[]*)", table, re.MULTILINE):
        decision, name, slots = [*heading.split(" ", 2), "", ""][:3]
        filled = dict(slot.split("=") for slot in slots.split("; ") if "=" in slot)
        intent = Intent.of(name, **filled) if name else None
        for text in re.split(r" \| |\n", body.strip()):
            found.append(Case(text, Decision(decision), intent, "…" not in slots))
    return found


def grammar_for(case, language):
    name = case.intent and case.intent.name
    if name == "resume":
        return command_grammar(load_locale(language), ("resume",))
    if name in ("whom", "give", "go-fish", "answer-for-me"):
        return load_locale(language).grammar([name], player=PLAYERS, card=[Term("it", ("Nemo",))])
    return turn_grammar(language)


@pytest.mark.parametrize("language", languages())
def test_every_sentence_gets_its_decision_and_meaning(language):
    wrong = []
    for case in cases(language):
        grammar = grammar_for(case, language)
        guess = understand(case.text, grammar)
        listened = {template.intent for template in grammar.templates}
        if guess.ranked and guess.best.name not in listened:
            guess = Guess(Decision.REJECT)
        got = Case(case.text, guess.decision, next(iter(guess.ranked), None), guess.finished)
        if got != case:
            wrong.append(f"{case.text!r}: {guess}")
    assert not wrong, "\n".join(wrong)


def is_instance(case, pattern, locale):
    """Whether the sentence is one of the pattern's, word for word around the slots."""
    said = " ".join(split_words(case.text, locale))
    for sentence in templates.expand(pattern):
        parts = templates.split(sentence)
        slots = {part.strip("{}").partition(":")[0] for part in parts if part.startswith("{")}
        words = (".+" if p.startswith("{") else " ".join(split_words(p, locale)) for p in parts)
        if slots == dict(case.intent.slots).keys() and re.fullmatch(
            " ".join(filter(None, words)), said
        ):
            return True
    return False


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("file", ["common", "universes"])
@pytest.mark.parametrize("section", ["phrases", "rare"])
def test_every_pattern_is_reached_by_a_sentence(language, file, section):
    locale = load_locale(language)
    accepted = [case for case in cases(language) if case.decision is Decision.ACCEPT]
    unreached = [
        pattern
        for intent, patterns in locale.table(file)[section].items()
        for pattern in patterns
        if not any(is_instance(c, pattern, locale) for c in accepted if c.intent.name == intent)
    ]
    assert unreached == []


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("section", ["phrases", "rare"])
def test_no_wording_of_a_command_is_taken_for_another(language, section):
    locale, grammar = load_locale(language), turn_grammar(language)
    listened = {template.intent for template in grammar.templates}
    wrong = [
        (sentence, guess)
        for intent, patterns in locale.table("common")[section].items()
        for pattern in patterns
        for sentence in templates.expand(pattern)
        if intent in listened
        and ((guess := understand(sentence, grammar)).decision, *guess.ranked[:1])
        != (Decision.ACCEPT, Intent(intent))
    ]
    assert wrong == []
