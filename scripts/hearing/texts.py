"""What the corpus's speakers say."""

from __future__ import annotations

import csv
import re
import unicodedata
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from spellchecker import SpellChecker

from voicegame.decks import built_in_deck
from voicegame.language.grammar import Slot, Template
from voicegame.language.locale import Locale
from voicegame.learning.course import course_of
from voicegame.learning.passages import Written
from voicegame.recognition.whisper.vocabulary import words

from . import people
from .rooms import Chance

T = TypeVar("T")

_SENTENCE = re.compile(r"(?:^|(?<=[.!?] ))[A-ZÀ-Ý][a-zà-ÿœ' ,-]{12,55}[.!?]")
_TEST_STAMPS = 110
_COMMON_WORDS = 7000
_SYLLABLES = {
    "fr": ("b ch d f j l m n p r s t v z bl br cr dr fl gr pl tr", "a i o u é ou on a i o u oi"),
    "en": ("b ch d f h j l m n p r s sh t v w z", "a e i o u", "b d g m n p t ck sh"),
}


def pick(things: Sequence[T], chance: Chance) -> T:
    return things[int(chance.integers(len(things)))]


def some(things: Sequence[T], count: int, chance: Chance) -> list[T]:
    """In any order. None comes twice until all have come."""
    return [things[n] for n in np.resize(chance.permutation(len(things)), count).tolist()]


def phrase(templates: Sequence[Template], chance: Chance, **given: str) -> str:
    """One of the templates, with any terms in the slots that are not given."""
    parts = pick(templates, chance).parts
    return " ".join(
        given.get(part.name) or pick(part.terms, chance).forms[0]
        if isinstance(part, Slot)
        else part
        for part in parts
    )


def game_sentences(locale: Locale) -> list[str]:
    """Plain sentences that the game says or prints."""
    fixed = (name for name, source in locale.messages.sources.items() if "$" not in source)
    texts = (locale.text(name).replace("\xa0", " ").replace("\u202f", " ") for name in fixed)
    return sorted({sentence for text in texts for sentence in _SENTENCE.findall(text)})


def noun(said: str) -> str:
    """Its last word, without accents."""
    last = words(said.lower())[-1].rpartition("'")[2]
    return "".join(c for c in unicodedata.normalize("NFD", last) if not unicodedata.combining(c))


def toys(locale: Locale, speech: Path) -> list[people.Recording]:
    """In French, KTuberling says "un" or "une" before each word."""
    if locale.code != "fr":
        return list(people.toys(locale, None))
    known = (each.said for each in (*people.listed(speech / "words-fr"), *people.stamps("fr")))
    return list(people.toys(locale, {noun(s): s for s in known if re.fullmatch(r"une? \w+", s)}))


def stamps(speech: Path, locale: Locale) -> list[people.Recording]:
    """Some whose words no other part has."""
    taken = {noun(each.said) for each in toys(locale, speech)}
    named = (each for each in people.stamps("fr") if re.fullmatch(r"une? \w+", each.said))
    own = {each.said: each for each in named if noun(each.said) not in taken}
    return list(own.values())[:: len(own) // _TEST_STAMPS or 1][:_TEST_STAMPS]


def kept_from_the_ear(locale: Locale, speech: Path) -> set[str]:
    """The nouns that the decision is fitted on, or that it is tested with."""
    recorded = [*toys(locale, speech), *(stamps(speech, locale) if locale.code == "fr" else ())]
    cards = (card.name for card in built_in_deck(locale.code).cards)
    read = (word for word in course_of(locale).words if is_for_testing(word))
    return {noun(said) for said in (*cards, *read, *(each.said for each in recorded))}


def is_for_testing(text: str) -> bool:
    """One in four of the reading course's words and sentences."""
    return zlib.crc32(text.encode()) % 4 == 1


def common_words(locale: Locale) -> list[str]:
    counts = SpellChecker(locale.code).word_frequency.dictionary
    return [word for word, _ in counts.most_common(_COMMON_WORDS) if word.isalpha() and word[2:]]


def syllable(locale: Locale, chance: Chance) -> str:
    """One of the simplest, which may mean nothing. Only its sounds can tell it from the others."""
    parts = [pick(part.split(" "), chance) for part in _SYLLABLES[locale.code]]
    return "".join(parts)


def misreadings(locale: Locale) -> list[str]:
    """Of the reading course's words. Each is a sound away from its word, and may mean nothing."""
    course = course_of(locale)
    own = (Written.alone(course, entry).misreadings for entry in course.words.values())
    return sorted({text for each in own for text in each})


def practice_words(locale: Locale) -> list[str]:
    with locale.file("words.csv").open(encoding="utf-8", newline="") as file:
        return [row["word"] for row in csv.DictReader(file)]
