"""What a typed line, or a recogniser's free transcript, means in a grammar.

A phrase of the grammar is accepted as it stands. Anything else is cut into known pieces, in any
order, and judged by what is left over: that is what tells a request from talk about a cow.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from voicegame.language.grammar import Decision, Grammar, Guess, Intent, Slot
from voicegame.language.locale import Locale, load_locale
from voicegame.language.phrasebook import distinct_slots, slot_names
from voicegame.language.pieces import Kind, Utterance
from voicegame.language.readings import NEEDS_CONFIRMING, Reading, read
from voicegame.language.spelling import Sentence, split_words

_MOST_CHARACTERS = 400
_MOST_WORDS = 40
_MOST_DOUBT = 0.4
_MOST_RANKED = 4
_DRAWL = re.compile(r"(\D)\1{2,}")
_REJECTED = Guess(Decision.REJECT)


def understand(text: str, grammar: Grammar) -> Guess:
    """Accept, confirm or reject one utterance."""
    if len(text) > _MOST_CHARACTERS:
        return _REJECTED
    locale = load_locale(grammar.language)
    words = split_words(text, locale)
    if exact := _exact(words, grammar, locale):
        return exact
    if len(words) > _MOST_WORDS:
        return _REJECTED
    utterance = Utterance(tuple(_DRAWL.sub(r"\1", word) for word in words), grammar, locale)
    readings = _plausible(utterance, 0, len(words))
    if all(reading.doubt >= NEEDS_CONFIRMING for reading in readings):
        readings += _change_of_subject(utterance)
    return _decide(readings)


def _exact(words: Sentence, grammar: Grammar, locale: Locale) -> Guess | None:
    """The first template that fits: a question's own answers come before the commands."""
    names = {id(slot): slot_names(slot, locale) for slot in distinct_slots(grammar)}
    for template in sorted(grammar.templates, key=lambda template: not template.finished):
        for slots in _fillings(words, template.parts, names, locale):
            intent = Intent.of(template.intent, **slots)
            return Guess(Decision.ACCEPT, (intent,), template.finished)
    return None


def _fillings(
    words: Sentence,
    parts: Sequence[str | Slot],
    names: Mapping[int, Mapping[Sentence, str]],
    locale: Locale,
) -> Iterator[dict[str, str]]:
    if not parts:
        if not words:
            yield {}
    elif isinstance(part := parts[0], str):
        fixed = split_words(part, locale)
        if words[: len(fixed)] == fixed:
            yield from _fillings(words[len(fixed) :], parts[1:], names, locale)
    else:
        for length in range(len(words), 0, -1):
            if (value := names[id(part)].get(words[:length])) is not None:
                for rest in _fillings(words[length:], parts[1:], names, locale):
                    yield {part.name: value, **rest}


def _plausible(utterance: Utterance, start: int, end: int) -> list[Reading]:
    return [reading for reading in read(utterance, start, end) if reading.doubt <= _MOST_DOUBT]


def _change_of_subject(utterance: Utterance) -> list[Reading]:
    """What follows the last correction, as in "the cow, no, a hint". Both halves make sense."""
    later = (piece for pieces in reversed(utterance.pieces[1:]) for piece in pieces)
    turn = next((piece.start for piece in later if piece.kind is Kind.CORRECTION), None)
    if turn is None or not (before := _plausible(utterance, 0, turn)):
        return []
    dropped = min(before, key=lambda reading: reading.doubt).intent.name
    after = _plausible(utterance, turn, len(utterance.words))
    return [reading for reading in after if reading.intent.name != dropped]


def _decide(readings: list[Reading]) -> Guess:
    distinct: dict[tuple[str, ...], Reading] = {}
    for reading in sorted(readings, key=lambda reading: reading.doubt):
        values = sorted(value for _, value in reading.intent.slots)
        distinct.setdefault((reading.intent.name, *values), reading)
    if not distinct:
        return _REJECTED
    best, *rivals = distinct.values()
    contested = bool(rivals) and rivals[0].doubt <= 1.5 * best.doubt + 0.02
    sure = best.doubt < NEEDS_CONFIRMING and not contested
    ranked = tuple(reading.intent for reading in distinct.values())[:_MOST_RANKED]
    return Guess(Decision.ACCEPT if sure else Decision.CONFIRM, ranked, best.finished)
