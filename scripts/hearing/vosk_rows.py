"""Hears the decision's sentences with Vosk.

The published models could not be had, so these are the tiny ones that the tests train, which know
only espeak's voice in a quiet room. The published ones know every common word, so what is meant
for the game is only said if the tiny one knows its words.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from benchmarks.synthetic import speak

from voicegame.audio.samples import SAMPLE_RATE
from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import Locale
from voicegame.recognition.vosk.engine import VoskRecogniser
from voicegame.recognition.vosk.wordlist import read_words
from voicegame.recognition.whisper.vocabulary import words

from . import labels, questions
from .labelled_corpus import clip_of, fitting_lines
from .questions import NAMED
from .texts import pick

_VARIANTS = ("", "m3", "f2", "f3", "f4", "m1", "m7")
"""The models have not met the last two."""


def heard(locale: Locale, model: Path) -> Iterator[labels.Heard]:
    chance, known = np.random.default_rng(0), set(read_words(model))
    recogniser = VoskRecogniser(model, locale)

    def can_be_heard(text: str) -> bool:
        return known.issuperset(words(text.lower()))

    lines = [x for x in fitting_lines(locale, chance, can_be_heard) if x.question in NAMED]
    own = [line for line in lines if not line.meaning and can_be_heard(line.said)]
    own += [line for line in lines if line.meaning or line.kind == "letter"][::2]
    for line in sorted(own, key=lambda line: line.question):
        said = letter_name(locale, line.said).spoken if line.said in alphabet(locale) else line.said
        variant = pick(_VARIANTS, chance)
        sound = speak(locale, said, variant, int(chance.integers(125, 180)))
        sound = np.pad(sound, SAMPLE_RATE // 4)
        sound += chance.normal(0, 10 ** chance.uniform(-4.5, -2.3), len(sound))
        recogniser.start(questions.grammar(locale.code, line.question))
        recogniser.feed(sound)
        yield clip_of(locale, variant, line), list(recogniser.stages())
