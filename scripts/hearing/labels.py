"""Which of an engine's candidates are right for a clip."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from voicegame.audio.samples import Samples
from voicegame.language.grammar import Decision, Grammar, Intent
from voicegame.language.intents import INTENTS, is_remark
from voicegame.language.matching.understanding import understand
from voicegame.recognition.candidates import Candidates
from voicegame.recognition.comparison import Collector
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.scorer import Candidate

from . import questions
from .clips import NOTHING, Clip
from .rows import Case, stage_of

Heard = tuple[Clip, Sequence[Sequence[Candidate]]]
"""A clip, and its candidates after each stage. It has no stages if the detector missed it."""


def detected(sound: Samples) -> Samples | None:
    """The part of a clip that the listener passes on."""
    collector = Collector()
    return collector.sound if hear_clip(collector, Grammar("", ()), sound).ranked else None


def labelled(heard: Iterable[Heard]) -> tuple[list[str], list[Case]]:
    """The features' names, and a case for each clip whose words are plain when typed."""
    listed = list(heard)
    names = sorted({n for _, steps in listed for step in steps for c in step for n in c.features})
    cases = (_case(clip, steps or [[]], names) for clip, steps in listed)
    return names, [case for case in cases if case]


def _case(clip: Clip, steps: Sequence[Sequence[Candidate]], names: Sequence[str]) -> Case | None:
    grammar = questions.grammar(clip.language, clip.question)
    typed, core = understand(clip.said, grammar), Candidates(grammar).core
    is_accepted = typed.decision is Decision.ACCEPT
    if not clip.meaning and not is_accepted:
        return None
    if clip.meaning == NOTHING and is_accepted and not is_remark(typed):
        return None
    row = INTENTS.get(clip.meaning)
    is_need = row is not None and row.is_urgent

    def is_right(intent: Intent) -> bool:
        if own := INTENTS.get(intent.name):
            if is_need or own.is_urgent:
                return is_need and own.is_urgent
            return intent.name == clip.meaning or (is_accepted and intent.name == typed.best.name)
        return is_accepted and not is_need and core(intent) == core(typed.best)

    stages = [stage_of(step, [is_right(c.intent) for c in step], names) for step in steps]
    may_be_ignored = clip.meaning == NOTHING or (row is not None and row.is_small_talk)
    return Case(f"{clip.kind}, {clip.language}, {clip.place}", clip.speaker, may_be_ignored, stages)
