"""Text cut into comparable words, whatever its capitals, punctuation, accents and digits."""

import re
import unicodedata
from functools import lru_cache

from voicegame.language.locale import Locale

Sentence = tuple[str, ...]

_WORD = re.compile(r"\d+|[^\W\d_]+")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ʼ": "'"})


@lru_cache(maxsize=16384)
def split_words(text: str, locale: Locale) -> Sentence:
    """Small letters, accents kept, numbers written out: "L'Île 2" is l, île, deux."""
    plain = unicodedata.normalize("NFKC", text.casefold()).casefold().translate(_LIGATURES)
    numbers = locale.table("understanding")["numbers"]
    words: list[str] = []
    for word in _WORD.findall(plain):
        if word in numbers:
            words += numbers[word].split()
        elif len(word) == 2 and word[0] + "0" in numbers and word[1] in numbers:
            words += f"{numbers[word[0] + '0']} {numbers[word[1]]}".split()
        else:
            words.append(word)
    return tuple(words)


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def without_article(words: Sentence, locale: Locale) -> Sentence:
    """The heart of a name. A name that is nothing but an article keeps it."""
    articles = locale.table("understanding")["words"]["articles"]
    while len(words) > 1 and words[0] in articles:
        words = words[1:]
    return words
