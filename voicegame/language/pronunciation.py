"""What a voice is given to say: the text as the lexicon respells it, and the game's phonemes."""

from __future__ import annotations

import re
import secrets
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words

# Phonemes travel inside ordinary strings, through messages and lists. Their mark is drawn at each
# start, so that no name, deck or typed line can hold it.
_MARK = "".join(chr(0xFDD0 + secrets.randbelow(32)) for _ in range(16))
_MARKED = re.compile(f"{_MARK}(.*?){_MARK}(.*?){_MARK}")
_WORD = re.compile(r"\w+")
_MARKUP = "<>[]\\"


class Phonemes(NamedTuple):
    """Sounds in the IPA, and ordinary letters that come close, for a voice that reads no IPA."""

    ipa: str
    respelling: str


Utterance = tuple[str | Phonemes, ...]


def phonemes(written: str, ipa: str, respelling: str = "") -> Words:
    """Words that are said exactly so. A sound to be held takes the length mark: "mː"."""
    return Words(written, f"{_MARK}{ipa}{_MARK}{respelling or written}{_MARK}")


def without_phonemes(spoken: str) -> str:
    """A spoken form as ordinary text, for whatever is not one of the game's voices."""
    return _MARKED.sub(r"\2", spoken)


def pronounce(spoken: str, locale: Locale) -> Utterance:
    """A spoken form, ready for any voice. It is empty if there is nothing to say."""
    parts: list[str | Phonemes] = []
    for part in _split(spoken):
        parts += _split(_respelt(_harmless(part), locale)) if isinstance(part, str) else [part]
    is_silent = len(parts) == 1 and not any(character.isalnum() for character in parts[0])
    return () if is_silent else tuple(part for part in parts if part)


def _split(spoken: str) -> Iterator[str | Phonemes]:
    pieces = iter(_MARKED.split(spoken))
    yield next(pieces)
    for ipa, respelling, text in zip(pieces, pieces, pieces, strict=True):
        yield Phonemes(ipa, _harmless(respelling))
        yield text


def _harmless(text: str) -> str:
    """The text without what some voice would take for markup, phonemes or a command."""
    composed = unicodedata.normalize("NFC", text).replace("’", "'")
    kept = (" " if c in _MARKUP or unicodedata.category(c)[0] == "C" else c for c in composed)
    return re.sub(r"\s+", " ", "".join(kept))


def _respelt(text: str, locale: Locale) -> str:
    rules, words = _lexicon(locale)
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return _WORD.sub(lambda word: words.get(word[0].lower(), word[0]), text)


@cache
def _lexicon(locale: Locale) -> tuple[list[tuple[re.Pattern[str], str]], dict[str, str]]:
    def marked(said: str, written: str) -> str:
        """An entry between slashes is IPA."""
        return phonemes(written, said.strip("/")).spoken if said.startswith("/") else said

    table = locale.table("lexicon")
    rules = [(re.compile(pattern), marked(said, r"\g<0>")) for pattern, said in table["rules"]]
    return rules, {word.lower(): marked(said, word) for word, said in table["words"].items()}
