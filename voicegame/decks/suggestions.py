"""Emojis that may picture a word, from the built-in deck and the names that Unicode gives them."""

from collections import defaultdict
from functools import cache

from voicegame.decks import built_in_deck
from voicegame.language.locale import Locale
from voicegame.language.matching.normalising import Sentence, split_words, without_article

_NEWEST = 12
"""Windows 10 draws no later emoji."""
_LONGEST_NAME = 3
_MOST_SUGGESTED = 8


def sure_picture(name: str, locale: Locale) -> str:
    """The emoji that has this very name, if there is one."""
    return next(iter(_index(locale)[0].get(_key(name, locale), ())), "")


def possible_pictures(name: str, locale: Locale) -> list[str]:
    """The sure one, then those that share a word with it: "red apple" for "the apple"."""
    by_name, by_word = _index(locale)
    key = _key(name, locale)
    shared = (picture for word in key if len(word) > 2 for picture in by_word.get(word, ()))
    return list(dict.fromkeys((*by_name.get(key, ()), *shared)))[:_MOST_SUGGESTED]


def _key(name: str, locale: Locale) -> Sentence:
    words = without_article(split_words(name, locale), locale)
    return tuple(word.removesuffix("s") if len(word) > 3 else word for word in words)


@cache
def _index(locale: Locale) -> tuple[dict[Sentence, list[str]], dict[str, list[str]]]:
    import emoji

    named = [(card.name, card.picture) for card in built_in_deck(locale.code).cards]
    named += locale.table("deck")["pictures"].items()
    if locale.code in emoji.LANGUAGES:
        emoji.config.load_language(locale.code)
    named += (
        (facts[locale.code], picture)
        for picture, facts in emoji.EMOJI_DATA.items()
        if facts["status"] == emoji.STATUS["fully_qualified"]
        and facts["E"] <= _NEWEST
        and len(picture.removesuffix("\ufe0f")) == 1
        and locale.code in facts
    )
    by_name, by_word = defaultdict(list), defaultdict(list)
    for key, picture in sorted(((_key(n, locale), p) for n, p in named), key=lambda e: len(e[0])):
        by_name[key].append(picture)
        for word in key if len(key) <= _LONGEST_NAME else ():
            by_word[word].append(picture)
    return by_name, by_word
