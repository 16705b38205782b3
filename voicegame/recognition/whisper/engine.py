"""The recogniser: it buffers an utterance, and judges it against the grammar when asked."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from pathlib import Path

import numpy as np

from voicegame.audio.clips import read_clip
from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.locale import Locale, load_locale
from voicegame.language.matching.phrasebook import distinct_slots
from voicegame.models.whisper_layout import TOKENIZER
from voicegame.recognition.whisper.graph import Graph
from voicegame.recognition.whisper.judge import Judge
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.prior import Prior
from voicegame.recognition.whisper.search import Search
from voicegame.recognition.whisper.vocabulary import Vocabulary, words

_GRAPHS_KEPT = 8
_CUE = "cue.flac"


class WhisperRecogniser:
    """Follows the language of each grammar that it is given."""

    name = "whisper"

    def __init__(self, folder: Path, locale: Locale) -> None:
        self._folder = folder
        self._model = Model(folder)
        self._speak(locale)
        self.start(Grammar(locale.code, ()))

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        if grammar.language != self._locale.code:
            self._speak(load_locale(grammar.language))
        self._graph = self._graph_of(grammar)
        self._judge = Judge(grammar, likely, self._vocabulary)
        self._pieces: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)

    def guess(self) -> Guess:
        if not any(piece.any() for piece in self._pieces):
            return Guess(Decision.REJECT)
        speech = np.concatenate(self._pieces)
        model, seconds = self._model, len(speech) / SAMPLE_RATE
        search = partial(Search, self._graph, model.decoder, self._vocabulary)

        def second_look() -> Search:
            """Known words first help with a strong accent, but blur where an utterance ends."""
            cue = self._vocabulary.encode(self._locale.table("whisper")["cue"])
            return search(model.hear(self._cue, speech), seconds, cue)

        return self._judge.guess(search(model.hear(speech), seconds), second_look)

    def unknown(self, grammar: Grammar) -> list[str]:
        """Whisper can spell anything but a name without a letter or a digit."""
        terms = (term for slot in distinct_slots(grammar) for term in slot.terms)
        silent = (t for t in terms if not any(map(words, (*t.forms, *t.spellings))))
        return list(dict.fromkeys(term.forms[0] for term in silent))

    def _speak(self, locale: Locale) -> None:
        decoder = self._model.decoder
        self._locale = locale
        self._hesitations = locale.table("whisper")["hesitations"]
        self._cue = read_clip(locale.folder / _CUE)
        silence = self._model.hear(np.zeros(SAMPLE_RATE, np.float32))
        self._vocabulary = Vocabulary(self._folder / TOKENIZER, decoder, silence, locale)
        self._prior = Prior(decoder, silence, self._vocabulary)
        self._graphs: list[tuple[Grammar, Graph]] = []

    def _graph_of(self, grammar: Grammar) -> Graph:
        # Not a dictionary: hashing a grammar reads every term of every template.
        graph = next((graph for known, graph in self._graphs if known == grammar), None)
        others = [entry for entry in self._graphs if entry[1] is not graph]
        graph = graph or Graph(grammar, self._vocabulary, self._prior, self._hesitations)
        self._graphs = [(grammar, graph), *others][:_GRAPHS_KEPT]
        return graph
