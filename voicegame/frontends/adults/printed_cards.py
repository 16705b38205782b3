"""A web page of large-print cards to cut out, nine to a sheet of A4 or Letter."""

import base64
from pathlib import Path

from voicegame.decks import limits
from voicegame.decks.pictures import card_sized
from voicegame.decks.reader import read_file
from voicegame.frontends.adults.rendering import render
from voicegame.language.deck import Deck
from voicegame.language.locale import Locale
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

# Each has a contrast of at least 7 to 1 with white.
_COLOURS = ("#1b5e20", "#0d47a1", "#8a3800", "#5e2a9e", "#a01441", "#005662", "#4e342e", "#37474f")
_SHAPES = "●▲■★◆♥✚"
"""For a printer without colour. With seven shapes, the first 56 universes all differ."""

_LINE_MM = 54
_LINE_HEIGHT = 1.15
_PICTURE_PIXELS = 640
"""The longest side, which gives 300 dots an inch."""
_PICTURES_AT_FULL_SIZE = 200
"""With more, each is made smaller, so that the page stays light enough for a browser to print."""


def cards_page(deck: Deck, locale: Locale, warn: Warn) -> str:
    """A whole page, which needs no other file and runs no script."""
    cards = [
        (card, f"{_SHAPES[place % len(_SHAPES)]} {universe.name}", _COLOURS[place % len(_COLOURS)])
        for place, universe in enumerate(deck.universes)
        for card in universe.cards
    ]
    images, left_out = _images(deck)
    for note in left_out:
        warn(note)
    values = {"deck": deck, "cards": cards, "images": images, "left_out": left_out}
    return render("cards", locale, type_size=_type_size, **values)


def _images(deck: Deck) -> tuple[dict[str, str], list[Note]]:
    """Each picture file as a data address, and a note for each one that cannot be read."""
    files = [card.image_file for card in deck.cards if card.image_file]
    shrink = max(1, len(files) / _PICTURES_AT_FULL_SIZE) ** 0.5
    images, left_out = {}, []
    for file in dict.fromkeys(files):
        try:
            content = read_file(Path(file), limits.MEDIA_BYTES)
            kind, pixels = card_sized(content, round(_PICTURE_PIXELS / shrink))
            images[file] = f"data:image/{kind};base64,{base64.b64encode(pixels).decode()}"
        except ProblemError:
            left_out.append(Note("deck-print-bad-image", text=Path(file).name))
    return images, left_out


def _type_size(text: str, largest: float, height: float) -> float:
    """The largest size, in millimetres, that fits a height without cutting words."""
    size = largest
    while size > 2 and not _fits(text, size, height):
        size -= 0.25
    return size


def _fits(text: str, size: float, height: float) -> bool:
    room, lines, used = _LINE_MM / size, 1, 0.0
    for word in text.split():
        width = sum(map(_width, word))
        if width > room:
            return False
        if used + width > room:
            lines, used = lines + 1, 0
        used += width + _width(" ")
    return lines * size * _LINE_HEIGHT <= height


def _width(character: str) -> float:
    """In ems, for bold Verdana, which is as wide as a font for children gets."""
    if character in "mwœæMWŒÆ" or character in _SHAPES:
        return 1.1
    if character in " 'iîïlj":
        return 0.36
    if character in "ftr-":
        return 0.5
    return 0.85 if character.isupper() else 0.71
