"""Finding the cards, players, games and cries that a sentence names."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from voicegame.language.grammar import Grammar
from voicegame.language.locale import Locale, load_locale
from voicegame.language.matching.name_index import Leeway, Span
from voicegame.language.matching.normalising import Sentence, split_words, without_accents
from voicegame.language.matching.phrasebook import slot_index

FOREIGN = "foreign"
"""A topic that holds the cards under their names in other languages."""
_MOST_DOUBT = 0.2


class Mention(NamedTuple):
    """A term of one of the grammar's topics, and the places of the words that name it."""

    topic: str
    value: str
    places: range
    doubt: float


def mentions(
    words: Sentence, grammar: Grammar, locale: Locale, misspelt: Collection[int] = ()
) -> list[Mention]:
    """In the order said. Only the words at the places `misspelt` may be a slip for a name."""
    found = _candidates(words, grammar, locale, misspelt)
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda m: (m.doubt, -len(m.places), m.topic != "thing")):
        # A game may share its name with a thing, as Zassiette does.
        rivals = (other for other in kept if (other.topic == "game") == (mention.topic == "game"))
        if all(set(mention.places).isdisjoint(other.places) for other in rivals):
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.places.start)


def named_things(text: str, grammar: Grammar) -> list[str]:
    """The things that a text names in so many letters, in order."""
    locale = load_locale(grammar.language)
    found = mentions(split_words(text, locale), grammar, locale)
    return [mention.value for mention in found if mention.topic == "thing"]


def _candidates(
    words: Sentence, grammar: Grammar, locale: Locale, misspelt: Collection[int]
) -> Iterator[Mention]:
    small = locale.table("remarks")["small_words"].split()
    telling = {place for place, word in enumerate(words) if without_accents(word) not in small}
    indexes = [(slot.name, slot_index(slot, locale)) for slot in grammar.topics]
    longest = max((index.most_words for _, index in indexes), default=0) + 1
    for start, end in combinations(range(len(words) + 1), 2):
        places = range(start, end)
        if len(places) > longest or telling.isdisjoint(places):
            continue
        span, may_be_a_slip = (
            Span.of(words[start:end], locale),
            not set(places).isdisjoint(misspelt),
        )
        for topic, index in indexes:
            leeway = Leeway.SLIPS if may_be_a_slip and topic != FOREIGN else Leeway.SPELLING
            for value, doubt in index.find(span, leeway).items():
                if doubt <= _MOST_DOUBT:
                    yield Mention(topic, value, places, doubt)
