"""Whisper's tokens for one language: how words are written, and how likely each token is next."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame.language.locale import Locale
from voicegame.recognition.whisper.decoder import Sound, Tree
from voicegame.recognition.whisper.features import Floats
from voicegame.recognition.whisper.model import Model

Tokens = tuple[int, ...]

_WORD = re.compile(r"\w+(?:['-]\w+)*")
_FULL_STOP = re.compile(r" ?[.!?]")
_COMMON = 10_240
"""How many of the 52,000 tokens are weighed at every step. All of them would double its cost."""
STOP_DISCOUNT = 3.0
"""In nats. A full stop hints at the end and no more, as Whisper puts one before "no, the cow"."""
_CHUNK = 2048
_RARE = -1


def words(text: str) -> list[str]:
    """The words of a text, without its punctuation."""
    return _WORD.findall(unicodedata.normalize("NFC", text).replace("’", "'"))


class Prediction(NamedTuple):
    """What follows one place in a text, in log-probabilities."""

    asked: list[float]
    """For each of the tokens that were asked about."""
    ending: float
    favourite: int
    best: float
    """The favourite's."""


class Vocabulary:
    """Probabilities are shared among the language's words and the end of the text, and no others.

    With punctuation, digits and other scripts ruled out, a phrase is scored the same wherever
    Whisper would have put a comma, and "6" counts as "six".
    """

    def __init__(self, model: Model, locale: Locale) -> None:
        self._codec, self._decoder = model.codec, model.decoder
        self.spellings = lru_cache(maxsize=20_000)(self._spellings)
        self.end: int = self._codec.token_to_id("<|endoftext|>")
        names = ("startoftranscript", locale.code, "transcribe", "notimestamps")
        self.opening: Tokens = tuple(self._codec.token_to_id(f"<|{name}|>") for name in names)

        table = locale.table("whisper")
        piece = re.compile(f"[ '-]?[{re.escape(table['alphabet'])}]+|['-]", re.IGNORECASE)
        pieces = [self._codec.decode([token]) for token in range(self.end)]
        self.word_starts = frozenset(t for t, text in enumerate(pieces) if text.startswith(" "))
        spelt = np.array([token for token, text in enumerate(pieces) if piece.fullmatch(text)])
        self.common = [*self._commonest(spelt, table["sample"], model.silence).tolist(), self.end]
        self._columns = np.full(self.end + 1, _RARE)
        self._columns[self.common] = range(len(self.common))
        self.stops = [token for token, text in enumerate(pieces) if _FULL_STOP.fullmatch(text)]
        self._logits = model.decoder.logits_of([*self.common, *self.stops])

    def _commonest(self, tokens: NDArray[np.int64], sample: str, silence: Sound) -> NDArray[Any]:
        """The tokens that Whisper itself expects most while it reads a sentence of the language."""
        text = (*self.opening, *self.encode(sample))
        states = Tree(self._decoder, silence).read(text)[len(self.opening) - 1 :]
        chunks = (
            tokens[start : start + _CHUNK].tolist() for start in range(0, len(tokens), _CHUNK)
        )
        logits = np.hstack([states @ self._decoder.embed(chunk).T for chunk in chunks])
        shares = np.exp(logits - _log_sum(logits)[:, None]).sum(axis=0)
        return tokens[np.argsort(-shares)[:_COMMON]]

    def _spellings(self, word: str) -> tuple[Tokens, ...]:
        """The ways in which Whisper may write a word, the likeliest first."""
        ways = [word, word.lower(), capitalised(word), word.replace("-", " ")]
        if word[0].isupper():
            decomposed = unicodedata.normalize("NFD", word)
            ways.append("".join(c for c in decomposed if not unicodedata.combining(c)))
        return tuple(dict.fromkeys(self.encode(way) for way in dict.fromkeys(ways)))

    def encode(self, text: str) -> Tokens:
        return tuple(self._codec.encode(f" {text}", add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._codec.decode(list(tokens))).strip()

    def likeliest(
        self, states: Floats, rare: Sequence[list[int]], count: int
    ) -> list[dict[int, float]]:
        """After each state, the log-probabilities of the end, of some rare tokens, and of the
        likeliest common ones.
        """
        (logits,) = self._logits({"states": states})
        best = np.argpartition(-logits[:, : len(self.common)], count, axis=1)[:, :count].tolist()
        asked = [
            [*(self.common[c] for c in own), *more] for own, more in zip(best, rare, strict=True)
        ]
        return [
            dict(zip(tokens, each.asked, strict=True)) | {self.end: each.ending}
            for tokens, each in zip(asked, self._predict(states, logits, asked), strict=True)
        ]

    def predict(self, states: Floats, asked: Sequence[list[int]]) -> list[Prediction]:
        """What follows each of the decoder's states. Rare tokens count where they are asked for."""
        return self._predict(states, self._logits({"states": states})[0], asked)

    def _predict(
        self, states: Floats, logits: Floats, asked: Sequence[list[int]]
    ) -> list[Prediction]:
        common, endings = logits[:, : len(self.common)], logits[:, len(self.common) - 1 :]
        endings[:, 1:] -= STOP_DISCOUNT
        totals, stops, ends = _log_sum(common), _log_sum(endings[:, 1:]), _log_sum(endings)
        predictions = []
        for row, (tokens, column) in enumerate(zip(asked, common.argmax(axis=1), strict=True)):
            columns = self._columns[tokens]
            own, total = common[row, columns], totals[row]
            if (rare := np.flatnonzero(columns == _RARE)).size:
                own[rare] = self._decoder.embed([tokens[n] for n in rare]) @ states[row]
                total = np.logaddexp.reduce(own[rare], initial=total)
            favourite, best = self.common[column], common[row, column]
            if tokens and own.max() > best:
                favourite, best = tokens[own.argmax()], own.max()
            ending = float(ends[row] - np.logaddexp(total, stops[row]))
            predictions.append(
                Prediction((own - total).tolist(), ending, favourite, float(best - total))
            )
        return predictions


def capitalised(word: str) -> str:
    return word[0].upper() + word[1:]


def _log_sum(logits: Floats) -> Floats:
    peaks = logits.max(axis=1)
    sums: Floats = peaks + np.log(np.exp(logits - peaks[:, None]).sum(axis=1))
    return sums
