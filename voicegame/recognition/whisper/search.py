"""Finds the phrases of a grammar that fit a sound best, in a few batched passes of the decoder.

A pass costs as much as ten more tokens would. So each pass takes the best open ends, and goes
on along their likeliest continuations unasked. It also adds a token to Whisper's own transcript.
"""

from __future__ import annotations

import heapq
import itertools
import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from voicegame.language.grammar import Intent
from voicegame.recognition.whisper import graph
from voicegame.recognition.whisper.decoder import NO_PARENT, Decoder, Sound, Tree
from voicegame.recognition.whisper.features import Floats
from voicegame.recognition.whisper.graph import Graph, Places
from voicegame.recognition.whisper.vocabulary import Prediction, Tokens, Vocabulary

_PASSES = 9
_PASS_SIZE = 32
_OPEN_ENDS = 16
"""The most open ends taken up in one pass."""
_LONGEST_TRANSCRIPT, _TOKENS_A_SECOND = 64, 7

_PRIOR_WEIGHT = 0.65
"""The share of its surprise that a token gets back, lest common words win over rare ones."""
_UNUSUAL = 2.0
"""What a phrase loses for being seldom the answer."""
_FASTEST, _SLOWEST = 0.03, 0.1
"""Seconds for a letter, in ordinary speech."""
_MARGIN_SECONDS = 0.5
"""The silence that the listener leaves around an utterance."""
_SHORT_NAME = 2
"""In words. A longer name is not mistaken for its rhyme."""
_BEAM = 5.5
"""How far behind the lead, in nats, a phrase is still followed."""
_HOPELESS = 10.0
"""The same, for a token beside the best one that could come in its place."""
_NEAR = 3.0
"""The same, for a term that has been reached by a better way."""
_SOFTENING = 0.5
"""Flattens the odds between open ends, because the runner-up has to be found as well."""
_GOES_ON = 0.3
"""The chance that more follows a finished phrase."""
_WORTH_TRYING = 0.2
"""The chance of being needed at which a token is decoded ahead of the evidence."""


class Fit(NamedTuple):
    """How well some tokens fit the sound, in nats."""

    score: float = 0.0
    """Their log-probability."""
    merit: float = 0.0
    """The score, less part of their score on silence. It compares phrases of any length."""
    regret: float = 0.0
    """How much likelier Whisper found its own favourite tokens, summed along the way."""
    worst: float = 0.0
    """The most regret at any one token."""

    def extended(self, odds: float, surprise: float, best: float) -> Fit:
        regret = max(best - odds, 0)
        merit = self.merit + odds + _PRIOR_WEIGHT * surprise
        return Fit(self.score + odds, merit, self.regret + regret, max(self.worst, regret))


class Name(NamedTuple):
    """How a short name fits the sound by itself, however plain the words around it are."""

    text: str
    merit: float
    regret: float
    """The most at any of its tokens, weighed by how sure Whisper was of its own."""


@dataclass(frozen=True)
class Reading:
    """A phrase, scored up to the end of the utterance."""

    intent: Intent
    finished: bool
    tokens: Tokens
    text: str
    fit: Fit
    ending: float
    """The log-probability that nothing follows."""
    name: Name | None
    """The one in its largest slot, if that is short."""


@dataclass(eq=False)
class _Node:
    """The beginning of a phrase."""

    parent: _Node | None
    tokens: Tokens
    places: Places
    row: int
    fit: Fit = field(default_factory=Fit)
    children: dict[int, _Node] = field(default_factory=dict)
    following: dict[int, tuple[float, float]] = field(init=False)
    prediction: Prediction = field(init=False)

    def __post_init__(self) -> None:
        self.following = graph.next_tokens(self.places)

    def line(self) -> Iterator[_Node]:
        node: _Node | None = self
        while node:
            yield node
            node = node.parent


class _OpenEnd(NamedTuple):
    parent: _Node
    token: int
    fit: Fit


