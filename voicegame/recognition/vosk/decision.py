"""From Vosk's alternatives to a decision. Its own confidence is 1.0 for wrong words too."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.matching.understanding import understand
from voicegame.recognition.vosk.respelling import Respelling
from voicegame.recognition.vosk.vocabulary import Phrase

# These values were set with synthetic speech and a test model, never with people.
_SURE_ORDER = 0.85
_MENDABLE_ORDER = 0.75
_LEAST_ORDER = 0.5
# Scores are log-likelihoods.
_SURE_MARGIN = 2.0
_COST_OF_DISORDER = 12.0
_LIKELY_BONUS = 0.5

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
    is_clear: bool
    finished: bool


def decide(
    alternatives: Sequence[Alternative],
    respelling: Respelling,
    likely: Collection[Intent] = (),
) -> Guess:
    """Sure only of words that make one of the grammar's sentences, well ahead of any rival."""
    readings: list[_Reading] = []
    stray = rhyme = float("-inf")
    for alternative in alternatives:
        meant = list(_readings(alternative, respelling))
        readings += meant
        if not meant:
            stray = max(stray, alternative.score)
        if not meant and not respelling.rhymes.isdisjoint(alternative.words):
            rhyme = max(rhyme, alternative.score)
    readings.sort(key=lambda r: -r.score - _LIKELY_BONUS * any(map(r.intent.covers, likely)))
    if not readings or stray > readings[0].score + _SURE_MARGIN:
        return Guess(Decision.REJECT)
    best = readings[0]
    rivals = [reading for reading in readings if not _agree(reading.intent, best.intent)]
    runner_up = max([rhyme, *(rival.score for rival in rivals)])
    is_ahead = best.score >= stray and best.score - runner_up >= _SURE_MARGIN
    return Guess(
        Decision.ACCEPT if best.is_clear and is_ahead else Decision.CONFIRM,
        tuple(dict.fromkeys(reading.intent for reading in (best, *rivals))),
        best.finished,
    )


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
            is_clear = guess.decision is Decision.ACCEPT and intent == guess.best
            score = alternative.score - _COST_OF_DISORDER * (1 - order)
            yield _Reading(intent, score, is_clear and order >= _SURE_ORDER, guess.finished)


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
