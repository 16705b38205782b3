"""The alphabet deck in one language: how each character is shown, said and listened for."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, lru_cache

import msgspec

from voicegame.games.characters import JOKERS
from voicegame.language.grammar import Grammar, Term
from voicegame.language.letters import letter_terms
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words


@dataclass(frozen=True)
class Character:
    """One row of characters.toml, which explains the fields."""

    name: str
    picture: str
    spoken: str = ""
    spellings: tuple[str, ...] = ()
    about: str = ""
    sound: str = ""

    @property
    def words(self) -> Words:
        return Words(self.name, self.spoken or self.name)

    def term(self, value: str) -> Term:
        sounds_like = (self.spoken, *self.spellings) if self.spoken else self.spellings
        return Term(value, (self.name,), sounds_like)


@cache
def characters(locale: Locale) -> dict[str, Character]:
    """The characters and jokers, by card id."""
    return msgspec.convert(locale.table("characters")["characters"], dict[str, Character])


@cache
def magic_word(locale: Locale) -> Character:
    """The word Zamotza, which is as strange to a voice or a recogniser as any of the names."""
    return msgspec.convert(locale.table("characters")["zamotza"], Character)


@lru_cache(maxsize=32)
def character_grammar(
    locale: Locale, intent: str, cards: tuple[str, ...], *, names_first: bool = False
) -> Grammar:
    """An intent whose slot "character" is one of these cards, called by name or by letter.

    The phrases are those of INTENT and of INTENT-by-letter. Both give the same intent, so that a
    name and its letter never compete as two meanings. With `names_first`, a letter takes more
    evidence, since a short name is easily heard as one.
    """
    call = [magic_word(locale).term("zamotza")]
    names = [characters(locale)[card].term(card) for card in cards]
    letters = {term.value: term for term in letter_terms(locale)}
    initials = [replace(letters[c[0].upper()], value=c) for c in cards if c not in JOKERS]
    by_letter = locale.grammar([f"{intent}-by-letter"], character=initials, call=call)
    by_letter = by_letter.as_intent(intent).with_unusual([intent] if names_first else [])
    return locale.grammar([intent], character=names, call=call) | by_letter
