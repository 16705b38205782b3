"""Which sentences may be stored: those that say nothing about a child."""

from __future__ import annotations

import re
from functools import cache

from voicegame.language.locale import Locale
from voicegame.language.pronunciation import without_phonemes
from voicegame.storage.roster import load_roster

_WORD = re.compile(r"[^\W\d_]+")
_BREAK = re.compile(r"[.!?…=\n]")
_CARDS_AND_REGIONS = ("deck.csv", "more-cards.csv", "riddles.csv", "regions.toml")
_REPLIES_TO_A_CHILD_IN_NEED = ("confidential.ftl", "danger.ftl")


def is_impersonal(spoken: str, locale: Locale) -> bool:
    """Whether each word is one of the game's own, and none is the name of a known child.

    The first test covers a name that is not stored yet. The second covers a Rose or a Will.
    A reply to a child who needs help is never stored either, since its file would tell of it.
    """
    if not _pieces(spoken).isdisjoint(_confidential(locale)):
        return False
    words = _WORD.findall(without_phonemes(spoken))
    is_spelling = sum(len(word) == 1 and word.isupper() for word in words) > 1
    if is_spelling or not _own_words(locale).issuperset(words):
        return False
    return _children_words().isdisjoint(word.casefold() for word in words)


@cache
def _own_words(locale: Locale) -> frozenset[str]:
    files = (*locale.files(".ftl"), *map(locale.file, _CARDS_AND_REGIONS))
    return frozenset(word for path in files for word in _WORD.findall(path.read_text("utf-8")))


@cache
def _confidential(locale: Locale) -> set[tuple[str, ...]]:
    texts = (locale.file(name).read_text("utf-8") for name in _REPLIES_TO_A_CHILD_IN_NEED)
    return _pieces("\n".join(texts))


def _pieces(text: str) -> set[tuple[str, ...]]:
    """The words of each sentence."""
    return {tuple(_WORD.findall(piece)) for piece in _BREAK.split(text)} - {()}


def _children_words() -> set[str]:
    children = load_roster(lambda note: None).children
    return set(_WORD.findall(" ".join(f"{c.name} {c.spoken}" for c in children).casefold()))
