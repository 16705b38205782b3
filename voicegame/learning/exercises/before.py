"""The letter that comes just before another."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from voicegame.language.grammar import Term
from voicegame.language.letters import letter_name
from voicegame.learning.knowledge import KNOWN
from voicegame.learning.tasks import Activity, Kit, Secret, Task, about, letter_cues
from voicegame.storage.progress import Exercise


class Before(Activity):
    exercise = Exercise.BEFORE

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        if named := kit.material.alphabet.partition(item)[2][:1]:
            values = about(kit.locale, item) | {"given": letter_name(kit.locale, named)}
            yield Task(
                self.exercise,
                item,
                "before",
                values,
                level=KNOWN,
                cues=letter_cues(named),
                letters=item,
                named=named,
                secrets=(Secret.ALPHABET,),
                answer_first=True,
                lead_ins=(named,),
                run_ons=_running_up(kit.material.alphabet),
            )


@cache
def _running_up(order: str) -> tuple[Term, ...]:
    """In "K, L, M", where M was named, "K, L" counts as L."""
    return tuple(Term(second, (f"{first} {second}",)) for first, second in pairwise(order))


ACTIVITY = Before()
