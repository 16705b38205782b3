"""How well a voice speaks, by the recogniser's ear, which stands in for a child's."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Levenshtein

from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE, Samples, resample, silence
from voicegame.language.letters import alphabet, letter_grammar, letter_name
from voicegame.language.locale import Locale
from voicegame.language.matching.normalising import split_words
from voicegame.language.matching.phonetics import sound_of
from voicegame.problem import Note
from voicegame.recognition.recogniser import Recogniser
from voicegame.synthesis.voice import Voice, sentences

CLEAR = 0.8
"""The share of words heard right from which a voice is called clear."""

_SAID_IN_GAMES = ("universes-", "memory-", "battle-", "alphabet-", "zassiette-")
_PLAIN_SENTENCE = re.compile(r"(?:[^\W\d]+[ ,'-]+){5,12}[^\W\d]+ ?[.!?]")


@dataclass(frozen=True)
class EarScore:
    """What the recogniser made of a voice."""

    words_right: float
    letters: int
    misheard_letters: tuple[str, ...]

    @property
    def note(self) -> Note:
        return Note(
            "voice-by-ear" if self.words_right >= CLEAR else "voice-by-ear-unclear",
            percent=round(100 * self.words_right),
            right=self.letters - len(self.misheard_letters),
            letters=self.letters,
        )


def check_by_ear(locale: Locale, voice: Voice, recogniser: Recogniser, count: int = 8) -> EarScore:
    """Have some of the game's sentences transcribed freely, and each letter picked among all."""

    def is_heard(letter: str) -> bool:
        recogniser.start(letter_grammar(locale))
        recogniser.feed(_as_heard(voice.render(f"{letter_name(locale, letter).spoken}.")))
        return [intent.get("letter") for intent in recogniser.guess().ranked[:1]] == [letter]

    misheard = tuple(letter for letter in alphabet(locale) if not is_heard(letter))
    return EarScore(words_by_ear(locale, voice, recogniser, count), len(alphabet(locale)), misheard)


def words_by_ear(
    locale: Locale, voice: Voice, recogniser: Recogniser, count: int, friend: int = 0
) -> float:
    """One less the word error rate. Another spelling of the same sounds is no error."""

    def sounds(text: str) -> list[str]:
        return [sound_of((word,), locale) for word in split_words(text, locale)]

    words = errors = 0
    for text in sample_sentences(locale, count):
        heard = recogniser.transcribe(_as_heard(voice.render(text, friend=friend)), locale.code)
        words += len(sounds(text))
        errors += Levenshtein.distance(sounds(text), sounds(heard))
    return max(0.0, 1 - errors / words)


def sample_sentences(locale: Locale, count: int) -> list[str]:
    """Sentences of middling length from all over the games, the same ones every time."""
    found = [
        sentence
        for name, source in locale.messages.sources.items()
        if name.startswith(_SAID_IN_GAMES) and "$" not in source
        for sentence in sentences(locale.text(name))
        if _PLAIN_SENTENCE.fullmatch(sentence)
    ]
    return found[:: max(1, len(found) // count)][:count]


def _as_heard(speech: Samples) -> Samples:
    margin = silence(0.25)
    return resample(np.concatenate([margin, speech, margin]), PLAY_RATE, SAMPLE_RATE)
