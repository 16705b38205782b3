"""What is worked out once for a language, and for each of its latest grammars."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from voicegame.language.grammar import Grammar
from voicegame.language.intents import INTENTS
from voicegame.language.locale import Locale
from voicegame.recognition.whisper.decoder import Sound
from voicegame.recognition.whisper.graph import Graph
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.phones import LAYERS, PhoneLayers
from voicegame.recognition.whisper.prior import Prior
from voicegame.recognition.whisper.pronunciation import Pronouncer
from voicegame.recognition.whisper.search import Search
from voicegame.recognition.whisper.short_phrases import ShortPhrases
from voicegame.recognition.whisper.transcripts import Transcriber
from voicegame.recognition.whisper.vocabulary import Vocabulary

_GRAMMARS_KEPT = 8


def example_sentences(locale: Locale) -> list[str]:
    """What children say, and what is said around them."""
    return [text for kind in (*INTENTS, "answer", "chatter") for text in locale.examples(kind)]


class Prepared(NamedTuple):
    """A grammar's phrases, for the decoder and for the phones."""

    graph: Graph
    short: ShortPhrases


class Language:
    def __init__(self, model: Model, locale: Locale, sentences: Iterable[str]) -> None:
        """The sentences are those that its transcripts lean toward."""
        self.model, self.vocabulary = model, Vocabulary(model, locale)
        with np.load(locale.file("pronunciation.npz")) as fitted:
            self.pronouncer = Pronouncer(fitted)
        with np.load(LAYERS) as fitted:
            self.phones = PhoneLayers(fitted, locale.code, self.pronouncer.phones)
        self.transcriber = Transcriber(model.decoder, self.vocabulary, sentences)
        self._hesitations = locale.table("whisper")["hesitations"]
        self.prior = Prior(model.decoder, model.silence, self.vocabulary)
        self._prepared: list[tuple[Grammar, Prepared]] = []

    def prepare(self, grammar: Grammar) -> Prepared:
        # Not a dictionary: hashing a grammar reads every term of every template.
        own = next((each for known, each in self._prepared if known == grammar), None)
        others = [entry for entry in self._prepared if entry[1] is not own]
        own = own or Prepared(
            Graph(grammar, self.vocabulary, self.prior, self._hesitations),
            ShortPhrases(grammar, self.pronouncer),
        )
        self._prepared = [(grammar, own), *others][:_GRAMMARS_KEPT]
        return own

    def search(self, grammar: Grammar, sound: Sound, seconds: float) -> Search:
        graph = self.prepare(grammar).graph
        return Search(graph, self.model.decoder, self.vocabulary, sound, seconds)
