"""Uncontracted six-dot braille: text to cells, and cells to the pages of an embosser.

Cells are strings of Unicode's braille patterns. Each language's signs are in braille.toml.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import msgspec

from voicegame.language.locale import Locale
from voicegame.problem import ProblemError

BLANK = "\u2800"
FULL = "⠿"
_LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyz", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", strict=True))
# North American Braille ASCII, in the order of Unicode. A .brf file uses it in any language.
_BRF = str.maketrans(
    "".join(chr(ord(BLANK) + pattern) for pattern in range(64)),
    " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)=",
)
_PIECES = re.compile(r"(?P<number>[0-9]+(?:[.,][0-9]+)*)|(?P<word>[^\W\d_]+)|.", re.DOTALL)


@dataclass(frozen=True)
class _Code:
    """The contents of braille.toml, which explains the fields."""

    capital: str
    capitals: str
    capitals_end: str
    number: str
    digits: str
    letter_after_number: str
    opening_quote: str
    letters: dict[str, str]
    accents: dict[str, str]
    signs: dict[str, str]


@cache
def _code(locale: Locale) -> _Code:
    return msgspec.convert(locale.table("braille"), _Code)


def dots(cell: str) -> str:
    """The numbers of a cell's raised dots: "145" for D."""
    return "".join(str(dot + 1) for dot in range(6) if ord(cell) - ord(BLANK) >> dot & 1)


def letter_cell(letter: str) -> str:
    """One of the 26 letters, of either case, with no capital sign."""
    return _LETTERS[letter.lower()]


def cells(locale: Locale, text: str) -> str:
    """A line of text in braille. Raises ProblemError for a character that has no sign."""
    code = _code(locale)
    line = " ".join(unicodedata.normalize("NFKC", text).split())
    written = ""
    follows_number = False
    for piece in _PIECES.finditer(line):
        if piece["number"]:
            written += code.number + "".join(
                code.digits[int(each)] if each.isdigit() else code.signs[each] for each in piece[0]
            )
        elif piece["word"]:
            word = _word(code, piece[0], text)
            is_ambiguous = follows_number and word[0] in code.digits
            written += code.letter_after_number * is_ambiguous + word
        elif piece[0] == '"' and written[-1:] in ("", BLANK):
            written += code.opening_quote
        elif piece[0] == " ":
            written += BLANK
        elif piece[0] in code.signs:
            written += code.signs[piece[0]]
        else:
            raise ProblemError("braille-no-sign", character=piece[0], text=text)
        follows_number = bool(piece["number"])
    return written


def _word(code: _Code, word: str, text: str) -> str:
    written = ""
    in_capitals = False
    for place, letter in enumerate(word):
        if in_capitals and letter.islower():
            written, in_capitals = written + code.capitals_end, False
        elif letter.isupper() and not in_capitals:
            in_capitals = word[place + 1 : place + 2].isupper()
            written += code.capitals if in_capitals else code.capital
        written += _letter(code, letter.lower(), text)
    return written


def _letter(code: _Code, letter: str, text: str) -> str:
    """An accent that the language has no sign for is left off."""
    if letter in code.letters:
        return code.letters[letter]
    plain, *marks = list(unicodedata.normalize("NFD", letter))
    if plain not in _LETTERS:
        raise ProblemError("braille-no-sign", character=letter, text=text)
    return "".join(code.accents.get(mark, "") for mark in marks) + _LETTERS[plain]


def wrap(line: str, width: int) -> list[str]:
    """Break cells into lines, between words or after a hyphen. A longer word is cut."""
    lines = [""]
    for word in re.findall(f"{BLANK}*[^{BLANK}⠤]*⠤*", line):
        if len(lines[-1] + word) <= width:
            lines[-1] += word
        else:
            bare = word.lstrip(BLANK)
            lines += (bare[start : start + width] for start in range(0, len(bare), width))
    return [each for each in lines if each]


@dataclass(frozen=True)
class Paper:
    """The cells of a line and the lines of a page. The default fits both A4 and US Letter."""

    width: int = 30
    height: int = 25


def pages(blocks: Iterable[Iterable[str]], paper: Paper, gap: int = 1) -> list[list[str]]:
    """Lay out blocks of lines of cells, `gap` blank lines apart.

    Long lines are wrapped. A block is not split between pages, unless it is longer than one.
    """
    laid_out: list[list[str]] = []
    for block in blocks:
        lines = [
            short
            for line in block
            for short in ([line] if len(line) <= paper.width else wrap(line, paper.width))
        ]
        if laid_out and len(laid_out[-1]) + gap + len(lines) <= paper.height:
            laid_out[-1] += [""] * gap + lines
        else:
            laid_out += (lines[i : i + paper.height] for i in range(0, len(lines), paper.height))
    return laid_out


def brf(laid_out: Iterable[Iterable[str]]) -> bytes:
    """Pages of lines of cells as a .brf file. Write it as bytes: its line ends matter."""
    text = "".join(
        "".join(f"{line.rstrip(BLANK).translate(_BRF)}\r\n" for line in page) + "\f"
        for page in laid_out
    )
    return text.encode("ascii")
