"""What the game knows about a card besides its name, whichever deck it comes from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

from voicegame.decks import built_in_deck
from voicegame.language.deck import Card
from voicegame.language.locale import Locale


@dataclass(frozen=True)
class Lore:
    """A deck's own words come first; the built-in card of the same name fills in the rest."""

    about: str = ""
    sound: str = ""
    riddle: str = ""
    doing: str = ""
    recording: str = ""
    """The emoji under which a recording of its cry may be installed."""


def lore_of(locale: Locale, card: Card) -> Lore:
    known = _built_in(locale).get(card.name.casefold(), Lore())
    # With its own description it may be another thing, as a computer's mouse is.
    if card.about not in ("", known.about):
        known = Lore()
    if card.sound not in ("", known.sound):
        known = replace(known, sound=card.sound, recording="")
    return replace(known, about=card.about or known.about)


def setting_of(locale: Locale, universe: str) -> str:
    """The name of a universe's landscape and background sound, if it has them."""
    return str(locale.table("cards")["settings"].get(universe.casefold(), ""))


@cache
def _built_in(locale: Locale) -> dict[str, Lore]:
    more = locale.table("cards")["cards"]
    return {
        card.name.casefold(): Lore(
            card.about, card.sound, recording=card.picture, **more[card.name]
        )
        for card in built_in_deck(locale.code).cards
    }
