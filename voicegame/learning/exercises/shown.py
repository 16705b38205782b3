""" "What is this letter called?": capitals, then lower case."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from voicegame.learning.tasks import Activity, Cue, Kit, Secret, Task, about
from voicegame.storage.progress import Exercise


class Shown(Activity):
    exercise = Exercise.SHOWN
    is_usual = False

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        capital = self._task(item, kit)
        yield replace(capital, teach="shown", told=True)
        yield capital
        yield self._task(item.lower(), kit)

    def probes(self, kit: Kit) -> Iterable[Task]:
        order = kit.material.alphabet
        return [self._task(x, kit) for x in (order[0], order[12].lower(), order[-2].lower())]

    def _task(self, letter: str, kit: Kit) -> Task:
        return Task(
            self.exercise,
            letter.upper(),
            "shown" if letter.isupper() else "shown-small",
            about(kit.locale, letter.upper()),
            level=int(letter.islower()),
            cues=(Cue(kit.locale.text("letters-tile-shown"), letter),),
            printed=letter,
            secrets=(Secret.IT,),
            needs_sight=True,
            letters=letter.upper(),
            # In the other case, so that the letter cannot be matched by its shape alone.
            small_letters=letter.isupper(),
        )


ACTIVITY = Shown()
