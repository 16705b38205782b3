"""The stages in which one utterance is heard. Each adds to the evidence, and takes time."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from voicegame.audio.distance import sharpness
from voicegame.audio.samples import SAMPLE_RATE, Samples
from voicegame.language.grammar import Grammar
from voicegame.recognition.whisper.evidence import Evidence, unnamed
from voicegame.recognition.whisper.language import Language
from voicegame.recognition.whisper.phones import HeardPhones

_MOST_READINGS = 24


def stages(language: Language, grammar: Grammar, speech: Samples) -> Iterator[Evidence]:
    """First the question's own phrases, which settle most utterances.

    Then free words, which are read as typed text is. They bring in remarks and other wordings.
    """
    seconds, encoded = len(speech) / SAMPLE_RATE, language.model.encoder.encode(speech)
    sound = language.model.decoder.attend_to(encoded)
    search = language.search(grammar, sound, seconds)
    readings = search.whole_phrases()
    heard = language.phones.hear(encoded)
    short = language.prepare(grammar).short.best(heard)
    best = sorted(readings, key=lambda reading: -reading.fit.merit)[:_MOST_READINGS]
    texts = {text for each in best for text in (each.text, unnamed(each))}
    evidence = Evidence(
        seconds,
        sharpness(speech),
        search.plainness(),
        heard.count,
        heard.doubt,
        best,
        list(short),
        _fits(language, heard, texts) | {phrase.text: fit for phrase, fit in short.items()},
    )
    yield evidence
    transcripts = language.transcriber.transcripts(sound, seconds, grammar.topics)
    fits = _fits(language, heard, {each.text for each in transcripts})
    yield replace(evidence, transcripts=transcripts, fits={**evidence.fits, **fits})


def _fits(language: Language, heard: HeardPhones, texts: Collection[str]) -> dict[str, float]:
    return dict(zip(texts, heard.fits(list(map(language.pronouncer.of, texts))), strict=True))
