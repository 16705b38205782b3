"""The words of a region: a small overlay on a language. It changes only what the game says."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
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

        def merged(part: str) -> dict[str, str]:
            return {usual: local for table in ours for usual, local in table.get(part, {}).items()}

        self.cards, self.letters, words = map(merged, ("cards", "letters", "words"))
        self._words = {_capital(k): _capital(v) for k, v in words.items()} | words
        longest_first = sorted(map(re.escape, self._words), key=len, reverse=True)
        # A hyphen or a dollar marks the id of a message or of a value, which must stay.
        self._pattern = re.compile(rf"(?<![\w$-])(?:{'|'.join(longest_first)})(?![\w-]| *=)")

    def reworded(self, text: str) -> str:
        if not self._words:
            return text
        return self._pattern.sub(lambda found: self._words[found[0]], text)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
