"""Roughly how words sound, one character a sound, by the rewrite rules of a locale."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein, Postfix

from voicegame.language.locale import Locale
from voicegame.language.matching.normalising import (
    Sentence,
    split_words,
    without_accents,
    without_article,
)

_LONG_NAME = 8
_MOST_DIFFERENCES = 2
_LONGEST_ONSET = _SHORTEST_RHYME = 2


@cache
def _rules(locale: Locale) -> list[tuple[re.Pattern[str], str]]:
    rules = locale.table("understanding")["sounds"]["rules"]
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


@lru_cache(maxsize=16384)
def _word_sound(word: str, locale: Locale) -> str:
    sound = word
    for pattern, replacement in _rules(locale):
        sound = pattern.sub(replacement, sound)
    return without_accents(sound or word)


def sound_of(words: Sentence, locale: Locale) -> str:
    """The sounds of some words, run together as they are in speech."""
    return "".join(_word_sound(word, locale) for word in words)


def _name_sound(name: str, locale: Locale) -> str:
    return sound_of(without_article(split_words(name, locale), locale), locale)


def _are_close(first: str, second: str) -> bool:
    allowed = _MOST_DIFFERENCES if min(len(first), len(second)) >= _LONG_NAME else 1
    distance = Levenshtein.distance(first, second, score_cutoff=allowed)
    return distance <= allowed and 2 * distance <= max(len(first), len(second))


def sound_alike(a: str, b: str, locale: Locale) -> bool:
    """Whether one name could be heard for the other, articles aside: goat and boat."""
    return _are_close(_name_sound(a, locale), _name_sound(b, locale))


def rhymes_with(said: str, phrase: str, locale: Locale) -> bool:
    """Whether a word of the phrase has given way to one that only ends like it."""
    ours, theirs = (
        {sound_of((w,), locale) for w in split_words(t, locale)} for t in (phrase, said)
    )
    return any(
        a[0] != b[0] and Postfix.similarity(a, b) >= max(len(a) - _LONGEST_ONSET, _SHORTEST_RHYME)
        for a in ours - theirs
        for b in theirs - ours
    )


def alike_pairs(names: Sequence[str], locale: Locale) -> Iterator[tuple[int, int]]:
    """The places of the names that sound alike, without a Python loop over every pair."""
    sounds = [_name_sound(name, locale) for name in names]
    for place, sound in enumerate(sounds):
        later = sounds[place + 1 :]
        near = process.extract(
            sound, later, scorer=Levenshtein.distance, score_cutoff=_MOST_DIFFERENCES, limit=None
        )
        yield from sorted((place, place + 1 + n) for s, _, n in near if _are_close(sound, s))
