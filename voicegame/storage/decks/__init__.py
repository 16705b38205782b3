"""Deck files: the built-in ones, and those that people make in a spreadsheet."""

import csv
from functools import cache
from pathlib import Path

from voicegame.language.deck import Card, Deck, Universe
from voicegame.resources import LOCALES
from voicegame.storage.files import home


def read_deck(path: Path) -> Deck:
    universes: dict[str, list[Card]] = {}
    for row in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()):
        aliases = tuple(filter(None, row.get("aliases", "").split("|")))
        card = Card(row["card"], row.get("picture", ""), aliases)
        universes.setdefault(row["universe"], []).append(card)
    return Deck(path.stem, tuple(Universe(name, tuple(c)) for name, c in universes.items()))


@cache
def built_in_deck(language: str) -> Deck:
    return read_deck(LOCALES / language / "deck.csv")


def user_decks() -> list[Path]:
    return sorted((home() / "decks").glob("*.csv"))
