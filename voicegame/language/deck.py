"""A deck of named cards, grouped in universes. A name is also an id, unique in its deck."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Card:
    """A name with its article, an emoji, and the other names that children give it."""

    name: str
    picture: str = ""
    aliases: tuple[str, ...] = ()
    about: str = ""
    """A description, for someone who has never seen it."""
    sound: str = ""
    """Its cry, as words for the voice to act."""
    sound_file: str = ""
    image_file: str = ""
    """Whole paths, of files that were in the deck's folder when it was read."""


@dataclass(frozen=True)
class Universe:
    """A family of cards to be collected."""

    name: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Deck:
    """Universes in the order of their file."""

    name: str
    universes: tuple[Universe, ...]

    @property
    def cards(self) -> Iterator[Card]:
        return (card for universe in self.universes for card in universe.cards)
