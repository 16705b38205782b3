"""A linear classifier that tells what kind of thing a child has said.

It reads words, pairs of words, and runs of letters and of sounds, so that a word which is
misspelt, misheard or new still counts. scripts/fit_remarks.py fits it on locales/*/examples.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from voicegame.language.locale import Locale
from voicegame.language.matching.mentions import Mention
from voicegame.language.matching.normalising import Sentence, without_accents
from voicegame.language.matching.phonetics import sound_of

FILE = "remarks.npz"
_FARTHEST_PAIR = 4

Keys = NDArray[np.uint32]
Values = NDArray[np.float32]


def features(words: Sentence, named: Sequence[Mention], locale: Locale) -> list[Keys]:
    """The hashes of what the classifier reads, in four groups that are each scaled apart."""
    plain = [without_accents(word) for word in words]
    # With "{thing}" in place of its name, a card of an own deck reads like any other.
    general = list(plain)
    for mention in named:
        for place in mention.places:
            general[place] = f"{{{mention.topic}}}" if place == mention.places.start else ""
    versions = (plain, [word for word in general if word])
    groups = {
        "letters": (run for word in plain for run in _runs(f"<{word}>", (2, 3, 4, 5))),
        "sounds": _runs(f"<{sound_of(words, locale)}>", (3, 4, 5)),
        "words": (each for version in versions for each in _words_and_neighbours(version)),
        "pairs": (pair for version in versions for pair in _distant_pairs(version)),
    }
    return [
        np.array(sorted({zlib.crc32(f"{name} {text}".encode()) for text in texts}), np.uint32)
        for name, texts in groups.items()
    ]


def _runs(text: str, lengths: Sequence[int]) -> Iterator[str]:
    return (text[n : n + length] for length in lengths for n in range(len(text) - length + 1))


def _words_and_neighbours(words: Sequence[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(["<", *words, ">"]))]


def _distant_pairs(words: Sequence[str]) -> Iterator[str]:
    for place, word in enumerate(words):
        yield from (f"{word} {later}" for later in words[place + 2 : place + _FARTHEST_PAIR + 1])


def vector(
    groups: Sequence[Keys], known: Keys, rarities: Values, shares: Values
) -> tuple[NDArray[np.intp], Values]:
    """The places of the known features, and their TF-IDF values.

    An unknown feature counts as the rarest in a group's length, so a sentence that is unlike
    every example gets a short vector, and no kind is likely.
    """
    all_places, all_values, rarest = [], [], rarities.max()
    for keys, share in zip(groups, shares, strict=True):
        places = np.searchsorted(known, keys).clip(max=len(known) - 1)
        is_known = known[places] == keys
        values = np.where(is_known, rarities[places], rarest)
        all_places.append(places[is_known])
        all_values.append(share * values[is_known] / (np.linalg.norm(values) or 1))
    return np.concatenate(all_places), np.concatenate(all_values).astype(np.float32)


class Classifier:
    """The fitted numbers of one language. Only the weights that matter are kept, by feature."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        with np.load(locale.file(FILE)) as stored:
            self._arrays = arrays = dict(stored)
        self.kinds, everyday, usual, self.phrases, (self.fitted_on,) = (
            arrays.pop(name).tobytes().decode().split("\n")
            for name in ("kinds", "everyday", "usual", "phrases", "fitted_on")
        )
        self.everyday = frozenset(everyday)
        """The words that the examples often use, without their accents. Names are left out."""
        self.usual = frozenset(tuple(each.split()) for each in usual)
        """Each kind of question with each word that frames it, such as ("spell", "write")."""
        self._rarities = arrays["rarities"].astype(np.float32)
        self._ends = np.cumsum(arrays["counts"], dtype=np.intp)

    def probabilities(self, words: Sentence, named: Sequence[Mention]) -> dict[str, float]:
        arrays, groups = self._arrays, features(words, named, self._locale)
        places, values = vector(groups, arrays["keys"], self._rarities, arrays["shares"])
        counts = arrays["counts"][places].astype(np.intp)
        offsets = np.repeat(self._ends[places] - np.cumsum(counts), counts)
        entries = offsets + np.arange(counts.sum())
        votes = arrays["weights"][entries] * np.repeat(values, counts)
        totals = np.bincount(arrays["columns"][entries], votes, len(self.kinds))
        scores = totals * arrays["step"] + arrays["biases"]
        odds = np.exp(scores - scores.max())
        return dict(zip(self.kinds, (odds / odds.sum()).tolist(), strict=True))


classifier_of = cache(Classifier)
