"""Deck files: the built-in ones, and those that people make in a spreadsheet."""

import re
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

from voicegame.decks.reader import read_deck_file
from voicegame.language.deck import Card, Deck
from voicegame.language.locale import Locale, languages, load_locale
from voicegame.resources import LOCALES
from voicegame.storage.files import Warn, home

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
_NO_FILE_NAME = re.compile(
    r'[\x00-\x1f<>:"/\\|?*]|^[.~]|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)


def is_file_name(name: str) -> bool:
    """Not hidden, no way out of a folder, and nothing that Windows would refuse."""
    return not _NO_FILE_NAME.search(name)


def read_deck(path: Path, language: str | None = None, warn: Warn | None = None) -> Deck:
    """The language only names the universes of a word list. `warn` hears of what is left out."""
    file = read_deck_file(path, load_locale(language or languages()[0]))
    if warn:
        for warning in file.warnings:
            warn(warning)
    return file.deck


def built_in_path(language: str) -> Path:
    return LOCALES / language / "games" / "deck.csv"


@cache
def built_in_deck(language: str) -> Deck:
    """The first five universes, which `play` deals from."""
    return read_deck(built_in_path(language), language)


@cache
def later_deck(language: str) -> Deck:
    """The five universes that open as a child plays, in that order."""
    later = read_deck(built_in_path(language).with_name("more-cards.csv"), language)
    return replace(built_in_deck(language), universes=later.universes)


@cache
def whole_deck(language: str) -> Deck:
    """All ten universes."""
    first = built_in_deck(language)
    return replace(first, universes=(*first.universes, *later_deck(language).universes))


def in_region(deck: Deck, locale: Locale) -> Deck:
    """A built-in deck under a region's names. The usual ones are still understood."""

    def renamed(card: Card) -> Card:
        name = locale.overlay.cards.get(card.name, card.name)
        others = tuple(each for each in (card.name, *card.aliases) if each != name)
        return replace(card, name=name, aliases=others)

    if not locale.overlay.cards:
        return deck
    universes = (replace(u, cards=tuple(map(renamed, u.cards))) for u in deck.universes)
    return replace(deck, universes=tuple(universes))


def deck_folder() -> Path:
    return home() / "decks"


def user_decks() -> list[Path]:
    """The decks that the menu offers, without hidden files or the locks that Excel leaves."""
    try:
        files = [path for path in deck_folder().iterdir() if path.is_file()]
    except OSError:
        return []
    decks = (p for p in files if p.suffix.lower() in SUFFIXES and not p.name.startswith((".", "~")))
    return sorted(decks, key=lambda path: path.name.casefold())


def named_decks() -> dict[str, Path]:
    """The user's decks as they are now, by a name to say: "images", then "images 2"."""
    named: dict[str, Path] = {}
    paths = user_decks()
    stems = {path.stem.casefold() for path in paths}
    for path in paths:
        used = {name.casefold() for name in named}
        numbered = (f"{path.stem} {number}" for number in count(2))
        free = (name for name in numbered if name.casefold() not in used | stems)
        named[next(free) if path.stem.casefold() in used else path.stem] = path
    return named
