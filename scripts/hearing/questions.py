"""What the game listens for while a clip of the corpus is said."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from benchmarks.lone_numbers import first_question
from benchmarks.other_speech import grammar_of

from voicegame.cli.hear import letters_question, one_of
from voicegame.dialogue.games.alphabet.host import turn_grammar
from voicegame.language.grammar import Grammar
from voicegame.language.locale import Locale, load_locale
from voicegame.language.questions import command_grammar

NAMED: dict[str, Callable[[Locale], Grammar]] = {
    "request": grammar_of,
    "letter": letters_question,
    "memory": lambda locale: first_question(locale).grammar,
    "yes or no": lambda locale: command_grammar(locale, ("yes", "no")) | command_grammar(locale),
    "confirmation": lambda locale: command_grammar(locale, ("yes", "no")) | grammar_of(locale),
    "character": lambda locale: turn_grammar(locale) | command_grammar(locale),
}


@cache
def grammar(language: str, question: str) -> Grammar:
    locale = load_locale(language)
    return NAMED[question](locale) if question in NAMED else one_of(locale, question.split("|"))
