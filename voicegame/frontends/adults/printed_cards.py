"""A web page to print on A4 or Letter: cards to cut out, a board, and lists of the cards."""

import base64
from collections.abc import Sequence
from pathlib import Path

from voicegame.decks import limits
from voicegame.decks.pictures import card_sized
from voicegame.decks.printed_set import LABEL_CELLS, Family, PrintedSet
from voicegame.decks.reader import read_file
from voicegame.dialogue.scene import DRAWN
from voicegame.frontends import artwork
from voicegame.frontends.adults.rendering import render
from voicegame.language import braille
from voicegame.language.deck import Card
from voicegame.language.locale import Locale
from voicegame.problem import Note, ProblemError
from voicegame.storage.files import Warn

# Each has a contrast of at least 7 to 1 with white.
_COLOURS = ("#1b5e20", "#0d47a1", "#8a3800", "#5e2a9e", "#a01441", "#005662", "#4e342e", "#37474f")
_SHAPES = "●▲■★◆▼✚"
"""For a printer without colour. With seven shapes, the first 56 universes all differ."""

_CARD_WIDTH, _CARD_HEIGHT, _CORNER = 62, 84, 9
_NOTCH_WIDTH, _NOTCH_PITCH = 6, 11
_NOTCH_PATHS = {"pointed": "l-3-4.5l-3 4.5", "square": "v-4h-6v4", "round": "v-1a3 3 0 0 0-6 0v1"}
_DOT_MM, _CELL_MM, _ROW_MM = 2.5, 6, 10
"""From one braille dot, cell and line to the next."""
_NOTES_SHOWN = 5
_LINE_MM = 54
_LINE_HEIGHT = 1.15
_PICTURE_PIXELS = 640
"""The longest side, which gives 300 dots an inch."""
_PICTURES_AT_FULL_SIZE = 200
"""With more, each is made smaller, so that the page stays light enough for a browser to print."""


def cards_page(printed: PrintedSet, locale: Locale, warn: Warn, *, backs: bool = False) -> str:
    """A whole page, which needs no other file and runs no script. Backs are for two-sided print."""
    images, left_out = _images(printed)
    for note in left_out:
        warn(note)

    def pictures(card: Card) -> list[str]:
        own = images.get(card.image_file)
        return [own] if own else artwork.data_addresses(card.picture, card.name)

    looks = {
        family.name: (_COLOURS[place % len(_COLOURS)], _SHAPES[place % len(_SHAPES)])
        for place, family in enumerate(printed.families)
    }
    return render(
        "cards",
        locale,
        printed=printed,
        cards=[(family, face) for family in printed.families for face in family.faces],
        looks=looks,
        backs=backs,
        notes=[*left_out, *printed.unlabelled[:_NOTES_SHOWN]],
        pictures=pictures,
        landscape=_landscape,
        outline=_outline,
        dots=_dots,
        type_size=_type_size,
    )


def _landscape(setting: str) -> list[str]:
    return artwork.data_addresses(DRAWN + artwork.landscape(setting).removesuffix(".svg"))


def _outline(family: Family) -> str:
    """An SVG path, in millimetres, round a card with its cut corner and its notches."""
    gap, count = _NOTCH_PITCH - _NOTCH_WIDTH, family.notches
    margin = (_CARD_WIDTH - count * _NOTCH_PITCH + gap) / 2
    notches = f"h-{gap}".join([_NOTCH_PATHS[family.notch]] * count)
    corner = f"H{_CARD_WIDTH - _CORNER}l{_CORNER} {_CORNER}"
    return f"M0 0{corner}V{_CARD_HEIGHT}h-{margin}{notches}H0z"


def _dots(lines: Sequence[str], *, mirrored: bool = False) -> tuple[str, str]:
    """SVG paths, at life size, of a label's raised dots and of the flat ones in its cells.

    Mirrored, they are as a slate punches them: from behind, and from right to left.
    """
    paths = {True: "", False: ""}
    width = (LABEL_CELLS - 1) * _CELL_MM + _DOT_MM
    for row, line in enumerate(lines):
        for column, cell in enumerate(line):
            for dot in range(6) if cell != braille.BLANK else ():
                x = column * _CELL_MM + dot // 3 * _DOT_MM
                y = row * _ROW_MM + dot % 3 * _DOT_MM
                paths[str(dot + 1) in braille.dots(cell)] += (
                    f"M{width - x if mirrored else x:g} {y:g}h0"
                )
    return paths[True], paths[False]


def _images(printed: PrintedSet) -> tuple[dict[str, str], list[Note]]:
    """Each picture file as a data address, and a note for each one that cannot be read."""
    cards = (face.card for family in printed.families for face in family.faces)
    files = [card.image_file for card in cards if card.image_file]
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


def _type_size(text: str, largest: float, height: float, width: float = _LINE_MM) -> float:
    """The largest size, in millimetres, that fits a height without cutting words."""
    size = largest
    while size > 2 and not _fits(text, size, height, width):
        size -= 0.25
    return size


def _fits(text: str, size: float, height: float, line: float) -> bool:
    room, lines, used = line / size, 1, 0.0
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
