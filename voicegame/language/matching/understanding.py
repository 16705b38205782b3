"""What a typed line, or a recogniser's free transcript, means in a grammar.

A phrase of the grammar is accepted as it stands. Anything else is cut into known segments, in any
order, and judged by what is left over: that is what tells a request from talk about a cow.
The classifier of remarks reads the same words, and the less doubtful of the two readings wins.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from voicegame.language.grammar import Decision, Grammar, Guess, Intent, Slot
from voicegame.language.intents import is_remark, row_of
from voicegame.language.locale import Locale, load_locale
from voicegame.language.matching.interpretations import NEEDS_CONFIRMING, Interpretation, read
from voicegame.language.matching.normalising import Sentence, split_words
from voicegame.language.matching.phrasebook import distinct_slots, slot_names
from voicegame.language.matching.remarks import read_remark
from voicegame.language.matching.segments import Kind, Utterance

MOST_CHARACTERS = 400
_MOST_WORDS = 40
_LONGEST_YES = 7
_MOST_DOUBT = 0.4
_MOST_RANKED = 4
_BEYOND_DOUBT, _SENTENCE = 0.03, 3
"""An answer this sure is not weighed against a remark, unless it has this many words."""
_WEIGHT_OF_DOUBT = 3
"""How many times more doubtful than an unsure answer a remark may be, and still win."""
_DOUBT_OF_A_REASON = 0.001
_DRAWL = re.compile(r"(\D)\1{2,}")
_REJECTED = Guess(Decision.REJECT, doubt=1)


def understand(text: str, grammar: Grammar) -> Guess:
    """Accept, confirm or reject one utterance."""
    if len(text) > MOST_CHARACTERS:
        return _REJECTED
    locale = load_locale(grammar.language)
    words = split_words(text, locale)
    if exact := _exact(words, grammar, locale):
        return exact
    guess = _REJECTED
    if len(words) <= _MOST_WORDS:
        guess = _before_its_reason(words, grammar, locale) or _loosely(words, grammar, locale)
    is_plain = not guess.doubt or (guess.doubt <= _BEYOND_DOUBT and len(words) < _SENTENCE)
    if words and grammar.topics and not is_plain:
        guess = _likelier(guess, read_remark(_undrawled(words), grammar, locale))
    return _yes_or_no(words, guess, grammar, locale) or guess


def _likelier(answer: Guess, remark: Guess) -> Guess:
    if (row := row_of(remark)) is None:
        return answer
    is_sure = answer.decision is Decision.ACCEPT
    if row.is_urgent and (remark.decision is Decision.ACCEPT or not is_sure):
        return remark
    if is_sure:
        is_telling = is_remark(remark) and not row.is_small_talk
        return remark if is_telling and remark.doubt < answer.doubt else answer
    # A doubtful command is only a near miss: "talk louder" is two letters from "talk slower".
    is_near_miss = answer.decision is Decision.CONFIRM and not answer.best.slots
    return remark if is_near_miss or remark.doubt < _WEIGHT_OF_DOUBT * answer.doubt else answer


def _undrawled(words: Sentence) -> Sentence:
    return tuple(_DRAWL.sub(r"\1", word) for word in words)


def _before_its_reason(words: Sentence, grammar: Grammar, locale: Locale) -> Guess | None:
    """The answer in "the cow, because it gives milk", unless the child goes back on it."""
    small = locale.table("understanding")["words"]
    answer = tuple(takewhile(lambda word: word not in small["reasons"], words))
    if answer in ((), words) or not set(small["corrections"]).isdisjoint(words[len(answer) :]):
        return None
    guess = _exact(answer, grammar, locale) or _loosely(answer, grammar, locale)
    is_whole = guess.decision is Decision.ACCEPT and guess.finished
    # With any doubt at all the reason is read too, in case it is "because he hurts me".
    return replace(guess, doubt=_DOUBT_OF_A_REASON) if is_whole and guess.best.slots else None


def _yes_or_no(words: Sentence, guess: Guess, grammar: Grammar, locale: Locale) -> Guess | None:
    """A child says more than a yes or a no, mostly in the question's own words."""
    if row := row_of(guess):
        means_more = row.is_urgent or (guess.decision is Decision.ACCEPT and not row.is_small_talk)
    else:
        means_more = bool(guess.ranked and (guess.decision is Decision.ACCEPT or guess.best.slots))
    takes_both = {"yes", "no"} <= {template.intent for template in grammar.templates}
    if means_more or not takes_both or not 1 < len(words) <= _LONGEST_YES:
        return None
    small = locale.table("understanding")["words"]
    answer = next((each for each in ("yes", "no") if words[0] in small[each]), None)
    is_hedged = answer == "yes" and not set(small["buts"]).isdisjoint(words)
    decision = Decision.CONFIRM if is_hedged else Decision.ACCEPT
    return Guess(decision, (Intent(answer),)) if answer else None


def _loosely(words: Sentence, grammar: Grammar, locale: Locale) -> Guess:
    utterance = Utterance(_undrawled(words), grammar, locale)
    interpretations = _plausible(utterance, 0, len(words))
    if all(meaning.doubt >= NEEDS_CONFIRMING for meaning in interpretations):
        interpretations += _change_of_subject(utterance)
    return _decide(interpretations)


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


def _plausible(utterance: Utterance, start: int, end: int) -> list[Interpretation]:
    return [meaning for meaning in read(utterance, start, end) if meaning.doubt <= _MOST_DOUBT]


def _change_of_subject(utterance: Utterance) -> list[Interpretation]:
    """What follows the last correction, as in "the cow, no, a hint". Both halves make sense."""
    later = (segment for segments in reversed(utterance.segments[1:]) for segment in segments)
    turn = next((segment.start for segment in later if segment.kind is Kind.CORRECTION), None)
    if turn is None or not (before := _plausible(utterance, 0, turn)):
        return []
    dropped = min(before, key=lambda meaning: meaning.doubt).intent.name
    after = _plausible(utterance, turn, len(utterance.words))
    return [meaning for meaning in after if meaning.intent.name != dropped]


def _decide(interpretations: list[Interpretation]) -> Guess:
    distinct: dict[tuple[str, ...], Interpretation] = {}
    for meaning in sorted(interpretations, key=lambda meaning: meaning.doubt):
        values = sorted(value for _, value in meaning.intent.slots)
        distinct.setdefault((meaning.intent.name, *values), meaning)
    if not distinct:
        return _REJECTED
    best, *rivals = distinct.values()
    contested = bool(rivals) and rivals[0].doubt <= 1.5 * best.doubt + 0.02
    sure = best.doubt < NEEDS_CONFIRMING and not contested
    ranked = tuple(meaning.intent for meaning in distinct.values())[:_MOST_RANKED]
    return Guess(Decision.ACCEPT if sure else Decision.CONFIRM, ranked, best.finished, best.doubt)
