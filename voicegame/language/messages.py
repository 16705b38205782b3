"""Fluent messages that fail loudly: a child must never hear an id or a variable's name."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from threading import Lock
from typing import Any

from fluent.runtime import FluentBundle, FluentResource, resolver

# Fluent refuses a value of more than 2,500 characters, as a guard against hostile translations.
# Our messages are our own, and one value may list a whole class or a whole deck.
resolver.MAX_PART_LENGTH = sys.maxsize

_MESSAGE_START = re.compile(r"\n(?=[a-z][\w-]* *=)")


class Messages:
    """All the .ftl files of a language. A message's attributes are its other wordings."""

    def __init__(
        self,
        language: str,
        files: Iterable[Path],
        functions: Mapping[str, Callable[[str], str]],
        reworded: Callable[[str], str] = str,
    ) -> None:
        self._reworded = reworded
        calls: dict[str, Any] = dict(functions)
        self._bundle = FluentBundle([language], functions=calls, use_isolating=False)
        self._lock = Lock()
        # Parsing every message would delay the greeting, so each waits for its first use.
        # As a result, one message cannot refer to another.
        self.sources: dict[str, str] = {}
        for path in files:
            for source in _MESSAGE_START.split("\n" + path.read_text(encoding="utf-8"))[1:]:
                name = source.partition("=")[0].strip()
                if name in self.sources:
                    raise ValueError(f"{path.name} defines {name} again")
                self.sources[name] = source

    def __contains__(self, name: str) -> bool:
        return name in self.sources

    def format(self, name: str, values: Mapping[str, str | int], wording: int = 0) -> str:
        with self._lock:
            if not self._bundle.has_message(name):
                # Rewording the source leaves the values alone, and so a child called Candy.
                self._bundle.add_resource(FluentResource(self._reworded(self.sources[name])))
            message = self._bundle.get_message(name)
        patterns = [p for p in (message.value, *message.attributes.values()) if p is not None]
        text, errors = self._bundle.format_pattern(patterns[wording % len(patterns)], dict(values))
        if errors:
            raise ValueError(f"message {name}: {errors[0]}")
        return str(text)
