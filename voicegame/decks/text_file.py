"""The rows of a CSV file or a word list, whatever its encoding and separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

import charset_normalizer

from voicegame.decks.cells import HeaderTest, Row, filled_rows
from voicegame.problem import ProblemError

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_32"]
"""The last two are known by the mark at their start. Without it, short files get misjudged."""
_ANY_MESS = 100
"""A list of names looks like no language, which is no reason to reject it."""
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A[^\x00-\x7f]+\Z")
_NOT_WINDOWS_1252 = re.compile("[Ž‚Šˆ‡ƒ‰]|[ÂÃÄÅÐÑ][^\x00-\x7fÀ-ÿ]|â€|ðŸ|ï»¿")
"""What the accents of old Mac and MS-DOS files, and of rows in UTF-8, are misread as."""


def text_of(content: bytes, path: str) -> str:
    """The likeliest reading that shows no sign of a misreading, with Unix line ends."""
    readings = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False
    )
    # Nothing else is valid UTF-8 by chance, however unlikely its characters seem.
    for reading in sorted(readings, key=lambda each: each.encoding != "utf_8"):
        text = str(reading)
        is_garbled = reading.encoding == "cp1252" and _NOT_WINDOWS_1252.search(text)
        if not is_garbled and not _NOT_TEXT.search(text):
            return re.sub("\r\n?", "\n", text).replace("\ufeff", "").rstrip("\x1a")
    accented = (n for n, line in enumerate(content.splitlines(), 1) if not line.isascii())
    if b"\0" in content or not (row := next(accented, 0)):
        raise ProblemError("deck-not-a-deck", path=path)
    raise ProblemError("deck-encoding", path=path, row=str(row))


def text_rows(text: str, path: str, has_header: HeaderTest) -> list[Row]:
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() :], declared[1]
        if separator not in _SEPARATORS:
            raise ProblemError("deck-separator", path=path)
    else:
        separator = _separator(text, path, has_header)
    return filled_rows(cells_in(text, separator, path), path)


def _separator(text: str, path: str, has_header: HeaderTest) -> str:
    """The one that reveals a header, or else the commonest."""
    start = text.lstrip()[:20_000]
    commonest_first = sorted(_SEPARATORS, key=start.count, reverse=True)
    for separator in commonest_first:
        with suppress(ProblemError):
            if has_header(filled_rows(cells_in(start, separator, path, strict=False), path)):
                return separator
    return commonest_first[0]


def cells_in(text: str, separator: str, path: str, *, strict: bool = True) -> Iterator[list[str]]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=strict
    )
    number = 1
    try:
        for cells in reader:
            yield cells
            number += 1
    except csv.Error as error:
        raise ProblemError("deck-quotes", path=path, row=str(number)) from error
