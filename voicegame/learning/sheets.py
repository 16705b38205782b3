"""The course on embossed paper. Every letter, word and sentence has a place that can be named."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from voicegame.language.braille import BLANK, FULL, Paper, brf, cells, pages, wrap
from voicegame.language.letters import alphabet
from voicegame.learning.course import Course

LINES, WORDS_IN_A_LINE = 8, 4
_PAPER = Paper()
_GAP = 2 * BLANK
_MARGIN = 4
"""A line's number takes two cells, and then a gap."""
_CARDS_IN_A_ROW, _CARD_WIDTH, _CARD_GAP = 3, 10, 3


class Place(NamedTuple):
    """Each is counted from 1."""

    sheet: int
    line: int
    word: int


class Sheet(NamedTuple):
    """A line is a few letters or words, or one sentence."""

    step: int
    lines: list[list[str]]


@cache
def sheets(course: Course) -> list[Sheet]:
    """The first has the letters, out of order so that a place does not tell a letter's name."""
    letters = [letter.lower() for letter in alphabet(course.locale)]
    letters = list(dict.fromkeys([*(u for u in course.units if u in letters), *letters]))
    found = [Sheet(0, list(_lines(course, letters)))]
    for step in range(1, len(course.steps) + 1):
        lines = list(_lines(course, (w.text for w in course.words.values() if w.step == step)))
        lines += ([each.text] for each in course.sentences if each.step == step)
        found += (Sheet(step, lines[n : n + LINES]) for n in range(0, len(lines), LINES))
    return found


def _lines(course: Course, words: Iterable[str]) -> Iterator[list[str]]:
    line: list[str] = []
    for word in words:
        is_too_wide = len(_row(course, [*line, word])) > _PAPER.width - _MARGIN
        if len(line) == WORDS_IN_A_LINE or is_too_wide:
            yield line
            line = []
        line.append(word)
    if line:
        yield line


def _row(course: Course, texts: Iterable[str]) -> str:
    return _GAP.join(cells(course.locale, text) for text in texts)


@cache
def places(course: Course) -> dict[str, Place]:
    """A word of one letter, such as "a", is read where the letter is."""
    return {
        text: Place(number, line, word)
        for number, sheet in reversed(list(enumerate(sheets(course), 1)))
        for line, texts in enumerate(sheet.lines, 1)
        for word, text in enumerate(texts, 1)
    }


def embossed(course: Course, steps: range) -> bytes:
    """The sheets of some steps as a .brf file. With the first come the letters, and their cards."""
    wanted = {*steps, *[0] * (1 in steps)}
    numbered = enumerate(sheets(course), 1)
    laid_out = [_page(course, number, sheet) for number, sheet in numbered if sheet.step in wanted]
    return brf(laid_out + _cards(course, steps))


def _page(course: Course, number: int, sheet: Sheet) -> list[str]:
    page = [cells(course.locale, str(number)).rjust(_PAPER.width // 2, BLANK)]
    for line, texts in enumerate(sheet.lines, 1):
        first, *rest = wrap(_row(course, texts), _PAPER.width - _MARGIN)
        page += ["", cells(course.locale, str(line)).ljust(_MARGIN, BLANK) + first]
        page += (BLANK * _MARGIN + more for more in rest)
    return page


def _cards(course: Course, steps: range) -> list[list[str]]:
    """Two of each spelling, to cut out. A full cell comes first, to show which way is up."""
    spellings = (course.graphemes[u] for u in course.spellings if course.step_of[u] in steps)
    texts = dict.fromkeys(g.letters for g in spellings if g.phones and "_" not in g.id)
    cards = [FULL + BLANK + cells(course.locale, text) for text in texts for _ in range(2)]
    rows = (cards[n : n + _CARDS_IN_A_ROW] for n in range(0, len(cards), _CARDS_IN_A_ROW))
    lines = ("".join(card.ljust(_CARD_WIDTH, BLANK) for card in row) for row in rows)
    return pages(([line] for line in lines), _PAPER, _CARD_GAP)
