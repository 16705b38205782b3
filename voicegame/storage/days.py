"""The days of a child's answers, put right where the computer's clock was wrong."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

_EARLIEST = date(2025, 1, 1)
"""The game did not exist before. A clock with a flat battery starts years earlier."""
_RUNS_COMPARED = 100


def believable_days(days: Sequence[date], today: date) -> list[date]:
    """Answers are stored as they are given, so their days cannot go back or lie in the future.

    Most of the days are trusted. Each of the others takes the trusted day before it, and so adds
    no day of practice.
    """
    runs = [(day, len(list(same))) for day, same in groupby(days)]
    if not runs:
        return []
    latest = today + timedelta(1) if today >= _EARLIEST else date.max
    possible = [place for place, (day, _) in enumerate(runs) if _EARLIEST <= day <= latest]
    if not possible:
        return [today] * len(days) if min(days) > today + timedelta(365) else list(days)
    trusted = [possible[each] for each in _longest_in_order([runs[p][0] for p in possible])]
    day, kept, believed = runs[trusted[0]][0], set(trusted), list[date]()
    for place, (written, answers) in enumerate(runs):
        day = written if place in kept else day
        believed += [day] * answers
    return believed


def _longest_in_order(days: Sequence[date]) -> list[int]:
    """The places of the longest run that never goes back. Of equals, the one over fewest days."""
    if list(days) == sorted(days):
        return list(range(len(days)))
    # For the best run that ends at each place: its length, its first day and its previous place.
    best: list[tuple[int, date, int]] = []
    for place, day in enumerate(days):
        earlier = (p for p in range(max(place - _RUNS_COMPARED, 0), place) if days[p] <= day)
        best.append(max(((best[p][0] + 1, best[p][1], p) for p in earlier), default=(1, day, -1)))
    places = [max(range(len(days)), key=lambda p: (best[p][0], best[p][1] - days[p], p))]
    while (previous := best[places[-1]][2]) >= 0:
        places.append(previous)
    return places[::-1]
