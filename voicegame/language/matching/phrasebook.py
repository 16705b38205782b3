"""A grammar taken apart for loose reading: its fixed words, and its names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from voicegame.language import templates
from voicegame.language.grammar import Grammar, Slot
from voicegame.language.locale import Locale
from voicegame.language.matching.name_index import NameIndex
from voicegame.language.matching.normalising import Sentence, split_words, without_accents

_Outline = tuple[str, tuple[str, ...], bool]
"""A template's intent, its parts with each slot as "{name}", and whether it is finished."""


@dataclass(frozen=True)
class Shape:
    """What a template requires, in any order: its telling words and its slots."""

    words: frozenset[str]
    slots: tuple[str, ...]
    finished: bool


@dataclass
class Wordings:
    """All that can be said to mean one intent."""

    runs: set[str] = field(default_factory=set)
    """Fixed words that stay together, such as "do you have"."""
    slots: set[str] = field(default_factory=set)
    shapes: set[Shape] = field(default_factory=set)


class Phrasebook:
    """The fixed words of a grammar, with the locale's rare phrases for the same intents."""

    def __init__(self, outlines: Sequence[_Outline], locale: Locale) -> None:
        self._locale = locale
        self._articles = frozenset(locale.table("understanding")["words"]["articles"])
        self.intents: dict[str, Wordings] = defaultdict(Wordings)
        for outline in outlines:
            self._add(*outline)
        for intent, wordings in self.intents.items():
            for parts, finished in _rare_sentences(intent, locale):
                if set(_slot_names(parts)) <= wordings.slots:
                    self._add(intent, parts, finished)
        runs = {run for wordings in self.intents.values() for run in wordings.runs}
        self.runs = NameIndex(((run, tuple(run.split())) for run in runs), locale, articles=False)
        self.words = {without_accents(word) for run in runs for word in run.split()}

    def _add(self, intent: str, parts: Sequence[str], finished: bool) -> None:
        fixed = (run for part in parts if not part.startswith("{") for run in part.split(","))
        runs = list(filter(None, (split_words(run, self._locale) for run in fixed)))
        slots = _slot_names(parts)
        words = frozenset(word for run in runs for word in run)
        wordings = self.intents[intent]
        wordings.runs.update(" ".join(run) for run in runs)
        wordings.slots.update(slots)
        wordings.shapes.add(Shape(words - self._articles if slots else words, slots, finished))


def _slot_names(parts: Sequence[str]) -> tuple[str, ...]:
    return tuple(part.strip("{}").partition(":")[0] for part in parts if part.startswith("{"))


def _rare_sentences(intent: str, locale: Locale) -> Iterator[tuple[list[str], bool]]:
    for pattern in locale.rare.get(intent, ()):
        for sentence in templates.expand(pattern):
            yield templates.split(sentence), not sentence.endswith(templates.UNFINISHED)


_cached_phrasebook = lru_cache(maxsize=32)(Phrasebook)


def phrasebook(grammar: Grammar, locale: Locale) -> Phrasebook:
    # Outlines make the key: hashing the grammar would go through the deck for every template.
    outlines = tuple(
        (
            template.intent,
            tuple(p if isinstance(p, str) else f"{{{p.name}}}" for p in template.parts),
            template.finished,
        )
        for template in grammar.templates
    )
    return _cached_phrasebook(outlines, locale)


def distinct_slots(grammar: Grammar) -> list[Slot]:
    """Each slot object once, however many templates share it."""
    return list({id(s): s for template in grammar.templates for s in template.slots}.values())


@lru_cache(maxsize=64)
def slot_names(slot: Slot, locale: Locale) -> dict[Sentence, str]:
    """The value that each name stands for. A usual name comes before another term's alias."""
    named = [(form, term.value) for term in slot.terms for form in term.forms[:1]]
    named += [(f, term.value) for term in slot.terms for f in term.forms[1:] + term.spellings]
    return {words: value for name, value in reversed(named) if (words := split_words(name, locale))}


@lru_cache(maxsize=64)
def slot_index(slot: Slot, locale: Locale) -> NameIndex:
    names = slot_names(slot, locale)
    return NameIndex(((value, words) for words, value in names.items()), locale, articles=True)
