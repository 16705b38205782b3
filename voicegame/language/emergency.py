"""The emergency number of the place where the computer is."""

from __future__ import annotations

from voicegame.language.locale import Locale


def emergency_number(locale: Locale) -> tuple[str, str] | None:
    """As it is written and as it is said. None where the game does not know it.

    The time zone tells the country, since many computers keep an American language setting.
    """
    # Imported here, as it would delay the greeting.
    from babel.core import get_global
    from babel.localtime import LOCALTZ

    country = get_global("zone_territories").get(str(LOCALTZ))
    for number, entry in locale.table("emergency").items():
        if country in entry["countries"]:
            return number, entry["spoken"]
    return None
