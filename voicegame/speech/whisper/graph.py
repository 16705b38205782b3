"""A grammar as a graph of Whisper's tokens, walked lazily since it holds millions of phrases."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from voicegame.language.grammar import Grammar, Intent, Slot
from voicegame.speech.whisper.vocabulary import Tokens, Vocabulary, words

_OTHER_SPELLING = 0.03
"""How much rarer than the first each other spelling of a word is taken to be."""


class State:
    """A place in the templates, or in the terms of a slot.

    Weights count the phrases that go each way. They tell the search what to try ahead of the
    evidence, and have no part in any score.
    """

    __slots__ = ("arcs", "ends", "opens_slot", "slots", "weight", "words")

    def __init__(self, *, opens_slot: bool = False) -> None:
        self.opens_slot = opens_slot
        self.words: dict[str, State] = {}
        self.arcs: dict[int, list[tuple[State, float]]] = {}
        self.slots: dict[tuple[str, State], State] = {}
        """From a slot's name and the start of its terms, to the place after the slot."""
        self.ends: dict[str, bool] = {}
        """The intents, or values of terms, that stop here, and whether each is finished."""
        self.weight = 0

    def link(self, tokens: Tokens, target: State, weight: float) -> None:
        for token in reversed(tokens[1:]):
            inside = State()
            inside.weight = 1
            inside.arcs[token] = [(target, 1)]
            target = inside
        self.arcs.setdefault(tokens[0], []).append((target, weight))


class Place(NamedTuple):
    """One reading of the tokens so far."""

    state: State
    filled: tuple[tuple[str, str], ...] = ()
    inside: tuple[str, State] | None = None
    """The slot being filled, and where the template goes on afterwards."""


Places = dict[Place, float]
"""Every reading of the tokens so far, each with its share of the phrases."""


class Graph:
    """The templates share their beginnings, and all uses of a slot share its terms."""

    def __init__(self, grammar: Grammar, vocabulary: Vocabulary, fillers: Iterable[str]) -> None:
        self._vocabulary = vocabulary
        self._terms: dict[Slot, State] = {}
        self._seen: dict[int, State] = {}
        root = State()
        joints = {root: None}
        for template in grammar.templates:
            state = root
            state.weight += 1
            for part in template.parts:
                if isinstance(part, Slot):
                    joints[state] = None
                    state = state.slots.setdefault((part.name, self._terms_of(part)), State())
                    state.weight += 1
                    joints[state] = None
                else:
                    state = _extend(state, part)
            state.ends[template.intent] = template.finished or state.ends.get(
                template.intent, False
            )
        self._spell(root)
        hesitations = [vocabulary.spellings(word) for filler in fillers for word in words(filler)]
        for joint in joints:
            for spellings in hesitations:
                for tokens in spellings:
                    joint.link(tokens, joint, _OTHER_SPELLING**2)
        self.start = _close({Place(root): 1})

    def _terms_of(self, slot: Slot) -> State:
        # Hashing a slot reads all its terms, and hundreds of templates share the same object.
        if id(slot) not in self._seen:
            if slot not in self._terms:
                self._terms[slot] = self._build_terms(slot)
            self._seen[id(slot)] = self._terms[slot]
        return self._seen[id(slot)]

    def _build_terms(self, slot: Slot) -> State:
        root = State(opens_slot=True)
        for term in slot.terms:
            for text in (*term.forms, *term.spellings):
                root.weight += 1
                end = _extend(root, text)
                if end is not root:
                    end.ends[term.value] = True
        self._spell(root)
        return root

    def _spell(self, root: State) -> None:
        """Turn the words that lead on from a state into tokens."""
        waiting = [root]
        while waiting:
            state = waiting.pop()
            for word, after in state.words.items():
                for rank, tokens in enumerate(self._vocabulary.spellings(word)):
                    state.link(tokens, after, after.weight * (_OTHER_SPELLING if rank else 1))
            waiting += [*state.words.values(), *state.slots.values()]


def _extend(state: State, text: str) -> State:
    for word in words(text):
        state = state.words.setdefault(word, State())
        state.weight += 1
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
            waiting += [(Place(after, (*filled, (name, value))), share) for value in state.ends]
        for (name, terms), after in state.slots.items():
            entered = Place(terms, filled, (name, after))
            waiting.append((entered, share * after.weight / state.weight))
    return closed


def next_tokens(places: Places) -> dict[int, float]:
    """The tokens that may come next, each with its share of the phrases."""
    by_state: dict[State, float] = defaultdict(float)
    for place, share in places.items():
        by_state[place.state] += share
    shares: dict[int, float] = defaultdict(float)
    for state, share in by_state.items():
        for token, arcs in state.arcs.items():
            for _, weight in arcs:
                shares[token] += share * weight / state.weight
    return shares


def advance(places: Places, token: int) -> Places:
    """The readings that are left after one more token, their shares adding up to one."""
    moved: Places = defaultdict(float)
    for (state, filled, inside), share in places.items():
        for target, weight in state.arcs.get(token, ()):
            moved[Place(target, filled, inside)] += share * weight / state.weight
    total = sum(moved.values())
    return _close({place: share / total for place, share in moved.items()})


def meanings(places: Places) -> Iterator[tuple[Intent, bool]]:
    """What the tokens so far mean if the speaker stops here, and whether that is finished."""
    for state, filled, inside in places:
        if not inside:
            for intent, finished in state.ends.items():
                yield Intent(intent, tuple(sorted(filled))), finished
