"""The list of models that the game can use."""

from typing import Literal

import msgspec

from voicegame.problem import ProblemError
from voicegame.resources import MANIFEST

Kind = Literal["whisper", "vosk", "piper"]


class File(msgspec.Struct, frozen=True):
    """One file, as its publisher serves it."""

    name: str
    size: int
    sha256: str


class Model(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A model, and where its files come from. With no language, it serves them all."""

    name: str
    kind: Kind
    licence: str
    credit: str
    sources: tuple[str, ...]
    files: tuple[File, ...]
    language: str | None = None

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


class _Manifest(msgspec.Struct):
    version: Literal[1]
    models: tuple[Model, ...]


def models() -> tuple[Model, ...]:
    return msgspec.toml.decode(MANIFEST.read_bytes(), type=_Manifest).models


def model_named(name: str) -> Model:
    known = {model.name: model for model in models()}
    if name not in known:
        raise ProblemError("models-unknown", model=name, known=", ".join(known))
    return known[name]


def model_for(kind: str, language: str) -> Model | None:
    """The model of this kind that a language uses, if it has one."""
    return next((m for m in models() if m.kind == kind and m.language in (None, language)), None)


def megabytes(size: int) -> int:
    return max(1, round(size / 1e6))
