"""A known text that is read aloud: how far the reader got, and whether each word is the right one.

Whisper is made to write the text. A word is judged by how much it would rather have written
something else, and by its lead over its misreadings. scripts/fit_reading.py fits the weights.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Decision, Grammar, Guess, Intent, Slot, Template
from voicegame.language.intents import Row, row_of
from voicegame.recognition.whisper.decoder import NO_PARENT, Sound, Tree
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.vocabulary import Tokens, Vocabulary, capitalised

WEIGHTS = Path(__file__).with_name("following.json")

_FRAME = SAMPLE_RATE // 100
_GAP_FRAMES = 16
"""Longer than the silence inside any word, such as that before the T of "cat"."""
_GAP_LEVEL = 0.1
_SOUNDED_AS_WORDS = 2
"""A word that is sounded out may pass for so many words of a sentence."""
_WORST, _WIDEST_LEAD = -14.0, 8.0
"""In nats. Beyond these, more tells nothing new."""


class Word(NamedTuple):
    """One word of the text, as it was heard."""

    slot: Slot
    features: tuple[float, ...]
    rival: str
    """The value of the misreading that fits best, if that fits better than the word."""


class _Step(NamedTuple):
    """In log-probabilities: a text's last token, Whisper's favourite there, and ending after it."""

    last: float
    best: float
    ending: float


class Follower:
    """In each slot of a passage, the first term is the word and the others are misreadings."""

    def __init__(self, model: Model, vocabulary: Vocabulary) -> None:
        self._model, self._vocabulary = model, vocabulary
        self._on_silence = lru_cache(maxsize=8)(lambda texts: self._steps(model.silence, texts))

    def guess(
        self, passages: Sequence[Template], speech: Samples, other: Callable[[], Guess]
    ) -> Guess:
        """Unless the whole text was read, `other` listens for a command or a child in need."""
        read = self._reading(passages, speech)
        if read.decision is Decision.ACCEPT and read.finished:
            return read
        said = other()
        if not said.ranked or said.best.name == passages[0].intent:
            return read
        row = row_of(said) or Row()
        # A misread word is easily taken for an animal's cry or a greeting.
        is_plain = said.decision is Decision.ACCEPT and not row.is_small_talk
        return said if is_plain or row.is_urgent or not read.ranked else read

    def _reading(self, passages: Sequence[Template], speech: Samples) -> Guess:
        """Unless it is sure of the whole text, the reader may be at work, and is waited for."""
        words = max(self._hearings(passages, speech), key=lambda each: min(chances(each)))
        right, limits = chances(words), _weights()[kind_of(words)]
        doubts = [words[n] for n in np.argsort(right) if right[n] < limits["right"]]
        is_misread = right[0] < limits["misread"]
        if (is_misread and not words[0].rival) or 2 * len(doubts) > len(words) + 1:
            return Guess(Decision.REJECT)
        said = (word.rival if is_misread else word.slot.terms[0].value for word in words)
        slots = tuple((word.slot.name, value) for word, value in zip(words, said, strict=True))
        return Guess(
            Decision.ACCEPT if is_misread or not doubts else Decision.CONFIRM,
            (Intent(passages[0].intent, slots),),
            finished=not doubts and words[-1].slot == passages[0].parts[-1],
            unclear=tuple(word.slot.name for word in doubts),
        )

    def _hearings(self, passages: Sequence[Template], speech: Samples) -> Iterator[list[Word]]:
        """Each passage against the whole sound, then its first word against the last stretch.

        A child who sounds a word out says it after a pause.
        """
        sound = self._model.hear(speech)
        heard = [self.words(list(each.slots), sound) for each in passages]
        words = max(heard, key=lambda each: sum(2 * chance - 1 for chance in chances(each)))
        yield words
        is_unsure = min(chances(words)) < _weights()[kind_of(words)]["right"]
        if is_unsure and len(words) <= _SOUNDED_AS_WORDS and (start := last_stretch(speech)):
            yield self.words([next(passages[0].slots)], self._model.hear(speech[start:]))

    def words(self, slots: Sequence[Slot], sound: Sound) -> list[Word]:
        """Those up to the place where Whisper would end the text."""
        ways = [self._ways(slots, place) for place in range(len(slots))]
        texts = frozenset(way.whole for each in ways for way in each)
        heard, silent = self._steps(sound, texts), self._on_silence(texts)
        endings = np.array([heard[each[0].before + each[0].own].ending for each in ways])
        going_on = np.log1p(-np.exp(endings).clip(max=0.99))
        last = int(np.argmax(endings + np.cumsum(going_on) - going_on))
        return [_word(slots[place], ways[place], heard, silent) for place in range(last + 1)]

    def _ways(self, slots: Sequence[Slot], place: int) -> list[_Way]:
        """The word, and then each misreading, between the words that stand around it."""
        encode = self._vocabulary.encode
        plain = [slot.terms[0].forms[0] for slot in slots]
        before = encode(capitalised(" ".join(plain[:place]))) if place else ()
        after = encode(plain[place + 1])[:1] if place + 1 < len(slots) else ()
        cases = (str,) if place else (capitalised, str.lower)
        return [
            _Way(term.value, form, before, encode(case(form)), after)
            for term in slots[place].terms
            for form in term.forms
            for case in cases
        ]

    def _steps(self, sound: Sound, texts: Iterable[Tokens]) -> dict[Tokens, _Step]:
        """One pass over all the texts, whose shared beginnings are decoded once."""
        tokens = list(self._vocabulary.opening)
        parents, first = list(range(NO_PARENT, len(tokens) - 1)), len(tokens) - 1
        rows: dict[Tokens, int] = {(): first}
        following: dict[Tokens, list[int]] = {(): []}
        for text in sorted(texts):
            for length, token in enumerate(text):
                if (longer := text[: length + 1]) not in rows:
                    rows[longer], following[longer] = len(tokens), []
                    following[text[:length]].append(token)
                    tokens.append(token)
                    parents.append(rows[text[:length]])
        states = Tree(self._model.decoder, sound).grow(tokens, parents)
        predicted = self._vocabulary.predict(states[first:], list(following.values()))
        return {
            (*before, token): _Step(odds, each.best, predicted[rows[*before, token] - first].ending)
            for (before, asked), each in zip(following.items(), predicted, strict=True)
            for token, odds in zip(asked, each.asked, strict=True)
        }


class _Way(NamedTuple):
    """One way to write a word or a misreading, with the first token of the word that follows."""

    value: str
    form: str
    before: Tokens
    own: Tokens
    after: Tokens

    @property
    def whole(self) -> Tokens:
        return self.before + self.own + self.after

    def steps(self, known: dict[Tokens, _Step]) -> list[_Step]:
        return [known[self.before + self.own[: n + 1]] for n in range(len(self.own))]

    def boundary(self, known: dict[Tokens, _Step]) -> float:
        """That the word ends here, whether or not the text does."""
        ending = known[self.before + self.own].ending
        return float(np.logaddexp(ending, known[self.whole].last)) if self.after else ending

    def score(self, known: dict[Tokens, _Step]) -> float:
        return sum(step.last for step in self.steps(known)) + self.boundary(known)


def _word(
    slot: Slot, ways: Sequence[_Way], heard: dict[Tokens, _Step], silent: dict[Tokens, _Step]
) -> Word:
    own = max((way for way in ways if way.form == ways[0].form), key=lambda way: way.score(heard))
    rivals = [way for way in ways if way.form != own.form]
    score, usual, steps = own.score(heard), own.score(silent), own.steps(heard)
    leads = []
    # Whisper likes common words whatever it hears. Its liking is taken off in three measures.
    for share in (0.0, 0.5, 1.0):
        others = (way.score(heard) - share * way.score(silent) for way in rivals)
        leads.append(score - share * usual - max(others, default=-np.inf))
    rival = max(rivals, key=lambda way: way.score(heard) - way.score(silent) / 2, default=own)
    features = (
        max(score, _WORST),
        max(sum(step.last - step.best for step in steps), _WORST),
        max(steps[0].last - steps[0].best, _WORST),
        max(own.boundary(heard), _WORST),
        float(np.clip(score - usual, _WORST, -_WORST)),
        *(np.clip(leads, -_WIDEST_LEAD, _WIDEST_LEAD) * bool(rivals)).tolist(),
        float(bool(rivals)),
        len(steps),
    )
    return Word(slot, features, rival.value if leads[1] < 0 else "")


def without_sentences(grammar: Grammar) -> Grammar:
    """For the usual search, which is made for one or two slots and need not follow a text."""
    if not grammar.passages:
        return grammar
    return replace(grammar, templates=tuple(t for t in grammar.templates if len(list(t.slots)) < 3))


def last_stretch(speech: Samples) -> int:
    """Where the sound after the last pause begins, a little early. It is 0 if there is no pause."""
    levels = speech[: len(speech) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)
    floor = np.percentile(levels, 10)
    loud = np.flatnonzero(levels > floor + _GAP_LEVEL * (levels.max() - floor))
    # A last click, such as the release of a T, is not a word.
    starts = (n for n in np.flatnonzero(np.diff(loud) > _GAP_FRAMES) if len(loud) - n > _GAP_FRAMES)
    return max((int(loud[n + 1] - _GAP_FRAMES) * _FRAME for n in starts), default=0)


def kind_of(words: Sequence[Word]) -> str:
    return "word" if len(words) == 1 else "sentence"


def chances(words: Sequence[Word]) -> list[float]:
    """The probability that each was read rightly."""
    *weights, bias = _weights()[kind_of(words)]["weights"]
    odds = np.array([word.features for word in words]) @ weights + bias
    return list(1 / (1 + np.exp(-odds)))


@cache
def _weights() -> dict[str, Any]:
    return dict(json.loads(WEIGHTS.read_bytes()))
