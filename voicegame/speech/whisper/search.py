"""Finds the phrases of a grammar that fit a sound best, in a few batched passes of the decoder.

A pass costs about as much for two tokens as for twenty, since it is spent reading the weights.
So each pass takes the best open ends, and goes on along their likeliest continuations unasked.
"""

from __future__ import annotations

import heapq
import itertools
import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from voicegame.language.grammar import Intent
from voicegame.speech.whisper.decoder import NO_PARENT, Tree
from voicegame.speech.whisper.graph import Graph, Places, advance, meanings, next_tokens
from voicegame.speech.whisper.vocabulary import Prediction, Tokens, Vocabulary

_PASSES = 10
_PASS_SIZE = 32
_OPEN_ENDS = 12
"""The most open ends taken up in one pass."""
_LONGEST_TRANSCRIPT = 40
CAPACITY = 8 + _PASSES * _PASS_SIZE + _LONGEST_TRANSCRIPT
"""The most tokens that a search adds to its tree."""

_BEAM = 9.0
"""How far behind the lead, in nats, a phrase is still followed."""
_NEAR = 3.0
"""The same, for a term that has been reached by a better way."""
_WORD_CREDIT, _PIECE_CREDIT = 2.0, 1.0
"""What a token may cost before a longer beginning ranks behind a shorter one."""
_SOFTENING = 0.35
"""Flattens the odds between open ends, because the runner-up has to be found as well."""
_WORTH_TRYING = 0.05
"""The chance of being needed at which a token is decoded ahead of the evidence."""


class Fit(NamedTuple):
    """How well some tokens fit the sound."""

    score: float = 0.0
    """Their log-probability."""
    regret: float = 0.0
    """How much likelier Whisper found its own favourite tokens, summed along the way."""
    promise: float = 0.0
    """The score with a credit for length, by which phrases of any length are compared."""


@dataclass(frozen=True)
class Reading:
    """A phrase, scored up to the end of the utterance."""

    intent: Intent | None
    """None for a phrase that breaks off where the grammar does not."""
    finished: bool
    tokens: Tokens
    fit: Fit


@dataclass(eq=False)
class _Node:
    """The beginning of a phrase."""

    parent_row: int
    tokens: Tokens
    places: Places
    row: int
    fit: Fit = field(default_factory=Fit)
    children: dict[int, _Node] = field(default_factory=dict)
    following: dict[int, float] = field(init=False)
    prediction: Prediction = field(init=False)

    def __post_init__(self) -> None:
        self.following = next_tokens(self.places)


class _OpenEnd(NamedTuple):
    parent: _Node
    token: int
    fit: Fit


class Search:
    """One search of one grammar against one sound."""

    def __init__(self, graph: Graph, tree: Tree, vocabulary: Vocabulary) -> None:
        self._tree, self._vocabulary = tree, vocabulary
        self._open: list[_OpenEnd] = []
        self._best_at: dict[Hashable, float] = {}
        self._floor = -math.inf
        self.readings: list[Reading] = []
        opening = vocabulary.opening
        states = tree.grow(opening, range(NO_PARENT, len(opening) - 1))
        self._root = _Node(NO_PARENT, (), graph.start, len(tree) - 1)
        self._record(self._root, vocabulary.predict(states[-1:])[0])
        for _ in range(_PASSES):
            if not (batch := self._choose()):
                break
            self._decode(batch)

    def transcribe(self, longest: int) -> tuple[Tokens, float]:
        """Whisper's own words and their score. Only those that leave the grammar cost a pass."""
        node, score = self._root, 0.0
        while True:
            token = node.prediction.favourite
            score += node.prediction.best
            if token == self._vocabulary.end:
                return node.tokens, score
            if len(node.tokens) >= min(longest, _LONGEST_TRANSCRIPT):
                return node.tokens, -math.inf
            if token not in node.children:
                child = _Node(node.row, (*node.tokens, token), {}, len(self._tree))
                (child.prediction,) = self._vocabulary.predict(self._tree.grow([token], [node.row]))
                node.children[token] = child
            node = node.children[token]

    def _choose(self) -> list[_Node]:
        """The next pass: the best open ends, and what is likely to follow them."""
        self._open = [end for end in self._open if end.fit.promise > self._floor]
        self._open.sort(key=lambda end: end.fit.promise)
        order = itertools.count()
        queue: list[tuple[float, int, _Node, int, Places, Fit]] = []
        lead = -math.inf
        while self._open and len(queue) < _OPEN_ENDS and self._open[-1].fit.promise > lead - _BEAM:
            parent, token, fit = self._open.pop()
            places = advance(parent.places, token)
            if not self._outdone(places, fit):
                lead = max(lead, fit.promise)
                chance = math.exp(_SOFTENING * (fit.promise - lead))
                queue.append((-1 - chance, next(order), parent, token, places, fit))
        batch: list[_Node] = []
        while queue and len(batch) < _PASS_SIZE:
            urgency, _, parent, token, places, fit = heapq.heappop(queue)
            places = places or advance(parent.places, token)
            row = len(self._tree) + len(batch)
            node = _Node(parent.row, (*parent.tokens, token), places, row, fit)
            parent.children[token] = node
            batch.append(node)
            chance = -urgency - 1 if urgency < -1 else -urgency
            for following, share in node.following.items():
                if (ahead := chance * min(share, 1)) > _WORTH_TRYING:
                    heapq.heappush(queue, (-ahead, next(order), node, following, {}, Fit()))
        return batch

    def _outdone(self, places: Places, fit: Fit) -> bool:
        """Whether another spelling, or another way to the same term, has done clearly better."""
        if self._behind(frozenset(places), fit.score) > 0:
            return True
        terms = frozenset(p.state for p in places if p.inside and not p.state.opens_slot)
        return bool(terms) and self._behind(terms, fit.promise) > _NEAR

    def _behind(self, key: Hashable, value: float) -> float:
        best = self._best_at[key] = max(value, self._best_at.get(key, -math.inf))
        return best - value

    def _decode(self, batch: list[_Node]) -> None:
        tokens, parents = [node.tokens[-1] for node in batch], [node.parent_row for node in batch]
        predictions = self._vocabulary.predict(self._tree.grow(tokens, parents))
        for node, prediction in zip(batch, predictions, strict=True):
            self._record(node, prediction)

    def _record(self, node: _Node, prediction: Prediction) -> None:
        def extended(odds: float, credit: float) -> Fit:
            score, regret, promise = node.fit
            return Fit(score + odds, regret + prediction.best - odds, promise + odds + credit)

        node.prediction = prediction
        *scores, ending = prediction.of([*node.following, self._vocabulary.end])
        outdone = self._outdone(node.places, node.fit)
        for token, odds in zip(node.following, scores, strict=True):
            starts_word = token in self._vocabulary.word_starts
            fit = extended(odds, _WORD_CREDIT if starts_word else _PIECE_CREDIT)
            if child := node.children.get(token):
                child.fit = fit
            elif not outdone and fit.promise > self._floor:
                self._open.append(_OpenEnd(node, token, fit))
        fit = extended(ending, 0)
        whole = [Reading(i, finished, node.tokens, fit) for i, finished in meanings(node.places)]
        if whole:
            self._floor = max(self._floor, fit.promise - _BEAM)
        self.readings += whole or [Reading(None, False, node.tokens, fit)]
