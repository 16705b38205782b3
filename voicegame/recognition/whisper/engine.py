"""The recogniser: it buffers an utterance, and judges it against the grammar when asked."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np

from voicegame.audio.clips import read_clip
from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.language.locale import Locale, load_locale
from voicegame.language.matching.phrasebook import distinct_slots
from voicegame.recognition.whisper.asides import Asides
from voicegame.recognition.whisper.graph import Graph
from voicegame.recognition.whisper.judge import Hearings, Judge
from voicegame.recognition.whisper.lone_words import lone_words
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.prior import Prior
from voicegame.recognition.whisper.search import Reading, Search
from voicegame.recognition.whisper.vocabulary import Vocabulary, words

_GRAPHS_KEPT = 8
_CUE = "cue.flac"


class _Language:
    """What is worked out once for a language, and the graphs of its latest grammars."""

    def __init__(self, model: Model, locale: Locale) -> None:
        self.vocabulary = Vocabulary(model, locale)
        self.lone_words = lone_words(locale, model.encoder, self.vocabulary)
        self.asides = Asides(locale, model, self.vocabulary)
        self.cue = read_clip(locale.file(_CUE))
        self.cue_tokens = self.vocabulary.encode(locale.table("whisper")["cue"])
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


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> tuple[Model, dict[str, _Language]]:
    """Every recogniser shares these, so that a change of language loads nothing twice."""
    return Model(folder), {}


class WhisperRecogniser:
    """Follows the language of each grammar that it is given."""

    name = "whisper"

    def __init__(self, folder: Path, locale: Locale) -> None:
        self._model, self._languages = _loaded(folder)
        self.start(Grammar(locale.code, ()))

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        self._language = self._language_of(grammar.language)
        self._graph = self._language.graph_of(grammar)
        self._judge = Judge(grammar, likely, self._language.vocabulary)
        self._pieces: list[Samples] = []
        self._language.asides.prepare(grammar)

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)

    def guess(self) -> Guess:
        if not any(piece.any() for piece in self._pieces):
            return Guess(Decision.REJECT)
        speech = np.concatenate(self._pieces)
        model, language, seconds = self._model, self._language, len(speech) / SAMPLE_RATE
        search = partial(Search, self._graph, model.decoder, language.vocabulary)

        def after_cue() -> Search:
            """Known words first help with a strong accent, but blur where an utterance ends."""
            return search(model.hear(language.cue, speech), seconds, language.cue_tokens)

        encoded = model.encoder.encode(speech)
        sound, grammar = model.decoder.attend_to(encoded), self._judge.grammar
        first = search(sound, seconds)
        readings: Sequence[Reading] = first.whole_phrases()
        for kind in language.lone_words:
            readings = kind.reweighed(grammar, speech, encoded, readings)
        lower = cache(lambda: model.hear_lower(speech))
        aside = partial(language.asides.hear, grammar, seconds, sound, lower)
        again = Hearings(lambda: search(lower(), seconds), after_cue, aside)
        return self._judge.guess(readings, first, again)

    def transcribe(self, samples: Samples, language: str) -> str:
        spoken = self._language_of(language)
        nothing, sound = spoken.graph_of(Grammar(language, ())), self._model.hear(samples)
        seconds = len(samples) / SAMPLE_RATE
        search = Search(nothing, self._model.decoder, spoken.vocabulary, sound, seconds)
        search.whole_phrases()
        return spoken.vocabulary.decode(search.transcript()[0])

    def unknown(self, grammar: Grammar) -> list[str]:
        """Whisper can spell anything but a name without a letter or a digit."""
        terms = (term for slot in distinct_slots(grammar) for term in slot.terms)
        silent = (t for t in terms if not any(map(words, (*t.forms, *t.spellings))))
        return list(dict.fromkeys(term.forms[0] for term in silent))

    def _language_of(self, code: str) -> _Language:
        if code not in self._languages:
            self._languages[code] = _Language(self._model, load_locale(code))
        return self._languages[code]
