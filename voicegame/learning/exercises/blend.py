"""Blending: "la, pin", then "mmm, oon", then "sss, u, nnn", then "c, a, t". What word?"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from voicegame.language.spoken_text import Words
from voicegame.language.words import Sound, Word, is_vowel, said_alone
from voicegame.learning.tasks import (
    FOILS,
    Activity,
    Kit,
    Secret,
    Task,
    in_parts,
)
from voicegame.storage.progress import Exercise

_MOST_PARTS = 3


class Blend(Activity):
    exercise = Exercise.BLEND

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        alone = kit.material.lone_sounds
        parts = {word: _parts(word, item, alone) for word in kit.material.listed}
        for word in kit.some([word for word in parts if 1 < len(parts[word]) <= _MOST_PARTS]):
            yield self._task(item, word, parts[word], kit)

    def _task(self, step: str, word: Word, parts: list[Words], kit: Kit) -> Task:
        # One foil starts alike, so that the first part alone does not give the answer.
        alike = kit.others(word, lambda other: other.phones[0] == word.phones[0], 1)
        rest = kit.others(word, lambda other: other.phones[0] != word.phones[0])
        return Task(
            self.exercise,
            word.text,
            "blend",
            step=step,
            word=word,
            cues=(kit.listen(),) * len(parts),
            unwritten=("parts",),
            secrets=(Secret.IT,),
            teach=f"blend-{step}",
            # Syllables that are said back are the word itself.
            halfway=() if step == "syllables" else (" ".join(part.written for part in parts),),
            near_misses=kit.near_misses(word),
            **kit.offering(word, (alike + rest)[:FOILS], parts=in_parts(parts)),
        )

    def probes(self, kit: Kit) -> Iterable[Task]:
        return [next(self.tasks(step, kit)) for step in ("syllables", "stops")]


def _parts(word: Word, step: str, alone: Mapping[str, Sound]) -> list[Words]:
    """None, for a word that does not suit the step. `alone` has the sounds that are taught."""
    if step == "syllables":
        return [syllable.words for syllable in word.syllables]
    first, *rest = word.phones
    if len(word.syllables) > 1 or first not in alone:
        return []
    # A first sound that can be held is far easier to join to the next.
    if alone[first].is_held == (step == "stops"):
        return []
    if is_vowel(first) or not rest or not is_vowel(rest[0]):
        return []
    if step == "onset":
        written = re.sub(r"^.[^aeiouyàâéèêîôœû]*", "", word.text.lower())
        return [alone[first].words, said_alone(written, tuple(rest))]
    return (
        [alone[phone].words for phone in word.phones]
        if len(rest) > 1 and alone.keys() >= set(rest)
        else []
    )


ACTIVITY = Blend()
