"""The letters of the alphabet: how each is said, and how each is listened for."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

import msgspec

from voicegame.language.grammar import Grammar, Slot, Template, Term
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

_LATIN = re.compile(r"LATIN \w+ (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]|AE|OE)(?: WITH (.+))?")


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
    """The letters that spell a text, as capitals without accents or strokes."""
    plain = (_taken_apart(each)[0] for each in unicodedata.normalize("NFKC", text).upper())
    return "".join(letter for letter in "".join(plain) if letter in alphabet(locale))


def can_spell(text: str) -> bool:
    """False if one of its letters is none of the 26, even with a mark: ß, Þ or 李."""
    return all(_taken_apart(each)[0] for each in text if each.isalnum())


def spelling(locale: Locale, text: str, most: int | None = None, between: str = ", ") -> Words:
    """A text letter by letter, with its accents and hyphens. `most` cuts it short."""
    marks = locale.table("letters")["marks"]
    said: list[Words] = []
    for each in unicodedata.normalize("NFC", text).replace("’", "'"):
        letters, mark = _taken_apart(each)
        if mark:
            name = marks.get(mark, marks["other"]).format(letter_name(locale, letters[0]).spoken)
            said.append(Words(each.upper(), name))
        elif each in marks and said:
            said.append(Words.plain(marks[each]))
        else:
            said += (letter_name(locale, letter) for letter in letters)
    said = said[:most]
    return Words(between.join(w.written for w in said), between.join(w.spoken for w in said))


@lru_cache(maxsize=512)
def _taken_apart(character: str) -> tuple[str, str]:
    """The plain letters in a character, and Unicode's name for its mark."""
    found = _LATIN.fullmatch(unicodedata.name(character, ""))
    return (found[1], found[2] or "") if found else ("", "")


def letter_name(locale: Locale, letter: str) -> Words:
    """A letter of either case, in a form that the voice says well anywhere in a sentence."""
    capital = letter.upper()
    spoken = locale.overlay.letters.get(capital) or alphabet(locale)[capital].spoken
    return Words(capital, spoken or capital)


def letter_terms(locale: Locale) -> tuple[Term, ...]:
    """The names of each letter. A term's value is the capital letter."""
    return tuple(
        Term(capital, (capital, *letter.names), letter.spellings)
        for capital, letter in alphabet(locale).items()
    )


@cache
def letter_grammar(locale: Locale) -> Grammar:
    """Any one letter, alone or with its word: the intent "letter", with the slot "letter"."""
    with_word = tuple(with_words(locale, capital) for capital in alphabet(locale))
    return locale.grammar(["letter"], letter=letter_terms(locale)) | Grammar(
        locale.code, (Template("letter", (Slot("letter", with_word),)),)
    )


def with_words(locale: Locale, capital: str) -> Term:
    """A letter with its own word in any pattern, or with another word of the exercises."""
    patterns, letter = locale.table("letters")["with_word"], alphabet(locale)[capital]
    ways = [(pattern, letter.word) for pattern in patterns]
    ways += [
        (patterns[0], word)
        for word in locale.table("practice")["first_words"]
        if letters_of(locale, word).startswith(capital)
    ]

    def said(*names: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(p.format(letter=n, word=w) for n in names for p, w in ways))

    # In a sentence, a recogniser writes the name as a word: "c'est comme canard".
    return Term(capital, said(capital), said(*letter.names, *letter.spellings))


@cache
def sound_grammar(locale: Locale) -> Grammar:
    """The sound that a letter makes ("letter-sound"), or "dont-know"."""
    sounds = [Term(c, letter.sounds) for c, letter in alphabet(locale).items() if letter.sounds]
    intents = ("letter-sound", "dont-know")
    return locale.grammar(intents, sound=sounds).with_unusual(intents)


@cache
def practice_grammar(locale: Locale) -> Grammar:
    """Any one letter, its sound, or "dont-know"."""
    return letter_grammar(locale) | sound_grammar(locale)
