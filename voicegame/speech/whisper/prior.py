"""How much Whisper likes a phrase whatever it hears: its score on silence."""

from __future__ import annotations

from collections.abc import Sequence

from voicegame.speech.whisper.decoder import NO_PARENT, Decoder, Sound, Tree
from voicegame.speech.whisper.vocabulary import Tokens, Vocabulary

_REMEMBERED = 4096


class Prior:
    """Remembers the phrases scored most recently, since a game keeps coming back to them."""

    def __init__(self, decoder: Decoder, silence: Sound, vocabulary: Vocabulary) -> None:
        self._decoder, self._silence, self._vocabulary = decoder, silence, vocabulary
        self._known: dict[Tokens, float] = {}

    def of(self, phrases: Sequence[Tokens]) -> list[float]:
        if new := [phrase for phrase in phrases if phrase not in self._known]:
            self._known |= zip(new, self._score(new), strict=True)
        for phrase in phrases:
            self._known[phrase] = self._known.pop(phrase)
        scores = [self._known[phrase] for phrase in phrases]
        while len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
        return scores

    def _score(self, phrases: Sequence[Tokens]) -> list[float]:
        """One pass over all the phrases, whose shared beginnings are decoded once."""
        tokens = list(self._vocabulary.opening)
        parents = list(range(NO_PARENT, len(tokens) - 1))
        first = len(tokens) - 1
        rows: dict[Tokens, int] = {(): first}
        for phrase in phrases:
            for length, token in enumerate(phrase, 1):
                if rows.setdefault(phrase[:length], len(tokens)) == len(tokens):
                    tokens.append(token)
                    parents.append(rows[phrase[: length - 1]])
        states = Tree(self._decoder, self._silence, len(tokens)).grow(tokens, parents)
        predictions = self._vocabulary.predict(states[first:])
        return [
            sum(
                predictions[rows[phrase[:length]] - first].of([token])[0]
                for length, token in enumerate((*phrase, self._vocabulary.end))
            )
            for phrase in phrases
        ]
