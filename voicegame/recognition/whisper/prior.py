"""Scores given texts. On silence, that tells how much Whisper likes them whatever it hears."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from voicegame.recognition.whisper.decoder import NO_PARENT, Decoder, Sound, Tree
from voicegame.recognition.whisper.vocabulary import Tokens, Vocabulary

_REMEMBERED = 16_384
_PHRASES_A_PASS = 64


class Step(NamedTuple):
    """In log-probabilities: a text's last token, Whisper's favourite there, and ending after it."""

    last: float
    best: float
    ending: float


def steps_of(tree: Tree, vocabulary: Vocabulary, texts: Iterable[Tokens]) -> dict[Tokens, Step]:
    """Those of some texts and of all their beginnings, in one pass through an empty tree."""
    tokens = list(vocabulary.opening)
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
    predicted = vocabulary.predict(tree.grow(tokens, parents)[first:], list(following.values()))
    return {
        (*before, token): Step(odds, each.best, predicted[rows[*before, token] - first].ending)
        for (before, asked), each in zip(following.items(), predicted, strict=True)
        for token, odds in zip(asked, each.asked, strict=True)
    }


class Prior:
    """Remembers what it has scored on silence, since a game keeps coming back to the same words."""

    def __init__(self, decoder: Decoder, silence: Sound, vocabulary: Vocabulary) -> None:
        self._decoder, self._silence, self._vocabulary = decoder, silence, vocabulary
        self._known: dict[Tokens, Step] = {}

    def of(self, phrases: Collection[Tokens]) -> dict[Tokens, Step]:
        """The steps of some phrases and of all their beginnings, among others."""
        if len(self._known) > _REMEMBERED:
            self._known = {}
        new = sorted(phrase for phrase in set(phrases) if phrase not in self._known)
        for start in range(0, len(new), _PHRASES_A_PASS):
            tree = Tree(self._decoder, self._silence)
            self._known |= steps_of(tree, self._vocabulary, new[start : start + _PHRASES_A_PASS])
        return self._known
