"""Reciting a stretch of the alphabet, such as from A to D."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise

from voicegame.language.letters import letter_name, spelling
from voicegame.learning.knowledge import KNOWN, SETTLED
from voicegame.learning.tasks import Activity, Kit, Secret, Task, about
from voicegame.storage.progress import Exercise

_STRETCHES = {4: SETTLED, 6: KNOWN}
"""By length, the level that it takes."""
_QUARTERS = (0, 7, 13, 20, 26)


class Recite(Activity):
    exercise = Exercise.RECITE

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        order = kit.material.alphabet
        for length, level in _STRETCHES.items():
            stretches = (order[start : start + length] for start in range(len(order) - length + 1))
            if fitting := [s for s in stretches if item in s and set(s) <= set(kit.allowed)]:
                yield self._task(item, fitting[len(fitting) // 2], level, kit)

    def probes(self, kit: Kit) -> Iterable[Task]:
        quarters = (kit.material.alphabet[start:end] for start, end in pairwise(_QUARTERS))
        return [self._task(letters[1], letters, 0, kit) for letters in quarters]

    def _task(self, letter: str, letters: str, level: int, kit: Kit) -> Task:
        values = about(kit.locale, letters[0])
        values |= {
            "last": letter_name(kit.locale, letters[-1]),
            "letters": spelling(kit.locale, letters),
        }
        return Task(
            self.exercise,
            letter,
            "recite",
            values,
            level=level,
            secrets=(Secret.ALPHABET,),
            letters=letters,
            given=(0, len(letters) - 1),
        )


ACTIVITY = Recite()
