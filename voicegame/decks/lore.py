"""What the game knows about a card besides its name, whichever deck it comes from."""

from __future__ import annotations

import csv
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from voicegame.decks import built_in_deck, in_region, whole_deck
from voicegame.games.universes import QUICK_CARDS
from voicegame.language.deck import Card, Universe
from voicegame.language.locale import Locale

EMBLEMS = {
    "farm": "🏡",
    "sea": "🌊",
    "jungle": "🌴",
    "sky": "🌙",
    "market": "🧺",
    "music": "🎵",
    "forest": "🌲",
    "town": "🏙️",
    "toys": "🎁",
    "castle": "🏰",
}
"""The picture of each setting."""


@dataclass(frozen=True)
class Lore:
    """A deck's own words come first; the built-in card of the same name fills in the rest."""

    about: str = ""
    sound: str = ""
    riddles: tuple[str, ...] = ()
    doing: str = ""
    id: str = ""
    """The emoji of the built-in card, which is the same in every language."""
    recording: str = ""
    """The emoji under which a recording of its cry may be installed."""


def lore_of(locale: Locale, card: Card) -> Lore:
    known = _built_in(locale).get(card.name.casefold(), Lore())
    # With its own description it may be another thing, as a computer's mouse is.
    if card.about not in ("", known.about):
        return Lore(card.about, card.sound)
    if card.sound not in ("", known.sound):
        known = replace(known, sound=card.sound, recording="")
    return replace(known, about=locale.reworded(known.about))


def setting_of(locale: Locale, universe: str) -> str:
    """The name of a universe's landscape and background sound, if it has them."""
    return str(locale.table("cards")["settings"].get(universe.casefold(), ""))


def known_cards(locale: Locale, met: Mapping[str, int]) -> list[Universe]:
    """The open universes, cut to the cards met. `met` counts those by setting.

    The first five are open to everyone, with the cards of the quick game.
    """
    first = {universe.name: QUICK_CARDS for universe in built_in_deck(locale.code).universes}
    counts = (
        (each, max(met.get(setting_of(locale, each.name), 0), first.get(each.name, 0)))
        for each in in_region(whole_deck(locale.code), locale).universes
    )
    return [replace(each, cards=each.cards[:count]) for each, count in counts if count]


@cache
def _built_in(locale: Locale) -> dict[str, Lore]:
    """Under the names of every region, since a game may have been saved in another."""
    _, *rows = csv.reader(locale.file("riddles.csv").read_text("utf-8").splitlines())
    riddles = {name: tuple(map(locale.reworded, three)) for name, *three in rows}
    doings = locale.table("cards")["doings"]
    lore = {
        card.name: Lore(
            card.about,
            card.sound,
            riddles[card.name],
            locale.reworded(doings[card.name]),
            card.picture,
            card.picture,
        )
        for card in whole_deck(locale.code).cards
    }
    for region in locale.table("regions").values():
        lore |= {local: lore[name] for name, local in region.get("cards", {}).items()}
    return {name.casefold(): each for name, each in lore.items()}
