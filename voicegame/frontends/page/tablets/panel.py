"""The adult's panel on the computer's own page: who has joined, and a code for who has not."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

import segno

from voicegame.frontends.page.drawing import Json
from voicegame.frontends.page.tablets.admission import Device
from voicegame.frontends.page.tablets.listening import Listening
from voicegame.frontends.page.tablets.view import TABLE
from voicegame.language.locale import Locale


def draw_panel(
    locale: Locale,
    listening: Listening,
    names: Mapping[str, str],
    devices: Mapping[str, Device],
    codes: Mapping[str, str],
) -> Json:
    """`names` are those of the places to list, in order."""
    site, trouble = listening.site, listening.trouble

    def draw_place(place: str) -> Json:
        device, code = devices.get(place), codes.get(place, "") if site else ""
        return {
            "place": place,
            "name": names[place],
            "isChild": place != TABLE,
            "state": _state(device),
            "from": device.address if device else "",
            "code": code,
            "squares": _squares(f"http://{site.host}/#{code}") if site and code else [],
        }

    return {
        "places": [draw_place(place) for place in names],
        "host": site.host if site else "",
        "networks": listening.addresses,
        "trouble": locale.text(trouble.message, **trouble.values) if trouble else "",
    }


def _state(device: Device | None) -> str:
    if device is None:
        return "free"
    if device.channel is None:
        return "away"
    return {None: "joining", False: "here", True: "earphones"}[device.earphones]


@lru_cache(maxsize=32)
def _squares(link: str) -> list[str]:
    """A QR code with its margin, as rows of 0 and 1."""
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix_iter()]
