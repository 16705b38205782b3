"""Hears a part of the corpus with Whisper, through every stage, and makes rows of what it found."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Iterator
from pathlib import Path

from voicegame.audio.clips import read_clip
from voicegame.language.locale import load_locale
from voicegame.recognition.scorer import Scorer
from voicegame.recognition.whisper.evidence import Evidence, candidates
from voicegame.recognition.whisper.hearing import stages
from voicegame.recognition.whisper.language import Language, example_sentences
from voicegame.recognition.whisper.model import Model

from . import clips, labels, questions

_BEYOND_DOUBT, _ROUNDS = 0.98, 6


def hear(folder: Path, code: str, model: Model, scorer: Scorer) -> None:
    """The slow half. It keeps the evidence, so that features can change with no second hearing.

    It goes on from where it was stopped. The scorer of the last fitting spares the later stages
    where it has next to no doubt.
    """
    listed = [clip for clip in clips.read(folder) if clip.language == code]
    said = {text for clip in listed for text in (clip.said, *clip.said.split(", "))}
    # It must not have read the sentences that it is to hear.
    sentences = (text for text in example_sentences(load_locale(code)) if text not in said)
    language = Language(model, load_locale(code), sentences)

    def order(clip: clips.Clip) -> tuple[object, ...]:
        """In rounds, each a fair sample. Within one, a question is only got ready once."""
        return zlib.crc32(clip.file.encode()) % _ROUNDS, clip.question

    with (folder / f"heard-{code}.pickle").open("ab") as file:
        done = {clip for clip, _ in kept(folder)}
        for clip in sorted(set(listed) - done, key=order):
            steps = []
            if (speech := labels.detected(read_clip(folder / clip.file))) is not None:
                grammar = questions.grammar(clip.language, clip.question)
                for evidence in stages(language, grammar, speech):
                    steps.append(evidence)
                    chances = scorer.probabilities(candidates(evidence, grammar))
                    if max(chances, default=0) > _BEYOND_DOUBT:
                        break
            file.write(pickle.dumps((clip, steps)))
            file.flush()


def kept(folder: Path) -> Iterator[tuple[clips.Clip, list[Evidence]]]:
    for path in sorted(folder.glob("heard-*.pickle")):
        with path.open("rb") as file:
            while file.peek(1):
                yield pickle.load(file)


def heard(folder: Path) -> Iterator[labels.Heard]:
    for clip, steps in kept(folder):
        grammar = questions.grammar(clip.language, clip.question)
        yield clip, [candidates(evidence, grammar) for evidence in steps]
