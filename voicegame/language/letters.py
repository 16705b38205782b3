"""The letters of the alphabet: how each is said, and how each is listened for."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cache

import msgspec

from voicegame.language.grammar import Grammar, Slot, Template, Term
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words


@dataclass(frozen=True)
class Letter:
    """One row of letters.toml, which explains the fields."""

    word: str
    picture: str
    spoken: str = ""
    names: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()
    sounds: tuple[str, ...] = ()


@cache
def alphabet(locale: Locale) -> dict[str, Letter]:
    """The capital letters, in order."""
    return msgspec.convert(locale.table("letters")["letters"], dict[str, Letter])


def letters_of(locale: Locale, text: str) -> str:
    """The letters that spell a text, as capitals without accents."""
    plain = unicodedata.normalize("NFKD", text.upper().replace("Œ", "OE").replace("Æ", "AE"))
    return "".join(letter for letter in plain if letter in alphabet(locale))


def letter_name(locale: Locale, letter: str) -> Words:
    """A letter of either case, in a form that the voice says well anywhere in a sentence."""
    capital = letter.upper()
    return Words(capital, alphabet(locale)[capital].spoken or capital)


def letter_terms(locale: Locale) -> tuple[Term, ...]:
    """The names of each letter. A term's value is the capital letter."""
    return tuple(
        Term(capital, (capital, *letter.names), letter.spellings)
        for capital, letter in alphabet(locale).items()
    )


@cache
def letter_grammar(locale: Locale) -> Grammar:
    """Any one letter, alone or with its word: the intent "letter", with the slot "letter"."""
    with_word = tuple(_with_words(locale, capital) for capital in alphabet(locale))
    return locale.grammar(["letter"], letter=letter_terms(locale)) | Grammar(
        locale.code, (Template("letter", (Slot("letter", with_word),)),)
    )


def _with_words(locale: Locale, capital: str) -> Term:
    """A letter with its own word in any pattern, or with another word of the exercises."""
    patterns = locale.table("letters")["with_word"]
    forms = [p.format(letter=capital, word=alphabet(locale)[capital].word) for p in patterns]
    forms += [
        patterns[0].format(letter=capital, word=word)
        for word in locale.table("practice")["first_words"]
        if letters_of(locale, word).startswith(capital)
    ]
    return Term(capital, tuple(dict.fromkeys(forms)))


@cache
def practice_grammar(locale: Locale) -> Grammar:
    """Any one letter, the sound that it makes ("letter-sound"), or "dont-know"."""
    sounds = [Term(c, letter.sounds) for c, letter in alphabet(locale).items() if letter.sounds]
    others = ("letter-sound", "dont-know")
    return letter_grammar(locale) | locale.grammar(others, sound=sounds).with_unusual(others)
