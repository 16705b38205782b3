"""Which sentences may be stored: those that cannot hold a child's name."""

from __future__ import annotations

import re
from functools import cache

from voicegame.language.locale import Locale
from voicegame.language.pronunciation import without_phonemes
from voicegame.storage.roster import load_roster

_WORD = re.compile(r"[^\W\d_]+")


def is_impersonal(spoken: str, locale: Locale) -> bool:
    """Whether each word is one of the game's own, and none is the name of a known child.

    The first test covers a name that is not stored yet. The second covers a Rose or a Will.
    """
    words = _WORD.findall(without_phonemes(spoken))
    is_spelling = sum(len(word) == 1 and word.isupper() for word in words) > 1
    if is_spelling or not _own_words(locale).issuperset(words):
        return False
    return _children_words().isdisjoint(word.casefold() for word in words)


@cache
def _own_words(locale: Locale) -> frozenset[str]:
    files = (*locale.files(".ftl"), locale.file("deck.csv"))
    return frozenset(word for path in files for word in _WORD.findall(path.read_text("utf-8")))


def _children_words() -> set[str]:
    children = load_roster(lambda note: None).children
    return set(_WORD.findall(" ".join(f"{c.name} {c.spoken}" for c in children).casefold()))
