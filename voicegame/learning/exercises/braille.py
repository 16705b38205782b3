""" "In braille, which letter is dots 1 and 2?" The dots are taught first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from voicegame.learning.tasks import Activity, Cue, Kit, Task, about
from voicegame.storage.progress import Exercise

_FIRST_DECADE = ("1", "12", "14", "145", "15", "124", "1245", "125", "24", "245")
_DOTS = {
    letter: "".join(sorted(dots + lower_dots))
    for decade, lower_dots in (("ABCDEFGHIJ", ""), ("KLMNOPQRST", "3"), ("UVXYZ", "36"))
    for letter, dots in zip(decade, _FIRST_DECADE, strict=False)
} | {"W": "2456"}


def braille_cell(letter: str) -> str:
    return chr(0x2800 + sum(1 << int(dot) - 1 for dot in _DOTS[letter]))


class Braille(Activity):
    exercise = Exercise.BRAILLE
    is_usual = False

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        values = about(kit.locale, item)
        values |= {"count": len(_DOTS[item]), "dots": kit.locale.join(_DOTS[item])}
        cues = (
            Cue(kit.locale.words("letters-tile-braille", 0, **values).written, braille_cell(item)),
        )
        task = Task(self.exercise, item, "braille", values, cues=cues, letters=item)
        yield replace(task, teach="braille", told=True)
        yield task


ACTIVITY = Braille()
