"""The rows of a CSV file or a word list, whatever its encoding and separator."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from voicegame.decks import limits
from voicegame.decks.cells import Row
from voicegame.decks.header import has_full_header
from voicegame.problem import ProblemError

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
# UTF-32 comes first, since its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
# What the accents of old Mac and MS-DOS files turn into, when read as Windows-1252.
_MISREAD = re.compile("[\ufffdŽ‚Šˆ‡ƒ‰]")


def text_rows(content: bytes, path: str) -> list[Row]:
    text = _decode(content, path)
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _separator(text, path)
    return list(_rows(text, separator, path))


def _decode(content: bytes, path: str) -> str:
    if wide := _wide_encoding(content):
        try:
            text = content.decode(wide)
        except UnicodeError as error:
            raise ProblemError("deck-not-a-deck", path=path) from error
        lines = io.StringIO(text, newline=None).getvalue().split("\n")
    elif _BINARY.search(content.decode("latin-1")):
        raise ProblemError("deck-not-a-deck", path=path)
    else:
        # Line by line, since rows pasted from another file may keep their encoding.
        lines = [_decode_line(raw, n, path) for n, raw in enumerate(content.splitlines(), 1)]
    text = "\n".join(lines).replace("\ufeff", "").rstrip("\x1a")
    if _BINARY.search(text):
        raise ProblemError("deck-not-a-deck", path=path)
    return text


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    start = content[:200]
    if 4 * start.count(0) > len(start):
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return None


def _decode_line(raw: bytes, number: int, path: str) -> str:
    with suppress(UnicodeError):
        return raw.decode("utf-8")
    line = raw.decode("cp1252", errors="replace")
    if _MISREAD.search(line):
        raise ProblemError("deck-encoding", path=path, row=str(number))
    return line


def _separator(text: str, path: str) -> str:
    """The one that reveals a header, or else the commonest."""
    start = text.lstrip()[:20_000]
    commonest_first = sorted(_SEPARATORS, key=start.count, reverse=True)
    for separator in commonest_first:
        with suppress(ProblemError):
            if has_full_header(list(islice(_rows(start, separator, path, strict=False), 50))):
                return separator
    return commonest_first[0]


def _rows(text: str, separator: str, path: str, *, strict: bool = True) -> Iterator[Row]:
    if separator not in _SEPARATORS:
        raise ProblemError("deck-separator", path=path)
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = count = 0
    try:
        for number, cells in enumerate(reader, 1):
            if not "".join(cells).strip():
                continue
            count += 1
            if count > limits.ROWS:
                raise ProblemError("deck-too-many-rows", path=path, limit=limits.ROWS)
            yield Row(number, tuple(cells[: limits.COLUMNS]))
    except csv.Error as error:
        raise ProblemError("deck-quotes", path=path, row=str(number + 1)) from error
