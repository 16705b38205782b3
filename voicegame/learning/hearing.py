"""What to do with a spoken answer, given what the recogniser made of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

_RUNNERS_UP = 3
_HABIT = 2


def to_confirm(
    ranked: Sequence[str], sure: bool, expected: str, heard_as: Mapping[str, int]
) -> tuple[str, ...]:
    """The letters to ask "did you say…?" about, in order. With none, the answer is right.

    `ranked` is what may have been said, the likeliest first. `heard_as` counts what the expected
    letter has been taken for, when this child said it. The counts only ever raise a question:
    they credit nothing, since the child may really have said the other letter.
    """
    best = ranked[0]
    if best == expected:
        return () if sure else (expected,)
    times = heard_as.get(best, 0)
    likely = expected in ranked[: None if times else _RUNNERS_UP] or times >= _HABIT
    return (expected, best) if likely else (best,)
