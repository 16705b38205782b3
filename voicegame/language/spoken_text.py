"""Text as it is written and as a voice should say it."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Words:
    """The two differ where a voice would mispronounce a name or a letter."""

    written: str
    spoken: str

    @classmethod
    def plain(cls, text: str) -> Words:
        return cls(text, text)
