"""The notation of the phrase files: [optional], (this|that), {slot} and {slot:form}."""

import re
from functools import cache

_INNERMOST_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SLOT = re.compile(r"(\{[^{}]+\})")

UNFINISHED = "…"
"""Ends a pattern that is only the opening of a sentence."""


@cache
def expand(pattern: str) -> tuple[str, ...]:
    """Every sentence that a pattern stands for, with its slots left in."""
    group = _INNERMOST_GROUP.search(pattern)
    if group is None:
        return (" ".join(pattern.split()).replace(" ,", ","),)
    required, optional = group.groups()
    choices = required.split("|") if optional is None else ["", *optional.split("|")]
    before, after = pattern[: group.start()], pattern[group.end() :]
    return tuple(dict.fromkeys(s for choice in choices for s in expand(before + choice + after)))


def split(sentence: str) -> list[str]:
    """Cut a sentence into its runs of fixed words and its {slots}."""
    pieces = (piece.strip() for piece in _SLOT.split(sentence.removesuffix(UNFINISHED)))
    return [piece for piece in pieces if piece]
