"""The phones of any text, from a small network that scripts/fit_hearing.py fits for each language.

It reads each letter among its neighbours. The known words that it gets wrong are listed beside it.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.recognition.whisper.vocabulary import words

Phones = tuple[str, ...]

ANYTHING = "_"
"""A word that stands for any phones, or for none."""
REACH = 4
"""The letters that are read on each side."""


def looked_up(text: str) -> list[str]:
    """Its words. A capital is only kept for the name of a letter, which "A cat" is not."""
    found = words(text)
    if len(found) == 1 and len(text) == 1 and text.isascii():
        return [text.upper()]
    return [word if len(word) == 1 and place else word.lower() for place, word in enumerate(found)]


def windows(word: str, letters: str) -> NDArray[np.int64]:
    """For each letter, one row of the network's first matrix for each neighbour."""
    known = [letters.index(each) + 1 for each in word.lower() if each in letters]
    padded, around = np.array([0] * REACH + known + [0] * REACH), np.arange(2 * REACH + 1)
    return np.asarray(padded[np.arange(len(known))[:, None] + around] + around * (len(letters) + 1))


class Pronouncer:
    def __init__(self, fitted: Mapping[str, NDArray[Any]]) -> None:
        self.phones: list[str] = fitted["phones"].tolist()
        """The first is blank."""
        self._letters = str(fitted["letters"])
        self._first, self._second, self._last = (
            fitted[name].astype(np.float32) for name in ("first", "second", "last")
        )
        rows = (row.split() for row in fitted["exceptions"].tolist())
        self._exceptions = {word: tuple(phones) for word, *phones in rows} | {ANYTHING: (ANYTHING,)}
        self.of_word = lru_cache(maxsize=20_000)(self._of_word)

    def of(self, text: str) -> Phones:
        return tuple(phone for word in looked_up(text) for phone in self.of_word(word))

    def _of_word(self, word: str) -> Phones:
        if word in self._exceptions:
            return self._exceptions[word]
        units = self._first[windows(word, self._letters)].sum(axis=1).clip(0)
        units += (units @ self._second).clip(0)
        # Each letter has two turns, for the two phones of an X.
        turns = (units @ self._last).reshape(-1, len(self.phones)).argmax(axis=1)
        return tuple(self.phones[n] for n in turns[(turns > 0) & (np.diff(turns, prepend=0) != 0)])
