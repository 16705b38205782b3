"""The stages in which one utterance is heard. Each adds to the evidence, and takes time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from voicegame.audio.distance import sharpness
from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Grammar
from voicegame.recognition.whisper.evidence import Evidence
from voicegame.recognition.whisper.language import Language


def stages(language: Language, grammar: Grammar, speech: Samples) -> Iterator[Evidence]:
    """First the question's own phrases, which settle most utterances.

    Then free words, which are read as typed text is. They bring in remarks and other wordings.
    """
    seconds, encoded = len(speech) / SAMPLE_RATE, language.model.encoder.encode(speech)
    sound = language.model.decoder.attend_to(encoded)
    search = language.search(grammar, sound, seconds)
    readings = search.whole_phrases()
    odds = (kind.odds(grammar, speech, encoded, readings) for kind in language.lone_words)
    lone = {intent: each for own in odds for intent, each in own.items()}
    evidence = Evidence(seconds, sharpness(speech), search.plainness(), readings, lone)
    yield evidence
    transcripts = language.transcriber.transcripts(sound, seconds, grammar.topics)
    yield replace(evidence, transcripts=transcripts)
