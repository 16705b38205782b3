"""The words of a region: a small overlay on a language. It changes only what the game says."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

REGIONS = {"france": "FR", "quebec": "CA", "britain": "GB", "america": "US"}
"""What an adult can choose, and the country that each stands for."""
_NO_COUNTRY = ("ZZ", "001")
"""What Babel gives for zones such as UTC."""


def local_country() -> str:
    """The time zone tells it, since many computers keep an American language setting."""
    from babel.core import get_global
    from babel.localtime import LOCALTZ

    zone = get_global("zone_aliases").get(str(LOCALTZ), str(LOCALTZ))
    country = get_global("zone_territories").get(zone, "")
    return "" if country in _NO_COUNTRY else str(country)


def country_of(region: str | None) -> str:
    """That of the chosen region, or else the computer's. It is empty if neither is known."""
    return REGIONS.get(region or "") or local_country()


class Overlay:
    """The tables of regions.toml that name one country."""

    def __init__(self, tables: Iterable[Mapping[str, Any]], country: str) -> None:
        ours = [table for table in tables if country in table["countries"]]

        def merged(part: str) -> dict[str, Any]:
            return {usual: local for table in ours for usual, local in table.get(part, {}).items()}

        self.cards: dict[str, str] = merged("cards")
        self.letters: dict[str, str] = merged("letters")
        self.practice: dict[str, dict[str, str]] = merged("practice")
        self.reworded = _swapping(merged("words"))
        self.retold = _swapping(merged("story"))


def _swapping(phrases: Mapping[str, str]) -> Callable[[str], str]:
    swaps = {_capital(usual): _capital(local) for usual, local in phrases.items()} | dict(phrases)
    longest_first = sorted(map(re.escape, swaps), key=len, reverse=True)
    # A hyphen or a dollar marks the id of a message or of a value, which must stay.
    pattern = re.compile(rf"(?<![\w$-])(?:{'|'.join(longest_first)})(?![\w-]| *=)")
    return partial(pattern.sub, lambda found: swaps[found[0]]) if swaps else str


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
