"""A grammar as a graph of Whisper's tokens, walked lazily since it holds millions of phrases."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from voicegame.language.grammar import Grammar, Intent, Slot, Template
from voicegame.recognition.whisper.prior import Prior
from voicegame.recognition.whisper.vocabulary import Tokens, Vocabulary, capitalised, words

_OTHER_SPELLING = 0.03
"""How much rarer than the first each other spelling of a word is taken to be."""
_RARE_WORDING = 0.05
"""The same for a rare phrase, so that the search spends its guesses on the usual ones."""
_MOST_CHARACTERS = 140
"""The rest of a longer text is left out, since the decoder has only 448 positions."""
_OPENING_COST = 3.0
"""About what Whisper charges for any first word, over the same word in mid-sentence."""


class Arc(NamedTuple):
    """One token's way out of a state."""

    target: State
    weight: float
    """How many phrases go this way. It tells the search what to try, and is in no score."""
    surprise: float
    """How unlikely Whisper finds the token on silence, in nats."""


class State:
    """A place in the templates, or in the terms of a slot."""

    __slots__ = ("arcs", "ending", "opens_slot", "slots", "templates", "values", "weight", "words")

    def __init__(self, *, opens_slot: bool = False) -> None:
        self.opens_slot = opens_slot
        self.words: dict[str, State] = {}
        self.arcs: dict[int, list[Arc]] = {}
        self.slots: dict[tuple[str, State], State] = {}
        """From a slot's name and the start of its terms, to the place after the slot."""
        self.templates: list[Template] = []
        self.values: dict[str, None] = {}
        """With the templates, what stops here: the values of terms, in order."""
        self.ending = 0.0
        """The surprise of the text ending here."""
        self.weight = 0.0

    def link(
        self, tokens: Tokens, target: State, weight: float, surprises: Sequence[float]
    ) -> None:
        """Every spelling of a word gets the same surprise in all, however many tokens it has."""
        last = len(tokens) - 1
        spread = [*[*surprises, *[0.0] * last][:last], sum(surprises[last:])]
        for token, surprise in zip(tokens[:0:-1], spread[:0:-1], strict=True):
            inside = State()
            inside.weight = 1
            inside.arcs[token] = [Arc(target, 1, surprise)]
            target = inside
        self.arcs.setdefault(tokens[0], []).append(Arc(target, weight, spread[0]))


class Place(NamedTuple):
    """One reading of the tokens so far."""

    state: State
    filled: tuple[tuple[str, str], ...] = ()
    inside: tuple[str, State] | None = None
    """The slot being filled, and where the template goes on afterwards."""


Places = dict[Place, float]
"""Every reading of the tokens so far, each with its share of the phrases."""


