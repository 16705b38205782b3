"""How much Whisper likes some words whatever it hears: their score on silence."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from voicegame.recognition.whisper.decoder import NO_PARENT, Decoder, Sound, Tree
from voicegame.recognition.whisper.vocabulary import Tokens, Vocabulary

_REMEMBERED = 16_384
_PHRASES_A_PASS = 64


class SilenceScore(NamedTuple):
    """The log-probabilities of a phrase's last token, and of the text ending after it."""

    last: float
    ending: float


class Prior:
    """Remembers what it has scored, since a game keeps coming back to the same words."""

    def __init__(self, decoder: Decoder, silence: Sound, vocabulary: Vocabulary) -> None:
        self._decoder, self._silence, self._vocabulary = decoder, silence, vocabulary
        self._known: dict[Tokens, SilenceScore] = {}

    def of(self, phrases: Collection[Tokens]) -> dict[Tokens, SilenceScore]:
        """The scores of some phrases and of all their beginnings, among others."""
        if len(self._known) > _REMEMBERED:
            self._known = {}
        new = sorted(phrase for phrase in set(phrases) if phrase not in self._known)
        for start in range(0, len(new), _PHRASES_A_PASS):
            self._learn(new[start : start + _PHRASES_A_PASS])
        return self._known

    def _learn(self, phrases: Sequence[Tokens]) -> None:
        """One pass over all the phrases, whose shared beginnings are decoded once."""
        tokens = list(self._vocabulary.opening)
        parents = list(range(NO_PARENT, len(tokens) - 1))
        first = len(tokens) - 1
        rows: dict[Tokens, int] = {(): first}
        following: dict[Tokens, list[int]] = {(): []}
        for phrase in phrases:
            for length, token in enumerate(phrase):
                before, after = phrase[:length], phrase[: length + 1]
                if after not in rows:
                    rows[after], following[after] = len(tokens), []
                    following[before].append(token)
                    tokens.append(token)
                    parents.append(rows[before])
        states = Tree(self._decoder, self._silence).grow(tokens, parents)
        predictions = self._vocabulary.predict(states[first:], list(following.values()))
        for (before, asked), prediction in zip(following.items(), predictions, strict=True):
            for token, odds in zip(asked, prediction.asked, strict=True):
                after = (*before, token)
                self._known[after] = SilenceScore(odds, predictions[rows[after] - first].ending)