class Search:
    """One search of one grammar against one sound."""

    def __init__(
        self,
        phrases: Graph,
        decoder: Decoder,
        vocabulary: Vocabulary,
        sound: Sound,
        seconds: float,
    ) -> None:
        self.seconds = seconds
        self._opening = vocabulary.opening
        self._start, self._vocabulary = phrases.start, vocabulary
        self._tree = Tree(decoder, sound)
        self._context, self._sizes = phrases.context, phrases.sizes
        self._readings: list[Reading] = []
        self._open: list[_OpenEnd] = []
        self._best_at: dict[Hashable, float] = {}
        self._gains: dict[Hashable, float] = {}
        """What the best phrase went on to gain from each place. A rival there would gain it too."""
        self._best = -math.inf
        self._named: set[str] = set()
        """The slots that the best phrase fills."""

    def whole_phrases(self) -> list[Reading]:
        """The phrases that may be the whole utterance. Call this first."""
        *before, last = self._opening
        self._tip = _Node(None, (), self._start, len(before))
        batch = [self._tip, *self._ahead([(1, self._tip)], len(before) + 1, _PASS_SIZE)]
        tokens = [*before, last, *(node.tokens[-1] for node in batch[1:])]
        parents = [*range(NO_PARENT, len(before)), *(n.parent.row for n in batch if n.parent)]
        self._record(batch, self._tree.grow(tokens, parents)[len(before) :])
        for _ in range(_PASSES - 1):
            if not (batch := self._choose()):
                break
            self._decode(batch + self._free_step(len(self._tree) + len(batch)))
        return self._readings

    def transcript(self) -> tuple[Tokens, float]:
        """Whisper's own words and their score, or its first words if it rambles."""
        while len(self._tip.tokens) < most_tokens(self.seconds):
            if not (batch := self._free_step(len(self._tree))):
                break
            self._decode(batch)
        return self._tip.tokens, self._tip.fit.score + self._tip.prediction.ending

    def plainness(self) -> float:
        """The mean score of a token in as much of the transcript as has been decoded."""
        return self._tip.fit.score / (len(self._tip.tokens) + 1)

    def _free_step(self, row: int) -> list[_Node]:
        """Follow the favourite tokens as far as they are known, and give the next to decode."""
        while self._tip.row < len(self._tree):
            tip, (_, _, token, best) = self._tip, self._tip.prediction
            if token == self._vocabulary.end:
                break
            if token not in tip.children:
                _, surprise = tip.following.get(token, (0, 0))
                self._tip = _child(tip, token, row)
                self._tip.fit = tip.fit.extended(best, surprise, best)
                return [self._tip]
            self._tip = tip.children[token]
        return []

    def _choose(self) -> list[_Node]:
        """The next pass: the best open ends, and what is likely to follow them."""
        reach = self._best - _BEAM - max([0, self._best, *self._gains.values()])
        self._open = [e for e in self._open if e.token not in e.parent.children]
        hopes = [(self._hope(end), end) for end in self._open if end.fit.merit > reach]
        hopes.sort(key=lambda pair: -pair[0])
        lead = self._best
        chosen: list[tuple[float, _Node]] = []
        for hope, end in hopes:
            if len(chosen) == _OPEN_ENDS or hope < lead - _BEAM:
                break
            if not self._outdone(graph.advance(end.parent.places, end.token), end.fit):
                lead = max(lead, hope)
                node = _child(end.parent, end.token, len(self._tree) + len(chosen))
                node.fit = end.fit
                chosen.append((hope, node))
        chances = [(math.exp(_SOFTENING * (hope - chosen[0][0])), node) for hope, node in chosen]
        ahead = self._ahead(chances, len(self._tree) + len(chosen), _PASS_SIZE - 1 - len(chosen))
        return [*(node for _, node in chosen), *ahead]

    def _hope(self, end: _OpenEnd) -> float:
        """Its merit, and what it would gain by ending as the best phrase does."""
        if not self._gains:
            return end.fit.merit
        places = [place for place in end.parent.places if end.token in place.state.arcs]
        if any(map(self._is_preamble, places)):
            return end.fit.merit + max(self._best, 0)
        gains = (
            self._gains.get((arc.target, inside), self._gains.get((inside and inside[1], None), 0))
            for state, _, inside in places
            for arc in state.arcs[end.token]
            if not (inside and inside[0] in self._context)
        )
        return end.fit.merit + max(gains, default=0)

    def _is_preamble(self, place: graph.Place) -> bool:
        """Whether the whole best phrase could still follow, as after "Sam" in "Sam, the cow"."""
        slots = {name for name, _ in place.filled}
        if place.inside:
            slots.add(place.inside[0])
        return bool(slots) and slots.isdisjoint(self._named | self._context)

    def _ahead(self, nodes: list[tuple[float, _Node]], first_row: int, most: int) -> list[_Node]:
        """The tokens after some new nodes that are likeliest to be needed."""
        order = itertools.count()
        queue: list[tuple[float, int, _Node, int]] = []

        def offer(chance: float, node: _Node) -> None:
            if any(t.finished for place in node.places for t in place.state.templates):
                chance *= _GOES_ON
            for token, (share, _) in node.following.items():
                if (ahead := chance * min(share, 1)) > _WORTH_TRYING:
                    heapq.heappush(queue, (-ahead, next(order), node, token))

        for chance, node in nodes:
            offer(chance, node)
        batch: list[_Node] = []
        while queue and len(batch) < most:
            unlikeliness, _, parent, token = heapq.heappop(queue)
            batch.append(_child(parent, token, first_row + len(batch)))
            offer(-unlikeliness, batch[-1])
        return batch

    def _outdone(self, places: Places, fit: Fit) -> bool:
        """Whether another spelling, or another way to the same term, has done clearly better."""
        if self._behind(frozenset(places), fit.merit) > 0:
            return True
        terms = frozenset(p.state for p in places if p.inside and not p.state.opens_slot)
        return bool(terms) and self._behind(terms, fit.merit) > _NEAR

    def _behind(self, key: Hashable, value: float) -> float:
        best = self._best_at[key] = max(value, self._best_at.get(key, -math.inf))
        return best - value

    def _decode(self, batch: list[_Node]) -> None:
        tokens = [node.tokens[-1] for node in batch]
        self._record(batch, self._tree.grow(tokens, [n.parent.row for n in batch if n.parent]))

    def _record(self, batch: list[_Node], states: Floats) -> None:
        predictions = self._vocabulary.predict(states, [list(node.following) for node in batch])
        for node, prediction in zip(batch, predictions, strict=True):
            node.prediction = prediction
            if node.places:
                self._open_ends(node)
                self._read(node)

    def _open_ends(self, node: _Node) -> None:
        outdone = bool(node.tokens) and self._outdone(node.places, node.fit)
        asked, _, _, best = node.prediction
        hopeless = math.inf if outdone else max(asked, default=0) - _HOPELESS
        for (token, (_, surprise)), odds in zip(node.following.items(), asked, strict=True):
            if child := node.children.get(token):
                child.fit = node.fit.extended(odds, surprise, best)
            elif odds > hopeless:
                self._open.append(_OpenEnd(node, token, node.fit.extended(odds, surprise, best)))

    def _name(self, node: _Node, intent: Intent) -> Name | None:
        slots = [slot for slot, _ in intent.slots if slot not in self._context]
        slot = max(slots, key=self._sizes.__getitem__, default=None)
        merit, regret, tokens = 0.0, 0.0, list[int]()
        for after, before in itertools.pairwise(node.line()):
            token = after.tokens[-1]
            if any(
                p.inside and p.inside[0] == slot and token in p.state.arcs for p in before.places
            ):
                merit += after.fit.merit - before.fit.merit
                sureness = math.exp(before.prediction.best)
                regret = max(regret, (after.fit.regret - before.fit.regret) * sureness)
                tokens.insert(0, token)
        is_short = 0 < sum(token in self._vocabulary.word_starts for token in tokens) <= _SHORT_NAME
        return Name(self._vocabulary.decode(tokens), merit, regret) if is_short else None

    def _read(self, node: _Node) -> None:
        _, ending, _, best = node.prediction
        fit = node.fit.extended(ending, graph.ending_surprise(node.places), best)
        for intent, template in graph.meanings(node.places):
            text, name = self._vocabulary.decode(node.tokens), self._name(node, intent)
            oddness = odd_pace(self.seconds, len(text)) + _UNUSUAL * template.unusual
            own = fit._replace(merit=fit.merit - oddness)
            reading = Reading(intent, template.finished, node.tokens, text, own, ending, name)
            self._readings.append(reading)
            if own.merit <= self._best:
                continue
            self._best = own.merit
            self._named = {name for name, _ in intent.slots}
            self._gains = {
                (state, inside): max(fit.merit - before.fit.merit, 0)
                for before in node.line()
                for state, filled, inside in before.places
                if filled
            }


def most_tokens(seconds: float) -> int:
    """In a transcript."""
    return min(round(_TOKENS_A_SECOND * seconds) + 3, _LONGEST_TRANSCRIPT)


def odd_pace(seconds: float, letters: int) -> float:
    """In nats. Without it, a garbled sentence goes to whichever phrase has the fewest tokens."""
    pace = max(seconds - _MARGIN_SECONDS, 0.15) / (letters + 4)
    return 4 * max(math.log(pace / _SLOWEST), math.log(_FASTEST / pace), 0)


def _child(parent: _Node, token: int, row: int) -> _Node:
    places = graph.advance(parent.places, token)
    node = _Node(parent, (*parent.tokens, token), places, row)
    parent.children[token] = node
    return node
