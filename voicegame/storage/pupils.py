"""The class, as it is remembered."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.storage.files import Format, Warn, home


@dataclass(frozen=True)
class Pupil:
    """Progress is filed under the name, which is unique. The first name may be shared."""

    name: str
    first_name: str

    @classmethod
    def named(cls, name: str) -> Pupil:
        """The first name of "Léo M.", "Léo 2" or "MARTIN Léo" is Léo."""
        words = name.split()
        return cls(name, next((word for word in words if word != word.upper()), words[0]))


@dataclass(frozen=True)
class _Class:
    pupils: tuple[Pupil, ...]


_FORMAT = Format(_Class, version=1)
_FILE = "class.json"


def load_class(warn: Warn) -> tuple[Pupil, ...]:
    stored = _FORMAT.read(home() / _FILE, warn)
    return stored.pupils if stored else ()


def store_class(pupils: Sequence[Pupil], warn: Warn) -> None:
    load_class(warn)  # A damaged list is moved aside before it can be replaced.
    _FORMAT.write(home() / _FILE, _Class(tuple(pupils)))
