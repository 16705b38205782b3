"""The Vosk recogniser. It decodes while the child speaks, so a guess costs little."""

from __future__ import annotations

import functools
import json
import math
import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voicegame.audio.samples import SAMPLE_RATE, Samples, to_pcm
from voicegame.language.grammar import Grammar, Guess, Intent
from voicegame.language.locale import Locale
from voicegame.language.matching import remarks
from voicegame.models.vosk_folder import check_layout, open_model
from voicegame.problem import ProblemError
from voicegame.recognition.candidates import Candidates
from voicegame.recognition.decision import NOTHING, decide_in_stages
from voicegame.recognition.scorer import Candidate, Scorer
from voicegame.recognition.vosk.evidence import Alternative, add_alternatives
from voicegame.recognition.vosk.respelling import Respelling
from voicegame.recognition.vosk.vocabulary import Vocabulary

UNKNOWN = "[unk]"
SCORER = Path(__file__).with_name("scorer.npz")

_ALTERNATIVES = 12
_KEPT_GRAMMARS = 6
_FLUSH = SAMPLE_RATE
_UNKNOWN_WORD_SECONDS = 0.5
# Vosk's language model counts sentences, so these make a phrase likelier than a decoy.
_REPEATS = 3


class VoskRecogniser:
    """Listens for a grammar's words, and for decoys that absorb other speech."""

    name = "vosk"

    def __init__(self, folder: Path, locale: Locale) -> None:
        check_layout(folder, folder.name)
        try:
            self._model = open_model(folder)
        except Exception as error:  # Vosk raises no narrower class.
            raise ProblemError("engine-library", engine="Vosk", cause=str(error)) from error
        self._locale, self._scorer = locale, Scorer.load(SCORER)
        self._vocabulary = Vocabulary(self._model, folder, locale)
        self._respelling_for = functools.lru_cache(_KEPT_GRAMMARS)(self._new_respelling)
        self._decoder_for = functools.lru_cache(_KEPT_GRAMMARS)(self._new_decoder)
        self._decoder: Any = None
        self._in_stretch = False

    def start(self, grammar: Grammar, likely: Collection[Intent] = ()) -> None:
        self._end_stretch()
        self._respelling = self._respelling_for(grammar)
        self._decoder = self._decoder_for(self._respelling)
        self._grammar, self._likely = grammar, likely
        self._sound: list[Samples] = []
        remarks.prepare(grammar)
        self._alternatives = [Alternative((), 0.0)]

    def feed(self, samples: Samples) -> None:
        if not len(samples):
            return
        self._in_stretch = True
        self._sound.append(samples)
        # Vosk takes a pause for the end, long before a child has finished. Its words are kept.
        if self._decoder.AcceptWaveform(to_pcm(samples)):
            self._extend(self._decoder.Result())

    def guess(self) -> Guess:
        return (
            decide_in_stages(self.stages(), self._scorer, self._likely) if self._sound else NOTHING
        )

    def stages(self) -> Iterator[list[Candidate]]:
        """The candidates from the grammar's words, and then from a free transcript too."""
        self._end_stretch()
        found, sound = Candidates(self._grammar), np.concatenate(self._sound)
        shared = {"sound: seconds": math.log(len(sound) / SAMPLE_RATE)}
        add_alternatives(found, self._alternatives, self._respelling)
        yield found.listed(shared)
        if self._grammar.topics and len(sound) <= remarks.LONGEST_SECONDS * SAMPLE_RATE:
            # Remarks have too many wordings for a grammar, and would crowd out its own phrases.
            found.add_transcripts([(self.transcribe(sound, self._locale.code), 1)])
            yield found.listed(shared | {"transcript: ran": 1})

    def transcribe(self, samples: Samples, language: str) -> str:
        decoder = vosk.KaldiRecognizer(self._model, SAMPLE_RATE)
        # A final result weighs every rival, which can take seconds. Silence flushes the last word.
        decoder.AcceptWaveform(to_pcm(np.pad(samples, (0, _FLUSH))))
        return str(json.loads(decoder.PartialResult())["partial"])

    def unknown(self, grammar: Grammar) -> list[str]:
        """None of a passage: its word must not be given away, and a misreading may be rude."""
        return [] if grammar.passages else self._respelling_for(grammar).unknown

    def _end_stretch(self) -> None:
        """Vosk gives alternatives only once it has finished. Later sound starts a new stretch."""
        if self._in_stretch:
            self._in_stretch = False
            self._extend(self._decoder.FinalResult())

    def _extend(self, result: str) -> None:
        stretch = list(self._read(result)) or [Alternative((), 0.0)]
        joined = (
            Alternative(before.words + after.words, before.score + after.score)
            for before in self._alternatives
            for after in stretch
        )
        self._alternatives = sorted(joined, key=lambda a: -a.score)[:_ALTERNATIVES]

    def _read(self, result: str) -> Iterator[Alternative]:
        for alternative in json.loads(_with_decimal_points(result)).get("alternatives", ()):
            words: list[str] = []
            for timed in alternative.get("result", ()):
                if timed["word"] == UNKNOWN:
                    # One [unk] can cover a whole sentence of chatter.
                    seconds = timed["end"] - timed["start"]
                    words += [UNKNOWN] * max(1, round(seconds / _UNKNOWN_WORD_SECONDS))
                else:
                    words.append(timed["word"])
            yield Alternative(tuple(words), alternative["confidence"])

    def _new_respelling(self, grammar: Grammar) -> Respelling:
        return Respelling(grammar, self._vocabulary, self._locale)

    def _new_decoder(self, respelling: Respelling) -> Any:
        """Changing a decoder's grammar can kill the process, and so can an empty grammar."""
        sentences = Counter(dict.fromkeys(respelling.samples, _REPEATS))
        sentences.update((word,) for word in respelling.decoys)
        sentences[UNKNOWN,] = _REPEATS
        texts = [" ".join(sentence) for sentence in sentences.elements()]
        decoder = vosk.KaldiRecognizer(
            self._model, SAMPLE_RATE, json.dumps(texts, ensure_ascii=False)
        )
        decoder.SetMaxAlternatives(_ALTERNATIVES)
        decoder.SetWords(True)
        return decoder


def _with_decimal_points(result: str) -> str:
    """Under a French LC_NUMERIC, Vosk writes its numbers with a comma."""
    return re.sub(r"(?<=\d),(?=\d)", ".", result)
