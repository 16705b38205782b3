"""The rows of a CSV file or a word list, whatever its encoding and separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from json import detect_encoding

from voicegame.decks.cells import HeaderTest, Row, filled_rows
from voicegame.problem import ProblemError

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x19]")
# What the accents of old Mac and MS-DOS files turn into, when read as Windows-1252.
_MISREAD = re.compile("[\ufffdŽ‚Šˆ‡ƒ‰]")


def text_rows(content: bytes, path: str, has_header: HeaderTest) -> list[Row]:
    text = _decode(content, path)
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _separator(text, path, has_header)
    return filled_rows(_cells(text, separator, path), path)


def _decode(content: bytes, path: str) -> str:
    """Row by row: one pasted from another file keeps its encoding, which no detector allows for."""
    encoding, start = detect_encoding(content), content[:200]
    if encoding == "utf-8" and 4 * start.count(0) > len(start):
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    if not encoding.startswith("utf-8"):
        content = content.decode(encoding, "replace").encode()
    if _BINARY.search(content):
        raise ProblemError("deck-not-a-deck", path=path)
    lines = (_decode_line(raw, number, path) for number, raw in enumerate(content.splitlines(), 1))
    return "\n".join(lines).replace("\ufeff", "").rstrip("\x1a")


def _decode_line(raw: bytes, number: int, path: str) -> str:
    with suppress(UnicodeError):
        return raw.decode()
    if _MISREAD.search(line := raw.decode("cp1252", "replace")):
        raise ProblemError("deck-encoding", path=path, row=str(number))
    return line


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
