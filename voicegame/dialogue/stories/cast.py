"""Who is in a story: the six friends and the alphabet's characters, found by their names."""

from __future__ import annotations

import re
from functools import cache

from voicegame.dialogue.scene import Tile
from voicegame.dialogue.tiles import character_tile
from voicegame.language.characters import characters
from voicegame.language.locale import Locale
from voicegame.language.spoken_text import Words


@cache
def _tiles(locale: Locale) -> dict[str, Tile]:
    friends = {name: Tile(name, face) for name, face in locale.table("menu")["friends"].items()}
    cast = characters(locale).items()
    return friends | {each.name: character_tile(locale, card) for card, each in cast}


@cache
def _names(locale: Locale) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, _tiles(locale)))})\b")


def named_in(locale: Locale, text: str) -> tuple[Tile, ...]:
    return tuple(_tiles(locale)[name] for name in dict.fromkeys(_names(locale).findall(text)))


def as_words(locale: Locale, text: str) -> Words:
    """With each name respelt for the voice."""
    spoken = {each.name: each.words.spoken for each in characters(locale).values()}
    return Words(text, _names(locale).sub(lambda name: spoken.get(name[0], name[0]), text))
