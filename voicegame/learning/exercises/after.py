"""The letter that comes after another, at first with a run-up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from voicegame.language.grammar import Term
from voicegame.language.letters import letter_name, spelling
from voicegame.learning.knowledge import KNOWN, SETTLED
from voicegame.learning.tasks import (
    Activity,
    Kit,
    Secret,
    Task,
    about,
    beginnings,
    endings,
    letter_cues,
)
from voicegame.storage.progress import Exercise

_RUN_UP = 3


class After(Activity):
    exercise = Exercise.AFTER

    def tasks(self, item: str, kit: Kit) -> Iterator[Task]:
        before = kit.material.alphabet.partition(item)[0]
        if len(before) > 1 and kit.level(item) < KNOWN:
            # A run-up carries a child who only knows the alphabet as a song.
            level = 1 if kit.material.first_words(item) else 0
            yield self._task(item, "run-up", before[-_RUN_UP:], level, kit)
        if before:
            yield self._task(item, "after", before[-1], SETTLED, kit)

    def _task(self, letter: str, wording: str, named: str, level: int, kit: Kit) -> Task:
        order, values = kit.material.alphabet, about(kit.locale, letter)
        values |= {
            "given": spelling(kit.locale, named),
            "previous": letter_name(kit.locale, named[-1]),
        }
        return Task(
            self.exercise,
            letter,
            wording,
            values,
            level=level,
            cues=letter_cues(named),
            letters=letter,
            named=named,
            secrets=(Secret.ALPHABET,),
            lead_ins=tuple(dict.fromkeys((*endings(named), " ".join(order.partition(letter)[0])))),
            run_ons=_singing_on(order, named),
        )


@cache
def _singing_on(order: str, named: str) -> tuple[Term, ...]:
    """ "L, M, N, O" counts as L."""
    starts = ((place, letter) for place, letter in enumerate(order[:-1]) if letter not in named)
    return tuple(Term(letter, beginnings(order[place:])) for place, letter in starts)


ACTIVITY = After()
