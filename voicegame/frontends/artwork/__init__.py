"""The game's pictures as SVG, so that neither a page nor a print depends on the system's fonts.

The data names a picture by an emoji, which stands for Twemoji's drawing of it. Beside the name of
a character or a computer friend, their emoji stands for the game's own drawing of them.
"""

from __future__ import annotations

import base64
import io
import re
import zipfile
from functools import cache
from pathlib import Path

from voicegame.dialogue.scene import DRAWN
from voicegame.language.characters import characters
from voicegame.language.locale import languages, load_locale

EMOJI_SET = Path(__file__).with_name("twemoji.zip")
SKIN_TONES = "🏻🏼🏽🏾🏿"

_DRAWINGS = Path(__file__).with_name("drawings")
_FACES = Path(__file__).with_name("faces")
_FACE = re.compile(rb'(<g class="face"[^>]*)/>')
_UNSEEN = dict.fromkeys(map(ord, " \N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"))
_LONGEST_EMOJI = 10
_BRAILLE = {f"{0x2800 + dots:x}.svg": dots for dots in range(64)}


def emoji_name(emoji: str) -> str:
    return "-".join(f"{ord(point):x}" for point in emoji.translate(_UNSEEN)) + ".svg"


def files_for(picture: str, label: str = "") -> list[str]:
    """The files that show a picture, side by side. There are none for text, such as a letter."""
    if picture.startswith(DRAWN):
        return [f"{picture.removeprefix(DRAWN)}.svg"]
    for name, drawing in _cast().get(picture, ()):
        if name in label and f"{drawing}.svg" in _drawings():
            return [f"{drawing}.svg"]
    files, rest = [], picture.translate(_UNSEEN)
    while rest:
        starts = (rest[:length] for length in range(min(len(rest), _LONGEST_EMOJI), 0, -1))
        found = next(((start, file) for start in starts if (file := _emoji_file(start))), None)
        if found is None:
            return []
        files.append(found[1])
        rest = rest.removeprefix(found[0])
    return files


def svg(file: str) -> bytes | None:
    """One of those files. A drawing with a face also comes as NAME.MOOD.svg."""
    if file in _emoji_names():
        return _emoji_set().read(file)
    if file in _BRAILLE:
        return _braille_cell(_BRAILLE[file])
    name, _, mood = file.removesuffix(".svg").partition(".")
    drawing, face = _drawings().get(f"{name}.svg"), _faces().get(mood or "calm")
    if drawing is None or face is None:
        return None
    return _FACE.sub(lambda place: place[1] + b">" + face + b"</g>", drawing.read_bytes())


def data_addresses(picture: str, label: str = "") -> list[str]:
    """The same pictures, for a page that must need no other file."""
    contents = filter(None, map(svg, files_for(picture, label)))
    return [f"data:image/svg+xml;base64,{base64.b64encode(each).decode()}" for each in contents]


def landscape(setting: str) -> str:
    """The file that shows a universe's landscape. One of an own deck stands in a meadow."""
    file = f"land-{setting}.svg"
    return file if file in _drawings() else "land-meadow.svg"


def _emoji_file(emoji: str) -> str | None:
    toneless = emoji.translate(dict.fromkeys(map(ord, SKIN_TONES)))
    files = map(emoji_name, (emoji, toneless))
    return next((file for file in files if file in _emoji_names() or file in _BRAILLE), None)


def _braille_cell(raised: int) -> bytes:
    radii = (1.5 if raised >> dot & 1 else 0.3 for dot in range(6))
    dots = "".join(
        f'<circle cx="{4 + dot // 3 * 4}" cy="{2 + dot % 3 * 4}" r="{radius}"/>'
        for dot, radius in enumerate(radii)
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12">{dots}</svg>'.encode()


@cache
def _emoji_set() -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(EMOJI_SET.read_bytes()))


@cache
def _emoji_names() -> frozenset[str]:
    return frozenset(_emoji_set().namelist())


@cache
def _drawings() -> dict[str, Path]:
    return {path.name: path for path in _DRAWINGS.glob("*.svg")}


@cache
def _faces() -> dict[str, bytes]:
    """What lies between each file's first and last line."""
    paths = _FACES.glob("*.svg")
    return {path.stem: b"".join(path.read_bytes().splitlines()[1:-1]) for path in paths}


@cache
def _cast() -> dict[str, set[tuple[str, str]]]:
    """By emoji, the names of those whom it stands for, each with their drawing."""
    cast: dict[str, set[tuple[str, str]]] = {}
    for locale in map(load_locale, languages()):
        for card, character in characters(locale).items():
            cast.setdefault(character.picture, set()).add((character.name, card))
        for name, picture in locale.table("menu")["friends"].items():
            cast.setdefault(picture, set()).add((name, f"friend-{ord(picture[0]):x}"))
    return cast
