"""The recogniser: it buffers an utterance, and hears it in stages until the decision is settled."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

import numpy as np

from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Grammar, Guess, Intent
from voicegame.language.locale import Locale, load_locale
from voicegame.language.matching import remarks
from voicegame.language.matching.phrasebook import distinct_slots
from voicegame.recognition.decision import NOTHING, decide_in_stages
from voicegame.recognition.scorer import Scorer
from voicegame.recognition.whisper.evidence import candidates
from voicegame.recognition.whisper.following import follow, without_sentences
from voicegame.recognition.whisper.hearing import stages
from voicegame.recognition.whisper.language import Language, example_sentences
from voicegame.recognition.whisper.model import Model
from voicegame.recognition.whisper.vocabulary import words

SCORER = Path(__file__).with_name("scorer.npz")


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> tuple[Model, dict[str, Language]]:
    """Every recogniser shares these, so that a change of language loads nothing twice."""
    return Model(folder), {}


class WhisperRecogniser:
    """Follows the language of each grammar that it is given."""

    name = "whisper"

    def __init__(self, folder: Path, locale: Locale) -> None:
        self._model, self._languages = _loaded(folder)
        self._scorer = Scorer.load(SCORER)
        self.start(Grammar(locale.code, ()))

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        grammar = without_sentences(grammar)
        self._grammar, self._likely = grammar, likely
        self._pieces: list[Samples] = []
        self._language = self._language_of(grammar.language)
        self._language.prepare(grammar)
        self._language.transcriber.prepare(grammar.topics)
        remarks.prepare(grammar)

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)

    def guess(self) -> Guess:
        if not any(piece.any() for piece in self._pieces):
            return NOTHING
        speech = np.concatenate(self._pieces)
        if passages := self._grammar.passages:
            return follow(self._language, passages, speech, lambda: self._decide(speech))
        return self._decide(speech)

    def _decide(self, speech: Samples) -> Guess:
        heard = stages(self._language, self._grammar, speech)
        found = (candidates(evidence, self._grammar) for evidence in heard)
        return decide_in_stages(found, self._scorer, self._likely)

    def transcribe(self, samples: Samples, language: str) -> str:
        """To judge a voice by, so it is heard with no adaptation."""
        spoken, seconds = self._language_of(language), len(samples) / SAMPLE_RATE
        sound = self._model.decoder.attend_to(self._model.plain_encoder.encode(samples))
        search = spoken.search(Grammar(language, ()), sound, seconds)
        search.whole_phrases()
        return spoken.vocabulary.decode(search.transcript()[0])

    def unknown(self, grammar: Grammar) -> list[str]:
        """Whisper can spell anything but a name without a letter or a digit."""
        terms = (term for slot in distinct_slots(grammar) for term in slot.terms)
        silent = (t for t in terms if not any(map(words, (*t.forms, *t.spellings))))
        return list(dict.fromkeys(term.forms[0] for term in silent))

    def _language_of(self, code: str) -> Language:
        if code not in self._languages:
            locale = load_locale(code)
            self._languages[code] = Language(self._model, locale, example_sentences(locale))
        return self._languages[code]
