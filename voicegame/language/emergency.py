"""The emergency number of the place where the computer is."""

from __future__ import annotations

from voicegame.language.locale import Locale
from voicegame.language.regions import local_country


def emergency_number(locale: Locale) -> tuple[str, str] | None:
    """As it is written and as it is said. None where the game does not know it.

    The time zone comes before the chosen region, since a family keeps its words when it moves.
    """
    country = local_country() or locale.country
    for number, entry in locale.table("emergency").items():
        if country in entry["countries"]:
            return number, entry["spoken"]
    return None
