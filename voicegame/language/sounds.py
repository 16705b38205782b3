"""Roughly how words sound, one character a sound, by the rewrite rules of a locale."""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from voicegame.language.locale import Locale
from voicegame.language.spelling import Sentence, split_words, without_accents, without_article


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


@lru_cache(maxsize=4096)
def _name_sound(name: str, locale: Locale) -> str:
    return sound_of(without_article(split_words(name, locale), locale), locale)


def sound_alike(a: str, b: str, locale: Locale) -> bool:
    """Whether one name could be heard for the other, articles aside: goat and boat."""
    first, second = _name_sound(a, locale), _name_sound(b, locale)
    allowed = 2 if min(len(first), len(second)) >= 8 else 1
    distance = Levenshtein.distance(first, second, score_cutoff=allowed)
    return distance <= allowed and 2 * distance <= max(len(first), len(second))
