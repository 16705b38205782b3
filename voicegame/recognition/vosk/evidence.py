"""The features that the scorer reads from Vosk's alternatives.

Vosk's own confidence is of no use: it is 1.0 for wrong words too.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from voicegame.language.grammar import Decision, Intent
from voicegame.language.matching.understanding import understand
from voicegame.recognition.candidates import Candidates
from voicegame.recognition.vosk.respelling import Respelling
from voicegame.recognition.vosk.vocabulary import Phrase

_MENDABLE_ORDER, _LEAST_ORDER = 0.75, 0.5
"""How nearly some words must be in a phrase's order to be read as it, and to be a candidate."""
_WIDEST_LEAD = 4.0
"""A log-likelihood ratio. The published models prune a rival that is half as far behind."""
_LIGHTEST_WORD, _HEAVIEST_WORD = 2, 6
_SMALL_WORD = 3


@dataclass(frozen=True)
class Alternative:
    """Words that Vosk may have heard, and how well the sound matches them."""

    words: Phrase
    score: float


@dataclass(frozen=True)
class _Reading:
    intent: Intent
    score: float
    order: float
    is_accepted: bool
    finished: bool


def add_alternatives(
    found: Candidates, alternatives: Sequence[Alternative], respelling: Respelling
) -> None:
    meant = {each: list(_readings(each, respelling)) for each in alternatives}
    readings = sorted(
        (r for own in meant.values() for r in own), key=lambda r: (-r.score, -r.order)
    )
    strays = [each for each in alternatives if not meant[each]]
    rhymes = [each for each in strays if not respelling.rhymes.isdisjoint(each.words)]
    for meaning in dict.fromkeys(found.core(reading.intent) for reading in readings):
        own = [reading for reading in readings if found.core(reading.intent) == meaning]
        best, rivals = own[0], [r for r in readings if not _agree(r.intent, meaning)]
        features = {
            "found": 1,
            "first": best is readings[0],
            "order": best.order,
            "best order": max(reading.order for reading in own),
            "accepted": best.is_accepted,
            "lead": _lead(best.score, (rival.score for rival in rivals)),
            "lead over all": _lead(best.score, (each.score for each in alternatives)),
            "lead over strays": _lead(best.score, (stray.score for stray in strays)),
            "lead over rhymes": _lead(best.score, (rhyme.score for rhyme in rhymes)),
        }
        found.add(best.intent, best.finished, "phrases", features)


def _lead(score: float, others: Iterable[float]) -> float:
    return min([_WIDEST_LEAD, *(max(score - other, -_WIDEST_LEAD) for other in others)])


def _readings(alternative: Alternative, respelling: Respelling) -> Iterator[_Reading]:
    words = alternative.words
    named = respelling.named(words)
    guess = understand(" ".join(words), respelling.grammar)
    is_garbled = guess.decision is not Decision.ACCEPT and len(guess.ranked) < 2
    if is_garbled and (mended := _mended(words, respelling.candidates(named), respelling)):
        guess = understand(" ".join(mended), respelling.grammar)
    # Every word is one that Vosk chose, so none is a misspelling of some other name.
    for intent in (intent for intent in guess.ranked if set(intent.slots) <= set(named)):
        sentences = respelling.sentences(intent)
        order = max((_order(words, s, respelling.fillers) for s in sentences), default=0.0)
        if order >= _LEAST_ORDER:
            is_accepted = guess.decision is Decision.ACCEPT and intent == guess.best
            yield _Reading(intent, alternative.score, order, is_accepted, guess.finished)


def _mended(words: Phrase, intents: Iterable[Intent], respelling: Respelling) -> Phrase | None:
    """The sentence that the words all but make. Vosk often swaps one small word for another."""
    sentences = (sentence for intent in intents for sentence in respelling.sentences(intent))
    nearest = max(sentences, key=lambda s: _order(words, s, respelling.fillers), default=())
    extra = set(words) - set(nearest) - respelling.fillers
    is_slip = all(len(w) <= _SMALL_WORD and w not in respelling.retractions for w in extra)
    is_near = _order(words, nearest, respelling.fillers) >= _MENDABLE_ORDER
    return nearest if is_slip and is_near else None


def _order(heard: Phrase, sentence: Phrase, fillers: Collection[str]) -> float:
    """1 if the words are the sentence's, in its order. Vosk can put them in any."""
    telling = (word for word in heard if word in sentence or word not in fillers)
    return Indel.normalized_similarity(_weighted(telling), _weighted(sentence))


def _weighted(words: Iterable[str]) -> list[str]:
    """A long word is listed more times than a short one, so that it counts for more."""
    return [w for w in words for _ in range(max(_LIGHTEST_WORD, min(len(w), _HEAVIEST_WORD)))]


def _agree(one: Intent, other: Intent) -> bool:
    """Whether one only says more than the other, as "Sam, the cow" does beside "the cow"."""
    return one.covers(other) or other.covers(one)
