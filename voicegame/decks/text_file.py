"""The rows of a CSV file or a word list, whatever its encoding and separator."""

import csv
import io
import math
import re
from collections.abc import Iterator
from contextlib import suppress

from charset_normalizer import from_bytes

from voicegame.decks.cells import HeaderTest, Row, filled_rows, repaired
from voicegame.problem import ProblemError

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_USUAL = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_UNMARKED_WIDE = ["utf_32", "utf_16_le", "utf_16_be"]
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
# What the accents of old Mac and MS-DOS files turn into, when read as Windows-1252.
_MISREAD = re.compile("[\x80-\x9fŽ‚Šˆ‡ƒ‰]")


def text_rows(content: bytes, path: str, has_header: HeaderTest) -> list[Row]:
    text = _decode(content, path)
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _separator(text, path, has_header)
    return filled_rows(_cells(text, separator, path), path)


def _decode(content: bytes, path: str) -> str:
    # Given a free choice, the library takes short French files for Czech or Chinese ones.
    encodings = _UNMARKED_WIDE if b"\0" in content[:8] else _USUAL
    match = from_bytes(content, cp_isolation=encodings, threshold=math.inf).best()
    text = re.sub("\r\n?", "\n", str(match)).replace("\ufeff", "").rstrip("\x1a")
    if match is None or _BINARY.search(text):
        raise ProblemError("deck-not-a-deck", path=path)
    for number, line in enumerate(() if "utf" in match.encoding else text.split("\n"), 1):
        if _MISREAD.search(repaired(line)):
            raise ProblemError("deck-encoding", path=path, row=str(number))
    return text


def _separator(text: str, path: str, has_header: HeaderTest) -> str:
    """The one that reveals a header, or else the commonest."""
    start = text.lstrip()[:20_000]
    commonest_first = sorted(_SEPARATORS, key=start.count, reverse=True)
    for separator in commonest_first:
        with suppress(ProblemError):
            if has_header(filled_rows(_cells(start, separator, path, strict=False), path)):
                return separator
    return commonest_first[0]


def _cells(text: str, separator: str, path: str, *, strict: bool = True) -> Iterator[list[str]]:
    if separator not in _SEPARATORS:
        raise ProblemError("deck-separator", path=path)
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 1
    try:
        for cells in reader:
            yield cells
            number += 1
    except csv.Error as error:
        raise ProblemError("deck-quotes", path=path, row=str(number)) from error
