"""A known text that is read aloud: how far the reader got, and whether each word is the right one.

scripts/fit_reading.py fits the weights by which a word's measures become a probability.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Decision, Grammar, Guess, Intent, Template
from voicegame.language.intents import Row, row_of
from voicegame.recognition.whisper.language import Language
from voicegame.recognition.whisper.read_words import ReadAloud, Word

WEIGHTS = Path(__file__).with_name("following.json")

_FRAME = SAMPLE_RATE // 100
_GAP_FRAMES = 16
"""Longer than the silence inside any word, such as that before the T of "cat"."""
_GAP_LEVEL = 0.1
_SOUNDED_AS_WORDS = 2
"""A word that is sounded out may pass for so many words of a sentence."""


def follow(
    language: Language, passages: Sequence[Template], speech: Samples, other: Callable[[], Guess]
) -> Guess:
    """Unless the whole text was read, `other` listens for a command or a child in need."""
    hearings = _hearings(language, passages, speech)
    read = _guess(passages[0], max(hearings, key=lambda each: min(chances(each))))
    if read.decision is Decision.ACCEPT and read.finished:
        return read
    said = other()
    if not said.ranked or said.best.name == passages[0].intent:
        return read
    row = row_of(said) or Row()
    # A misread word is easily taken for an animal's cry or a greeting.
    is_plain = said.decision is Decision.ACCEPT and not row.is_small_talk
    return said if is_plain or row.is_urgent or not read.ranked else read


def _guess(passage: Template, words: Sequence[Word]) -> Guess:
    """Unless it is sure of the whole text, the reader may be at work, and is waited for."""
    right, limits = chances(words), _weights()[kind_of(words)]
    doubts = [words[n] for n in np.argsort(right) if right[n] < limits["right"]]
    is_misread = right[0] < limits["misread"]
    if (is_misread and not words[0].rival) or 2 * len(doubts) > len(words) + 1:
        return Guess(Decision.REJECT)
    said = (word.rival if is_misread else word.slot.terms[0].value for word in words)
    slots = tuple((word.slot.name, value) for word, value in zip(words, said, strict=True))
    return Guess(
        Decision.ACCEPT if is_misread or not doubts else Decision.CONFIRM,
        (Intent(passage.intent, slots),),
        finished=not doubts and words[-1].slot == passage.parts[-1],
        unclear=tuple(word.slot.name for word in doubts),
    )


def _hearings(
    language: Language, passages: Sequence[Template], speech: Samples
) -> Iterator[list[Word]]:
    """Each passage against the whole sound, then its first word against the last stretch.

    A child who sounds a word out says it after a pause.
    """
    whole = ReadAloud(language, speech)
    heard = [whole.words(list(each.slots)) for each in passages]
    words = max(heard, key=lambda each: sum(2 * chance - 1 for chance in chances(each)))
    yield words
    is_unsure = min(chances(words)) < _weights()[kind_of(words)]["right"]
    if is_unsure and len(words) <= _SOUNDED_AS_WORDS and (start := last_stretch(speech)):
        yield ReadAloud(language, speech[start:]).words([next(passages[0].slots)])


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
