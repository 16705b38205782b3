"""What is worked out once for a language, and the graphs of its latest grammars."""

from __future__ import annotations

from collections.abc import Iterable

from voicegame.language.grammar import Grammar
from voicegame.language.intents import INTENTS
from voicegame.language.locale import Locale
from voicegame.recognition.whisper.decoder import Sound
from voicegame.recognition.whisper.following import Follower
from voicegame.recognition.whisper.graph import Graph
from voicegame.recognition.whisper.lone_words import lone_words
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.prior import Prior
from voicegame.recognition.whisper.search import Search
from voicegame.recognition.whisper.transcripts import Transcriber
from voicegame.recognition.whisper.vocabulary import Vocabulary

_GRAPHS_KEPT = 8


def example_sentences(locale: Locale) -> list[str]:
    """What children say, and what is said around them."""
    return [text for kind in (*INTENTS, "answer", "chatter") for text in locale.examples(kind)]


class Language:
    def __init__(self, model: Model, locale: Locale, sentences: Iterable[str]) -> None:
        """The sentences are those that its transcripts lean toward."""
        self.model, self.vocabulary = model, Vocabulary(model, locale)
        self.lone_words = lone_words(locale, self.vocabulary)
        self.transcriber = Transcriber(model.decoder, self.vocabulary, sentences)
        self.follower = Follower(model, self.vocabulary)
        self._hesitations = locale.table("whisper")["hesitations"]
        self._prior = Prior(model.decoder, model.silence, self.vocabulary)
        self._graphs: list[tuple[Grammar, Graph]] = []

    def graph_of(self, grammar: Grammar) -> Graph:
        # Not a dictionary: hashing a grammar reads every term of every template.
        graph = next((graph for known, graph in self._graphs if known == grammar), None)
        others = [entry for entry in self._graphs if entry[1] is not graph]
        graph = graph or Graph(grammar, self.vocabulary, self._prior, self._hesitations)
        self._graphs = [(grammar, graph), *others][:_GRAPHS_KEPT]
        return graph

    def search(self, grammar: Grammar, sound: Sound, seconds: float) -> Search:
        return Search(self.graph_of(grammar), self.model.decoder, self.vocabulary, sound, seconds)