class Graph:
    """The templates share their beginnings, and all uses of a slot share its terms.

    Each term, and each run of fixed words, has its surprise measured as if it were said alone.
    That is done once, here, and costs an utterance nothing.
    """

    def __init__(
        self, grammar: Grammar, vocabulary: Vocabulary, prior: Prior, fillers: Iterable[str]
    ) -> None:
        self.context = grammar.context
        self.sizes: dict[str, int] = {}
        """The most terms that each slot has."""
        self._vocabulary = vocabulary
        self._terms: dict[Slot, State] = {}
        self._seen: dict[int, State] = {}
        root = State()
        joints = {root: None}
        weighted = [(template, 1.0) for template in grammar.templates]
        weighted += [(replace(template, unusual=True), _RARE_WORDING) for template in grammar.rare]
        for template, weight in weighted:
            state = root
            state.weight += weight
            for part in template.parts:
                if isinstance(part, Slot):
                    joints[state] = None
                    state = state.slots.setdefault((part.name, self._terms_of(part)), State())
                    state.weight += weight
                    joints[state] = None
                else:
                    state = _extend(state, part, weight)
            state.templates.append(template)
        root.weight = root.weight or 1  # An empty grammar still has its hesitations.
        self._spell(root, prior)
        hesitations = [vocabulary.spellings(word) for filler in fillers for word in words(filler)]
        for joint in joints:
            for spellings in hesitations:
                for tokens in spellings:
                    joint.link(tokens, joint, _OTHER_SPELLING**2, [_OPENING_COST])
        self.start = _close({Place(root): 1})

    def _terms_of(self, slot: Slot) -> State:
        # Hashing a slot reads all its terms, and hundreds of templates share the same object.
        if id(slot) not in self._seen:
            if slot not in self._terms:
                self._terms[slot] = _terms(slot)
            self.sizes[slot.name] = max(self.sizes.get(slot.name, 0), len(slot.terms))
            self._seen[id(slot)] = self._terms[slot]
        return self._seen[id(slot)]

    def _spell(self, root: State, prior: Prior) -> None:
        """Turn all the words into tokens."""
        steps: list[tuple[State, str, Tokens, Tokens]] = []
        waiting: list[tuple[State, Tokens]] = [(s, ()) for s in (root, *self._terms.values())]
        while waiting:
            state, before = waiting.pop()
            for word, after in state.words.items():
                run = before + self._vocabulary.encode(word if before else capitalised(word))
                steps.append((state, word, before, run))
                waiting.append((after, run))
            waiting += [(after, ()) for after in state.slots.values()]
        likings = prior.of([run for *_, run in steps])
        for state, word, before, run in steps:
            surprises = [-likings[run[: n + 1]].last for n in range(len(before), len(run))]
            if not before:
                surprises[0] = max(surprises[0] - _OPENING_COST, 0)
            after = state.words[word]
            after.ending = -likings[run].ending
            for rank, tokens in enumerate(self._vocabulary.spellings(word)):
                weight = after.weight * (_OTHER_SPELLING if rank else 1)
                state.link(tokens, after, weight, surprises)


def _terms(slot: Slot) -> State:
    root = State(opens_slot=True)
    for term in slot.terms:
        for text in (*term.forms, *term.spellings):
            root.weight += 1
            end = _extend(root, text)
            if end is not root:
                end.values[term.value] = None
    return root


def _extend(state: State, text: str, weight: float = 1) -> State:
    for word in words(text[:_MOST_CHARACTERS]):
        state = state.words.setdefault(word, State())
        state.weight += weight
    return state


def _close(places: Places) -> Places:
    """Add the readings that need no further token: leaving a slot, and entering one."""
    closed: Places = defaultdict(float)
    waiting = list(places.items())
    while waiting:
        place, share = waiting.pop()
        closed[place] += share
        state, filled, inside = place
        if inside:
            name, after = inside
            waiting += [(Place(after, (*filled, (name, value))), share) for value in state.values]
        for (name, terms), after in state.slots.items():
            entered = Place(terms, filled, (name, after))
            waiting.append((entered, share * after.weight / state.weight))
    return closed


def next_tokens(places: Places) -> dict[int, tuple[float, float]]:
    """The tokens that may come next, each with its share of the phrases and its surprise."""
    by_state: dict[State, float] = defaultdict(float)
    for place, share in places.items():
        by_state[place.state] += share
    following: dict[int, tuple[float, float]] = {}
    for state, share in by_state.items():
        for token, arcs in state.arcs.items():
            for _, weight, surprise in arcs:
                so_far, least = following.get(token, (0, surprise))
                following[token] = so_far + share * weight / state.weight, min(least, surprise)
    return following


def advance(places: Places, token: int) -> Places:
    """The readings that are left after one more token, their shares adding up to one."""
    moved: Places = defaultdict(float)
    for (state, filled, inside), share in places.items():
        for target, weight, _ in state.arcs.get(token, ()):
            moved[Place(target, filled, inside)] += share * weight / state.weight
    total = sum(moved.values())
    return _close({place: share / total for place, share in moved.items()})


def meanings(places: Places) -> Iterator[tuple[Intent, Template]]:
    """What the tokens so far mean if the speaker stops here."""
    for state, filled, _ in places:
        for template in state.templates:
            yield Intent(template.intent, tuple(sorted(filled))), template


def ending_surprise(places: Places) -> float:
    ends = (place.state for place in places if place.state.values or place.state.templates)
    return max((state.ending for state in ends), default=0)
