"""Free transcripts, from a beam search that leans toward the way that children talk.

Left alone, Whisper writes "le crée du lian" for "le cri du lion". Here a trigram model of the
locale's example sentences has a say in each token (shallow fusion).
"""

from __future__ import annotations

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame.language.grammar import Slot
from voicegame.recognition.whisper.decoder import Decoder, Sound, Tree
from voicegame.recognition.whisper.search import most_tokens
from voicegame.recognition.whisper.vocabulary import Tokens, Vocabulary, capitalised, words

_WEIGHT = 0.35
"""Of the trigram model, beside Whisper's 1."""
_FOR_A_TOKEN = 1.9
"""In nats. It is given back for each token, lest the shortest transcript win."""
_WEIGHT_OF_ENDING, _LEAST_ENDING = 5, -2.5
"""Whisper gives even odds to the end after "the cow?", though "no, the pig" is still to come."""
_WIDTH, _BEAM, _NEW_TOKENS = 5, 5.0, 16
_HOPELESS = 7.0
"""In nats behind Whisper's favourite. The trigrams cannot make up for more."""
_BASE = 2**16
_SMOOTHING = 4
"""The sightings after which a context is trusted as much as a shorter one."""
_NAME_BEGINS, _NAME_GOES_ON = 0.001, 0.3
"""The least probability of a token of a name that the question knows."""


class Transcript(NamedTuple):
    score: float
    """With the trigram model's say."""
    heard: float
    """Whisper's own log-probability."""
    tokens: Tokens
    text: str


class _Draft(NamedTuple):
    score: float
    heard: float
    tokens: Tokens
    row: int


class _Trigrams:
    """Each run of up to three tokens is one number in a sorted array, which takes little memory."""

    def __init__(self, text: Sequence[int]) -> None:
        ones = np.array(text, np.int64) + 1
        twos = ones[:-1] * _BASE + ones[1:]
        runs = np.concatenate([ones, twos, twos[:-1] * _BASE + ones[2:], [_BASE**3]])
        self._runs, self._counts = np.unique(runs, return_counts=True)
        self._total = len(text)

    def chances(self, before: int, last: int, tokens: Sequence[int]) -> list[float]:
        ones = np.array(tokens) + 1
        chances = (self._count(ones) + 0.1) / self._total
        for context in np.array([last + 1, (before + 1) * _BASE + last + 1]):
            seen = self._count(context * _BASE + ones) + _SMOOTHING * chances
            chances = seen / (self._count(context) + _SMOOTHING)
        return list(chances)

    def _count(self, runs: NDArray[np.int64]) -> NDArray[np.int64]:
        places = self._runs.searchsorted(runs)
        return np.where(self._runs[places] == runs, self._counts[places], 0)


class Transcriber:
    """The transcripts of one language."""

    def __init__(self, decoder: Decoder, vocabulary: Vocabulary, sentences: Iterable[str]) -> None:
        self._vocabulary, self._decoder = vocabulary, decoder
        self._names = lru_cache(maxsize=16)(self._names_in)
        spelt, end = cache(vocabulary.encode), vocabulary.end
        text = [
            token
            for sentence in sentences
            for word in ((end, end), *map(spelt, words(capitalised(sentence))))
            for token in word
        ]
        self._trigrams, common = _Trigrams([*text, end]), set(vocabulary.common)
        self._rare_after: dict[int, set[int]] = defaultdict(set)
        for before, token in pairwise(text):
            if token not in common:
                self._rare_after[before].add(token)

    def prepare(self, topics: Sequence[Slot]) -> list[set[Tokens]]:
        return list(map(self._names, topics))

    def transcripts(self, sound: Sound, seconds: float, topics: Sequence[Slot]) -> list[Transcript]:
        """The likeliest first."""
        vocabulary, tree, names = (
            self._vocabulary,
            Tree(self._decoder, sound),
            self.prepare(topics),
        )
        states = tree.read(vocabulary.opening)[-1:]
        drafts, done = [_Draft(0, 0, (), len(tree) - 1)], list[_Draft]()
        for left in range(most_tokens(seconds), -1, -1):
            rare = [list(self._rare_after.get((vocabulary.end, *d.tokens)[-1], ())) for d in drafts]
            following = vocabulary.likeliest(states, rare, _NEW_TOKENS)
            for odds in following:
                odds[vocabulary.end] *= _WEIGHT_OF_ENDING
                if left and odds[vocabulary.end] < _LEAST_ENDING:
                    del odds[vocabulary.end]
            longer = [
                new
                for draft, odds in zip(drafts, following, strict=True)
                for new in self._continued(draft, odds, names)
            ]
            done += [draft for draft in longer if draft.tokens[-1] == vocabulary.end]
            drafts = heapq.nlargest(_WIDTH, (d for d in longer if d.tokens[-1] != vocabulary.end))
            least = max([*(d.score - _BEAM for d in drafts), *(d.score - _BEAM / 2 for d in done)])
            if not (drafts := [draft for draft in drafts if draft.score > least]) or not left:
                break
            states = tree.grow([d.tokens[-1] for d in drafts], [d.row for d in drafts])
            first = len(tree) - len(drafts)
            drafts = [draft._replace(row=row) for row, draft in enumerate(drafts, first)]
        return [
            Transcript(
                draft.score, draft.heard, draft.tokens[:-1], vocabulary.decode(draft.tokens[:-1])
            )
            for draft in heapq.nlargest(_WIDTH, done)
        ]

    def _continued(
        self, draft: _Draft, following: dict[int, float], names: Sequence[set[Tokens]]
    ) -> Iterator[_Draft]:
        end = self._vocabulary.end
        before, last = (end, end, *draft.tokens)[-2:]
        said = Counter(zip(draft.tokens, draft.tokens[1:], draft.tokens[2:], strict=False))
        # Whisper goes round in circles when it cannot make out the words.
        fresh = {token: odds for token, odds in following.items() if said[before, last, token] < 2}
        least = max(fresh.values()) - _HOPELESS
        kept = {token: odds for token, odds in fresh.items() if odds > least or token == end}
        chances = self._trigrams.chances(before, last, list(kept))
        for (token, odds), chance in zip(kept.items(), chances, strict=True):
            if any((last, token) in each for each in names):
                chance = max(chance, _NAME_GOES_ON)
            elif any((token,) in each for each in names):
                chance = max(chance, _NAME_BEGINS)
            score = draft.score + odds + _WEIGHT * math.log(chance) + _FOR_A_TOKEN
            yield _Draft(score, draft.heard + odds, (*draft.tokens, token), draft.row)

    def _names_in(self, slot: Slot) -> set[Tokens]:
        """The first token of each word of the names, and each pair of tokens within a word."""
        names = {word for term in slot.terms for form in term.forms for word in words(form)}
        spelt = [self._vocabulary.encode(word) for word in names]
        return {gram for tokens in spelt for gram in (tokens[:1], *pairwise(tokens))}
