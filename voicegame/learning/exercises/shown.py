""" "What is this letter called?": capitals, then lower case."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from voicegame.learning.tasks import Activity, Cue, Kit, Secret, Task, about
from voicegame.storage.progress import Exercise


class Shown(Activity):
    exercise = Exercise.SHOWN
    is_usual = False

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        for level, (wording, letter) in enumerate((("shown", item), ("shown-small", item.lower()))):
            values = about(kit.locale, item)
            cues = (Cue(kit.locale.text("letters-tile-shown"), letter),)
            yield Task(
                self.exercise,
                item,
                wording,
                values,
                level=level,
                cues=cues,
                printed=letter,
                secrets=(Secret.IT,),
                needs_sight=True,
                letters=item,
                # In the other case, so that the letter cannot be matched by its shape alone.
                small_letters=letter.isupper(),
            )

    def probes(self, kit: Kit) -> Iterable[Task]:
        order = kit.material.alphabet
        return [
            next(self.tasks(order[0], kit)),
            *(list(self.tasks(x, kit))[-1] for x in (order[12], order[-2])),
        ]


ACTIVITY = Shown()
