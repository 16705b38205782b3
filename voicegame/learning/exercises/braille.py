"""A letter in braille: from the numbers of its dots, or under the finger of a braille reader."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from voicegame.language.braille import dots, letter_cell
from voicegame.learning.tasks import Activity, Cue, Kit, Secret, Task, about
from voicegame.storage.progress import Exercise


class Braille(Activity):
    exercise = Exercise.BRAILLE
    is_usual = False

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        values, cell = about(kit.locale, item), letter_cell(item)
        values |= {"count": len(dots(cell)), "dots": kit.locale.join(dots(cell))}
        cues = (Cue(kit.locale.words("letters-tile-braille", 0, **values).written, cell),)
        task = Task(self.exercise, item, "braille", values, cues=cues, letters=item)
        if kit.medium.is_braille:
            shown = kit.showing(item.lower(), **values)
            task = replace(task, wording="braille-feel", secrets=(Secret.IT,), **shown)
        yield replace(task, teach="braille", told=True)
        yield task


ACTIVITY = Braille()
