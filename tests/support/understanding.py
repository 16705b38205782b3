"""The fullest grammar of a game: a turn of Universes Battle, in the middle of a confirmation."""

from functools import cache

from voicegame.decks import built_in_deck
from voicegame.language.grammar import Term
from voicegame.language.locale import load_locale
from voicegame.language.questions import command_grammar, request_grammar

PLAYERS = [Term(name, (name,)) for name in ("Léo", "Emma", "Pixel")]


@cache
def turn_grammar(language, deck=None):
    locale = load_locale(language)
    request = request_grammar(locale, deck or built_in_deck(language), PLAYERS)
    return command_grammar(locale, ("yes", "no")) | request | command_grammar(locale)
