"""A web page of large-print cards to cut out, nine to a sheet of A4 or Letter."""

import base64
from contextlib import suppress
from html import escape
from importlib.resources import files
from pathlib import Path

from voicegame.language.deck import Card, Deck
from voicegame.language.locale import Locale

_PER_SHEET = 9
# Each has a contrast of at least 7 to 1 with white.
_COLOURS = ("#1b5e20", "#0d47a1", "#8a3800", "#5e2a9e", "#a01441", "#005662", "#4e342e", "#37474f")
_SHAPES = "●▲■★◆♥✚"
"""For a printer without colour. With seven shapes, the first 56 universes all differ."""

_LINE_MM = 54
_LINE_HEIGHT = 1.15


def cards_page(deck: Deck, locale: Locale) -> str:
    """A whole page, which needs no other file and runs no script."""
    cards = [
        _card(card, universe.name, place)
        for place, universe in enumerate(deck.universes)
        for card in universe.cards
    ]
    sheets = (cards[n : n + _PER_SHEET] for n in range(0, len(cards), _PER_SHEET))
    body = "\n".join('<ul class="sheet">\n' + "\n".join(sheet) + "\n</ul>" for sheet in sheets)
    style = (files(__package__) / "cards.css").read_text(encoding="utf-8")
    title = escape(locale.text("deck-print-name", deck=deck.name))
    return f"""<!doctype html>
<html lang="{locale.code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
{style}</style>
<header><h1>{title}</h1><p>{escape(locale.text("deck-print-help"))}</p></header>
<main>
{body}
</main>
</html>
"""


def _card(card: Card, universe: str, place: int) -> str:
    heading = f"{_SHAPES[place % len(_SHAPES)]} {universe}"
    picture = _picture(card)
    return (
        f'<li style="--colour: {_COLOURS[place % len(_COLOURS)]}">'
        + _text("universe", heading, largest=6.5, height=11)
        + picture
        + _text("name", card.name, largest=11, height=26 if picture else 60)
        + "</li>"
    )


def _picture(card: Card) -> str:
    shown = escape(card.picture)
    with suppress(OSError):
        if card.image_file:
            # Browsers go by an image's content, whatever type it is given.
            data = base64.b64encode(Path(card.image_file).read_bytes()).decode()
            shown = f'<img alt="" src="data:image/png;base64,{data}">'
    return shown and f'<p class="picture" aria-hidden="true">{shown}</p>'


def _text(kind: str, text: str, largest: float, height: float) -> str:
    """A paragraph in the largest type, in millimetres, that fits a height without cutting words."""
    size = largest
    while size > 2 and not _fits(text, size, height):
        size -= 0.25
    return f'<p class="{kind}" style="font-size: {size:g}mm">{escape(text)}</p>'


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
