"""Whisper's tokens for one language: how words are written, and how likely each token is next."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from voicegame.speech.whisper.decoder import Decoder
from voicegame.speech.whisper.features import Floats
from voicegame.speech.whisper.threads import product

Tokens = tuple[int, ...]

_WORD = re.compile(r"\w+(?:['-]\w+)*")
_CHUNK = 2048


def words(text: str) -> list[str]:
    """The words of a text, without its punctuation."""
    return _WORD.findall(unicodedata.normalize("NFC", text).replace("’", "'"))


class Vocabulary:
    """Probabilities are shared among the language's words and the end of the text, and no others.

    With punctuation, digits and other scripts ruled out, a phrase is scored the same wherever
    Whisper would have put a comma, and "6" counts as "six".
    """

    def __init__(self, path: Path, decoder: Decoder, language: str, alphabet: str) -> None:
        tokenizer = Tokenizer.from_file(str(path))
        # Version 1 of tokenizers moved encoding and decoding to a compiled object.
        self._codec: Any = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        self.end: int = self._codec.token_to_id("<|endoftext|>")
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        self.opening: Tokens = tuple(self._codec.token_to_id(f"<|{name}|>") for name in names)
        self._decoder = decoder
        piece = re.compile(f"[ '-]?[{re.escape(alphabet)}]+|['-]", re.IGNORECASE)
        pieces = [self._codec.decode([token]) for token in range(self.end)]
        kept = [token for token, text in enumerate(pieces) if piece.fullmatch(text)]
        self._kept = np.array([*kept, self.end])
        self._projection = np.empty((decoder.tokens.shape[1], len(self._kept)), np.float32)
        for start in range(0, len(self._kept), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            self._projection[:, chunk] = decoder.tokens[self._kept[chunk]].T
        self.word_starts = frozenset(t for t, text in enumerate(pieces) if text.startswith(" "))
        self.spellings = lru_cache(maxsize=20_000)(self._spellings)

    def _spellings(self, word: str) -> tuple[Tokens, ...]:
        """The ways in which Whisper may write a word, the likeliest first."""
        ways = [word, word.lower(), word[0].upper() + word[1:], word.replace("-", " ")]
        if word[0].isupper():
            decomposed = unicodedata.normalize("NFD", word)
            ways.append("".join(c for c in decomposed if not unicodedata.combining(c)))
        return tuple(dict.fromkeys(self.encode(way) for way in dict.fromkeys(ways)))

    def encode(self, text: str) -> Tokens:
        return tuple(self._codec.encode(f" {text}", add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._codec.decode(list(tokens))).strip()

    def predict(self, states: Floats) -> list[Prediction]:
        """What comes next after each of the decoder's states."""
        logits = product(states, self._projection)
        favourites = logits.argmax(axis=1)
        peaks = logits[np.arange(len(logits)), favourites]
        logits -= peaks[:, None]
        totals = peaks + np.log(np.exp(logits, out=logits).sum(axis=1))
        return [
            Prediction(self._decoder, state, float(total), int(token), float(peak - total))
            for state, total, token, peak in zip(
                states, totals, self._kept[favourites], peaks, strict=True
            )
        ]


class Prediction:
    """The log-probabilities of the token that follows one place in a text."""

    def __init__(
        self, decoder: Decoder, state: Floats, total: float, favourite: int, best: float
    ) -> None:
        self._decoder, self._state, self._total = decoder, state, total
        self.favourite = favourite
        self.best = best
        """The favourite's log-probability."""

    def of(self, tokens: Sequence[int]) -> list[float]:
        odds = np.einsum("ij,j->i", self._decoder.embed(tokens), self._state) - self._total
        # A token outside the language, such as a digit in a name, was not counted in the total.
        scores: list[float] = np.minimum(odds, 0).tolist()
        return scores
