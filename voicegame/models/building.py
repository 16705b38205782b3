"""The ways to make a finished model: from the web, from its files, or from a copy of it."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from voicegame.models.archive import unzip
from voicegame.models.manifest import File, Model
from voicegame.models.progress import Progress, Stage, Step
from voicegame.models.receipt import damaged_file, is_copy
from voicegame.models.vosk_folder import check_by_trial, check_layout, find_root
from voicegame.problem import ProblemError

Builder = Callable[[Path], Path]
"""Given a scratch folder, makes a finished model somewhere in it and returns where."""


def from_download(model: Model, files: Path, progress: Progress) -> Builder:
    """From the web, by way of a folder that may hold the start of an earlier download."""
    mirror = os.environ.get("VOICEGAME_MIRROR")
    if mirror and urlsplit(mirror).scheme not in ("http", "https"):
        return from_files(model, Path(mirror).expanduser() / model.name)

    def build(scratch: Path) -> Path:
        from voicegame.models.download import download  # Too slow to import at every start.

        files.mkdir(exist_ok=True)
        sources = [f"{mirror.rstrip('/')}/{model.name}"] if mirror else list(model.sources)
        download(model, sources, files, progress)
        progress(Step(model, Stage.PREPARING))
        return _prepare(model, files, scratch / "model")

    return build


def find_file(file: File, folder: Path) -> Path | None:
    """The copy of a file in a folder, even if a browser has renamed it."""
    if (folder / file.name).is_file():
        return folder / file.name
    others = sorted(folder.iterdir()) if folder.is_dir() else []
    return next((path for path in others if is_copy(path, file)), None)


def from_files(model: Model, source: Path) -> Builder:
    """From the files that the manifest lists, downloaded on another machine."""

    def build(scratch: Path) -> Path:
        files = scratch / "files"
        files.mkdir()
        for file in model.files:
            found = find_file(file, source)
            if found is None:
                raise ProblemError("models-file-missing", file=file.name, place=str(source))
            if not is_copy(shutil.copyfile(found, files / file.name), file):
                raise ProblemError("models-wrong-checksum", file=file.name, place=str(source))
        return _prepare(model, files, scratch / "model")

    return build


def from_installed(model: Model, source: Path) -> Builder:
    """From the folder in which another machine installed it."""

    def build(scratch: Path) -> Path:
        copy = _copy_folder(source, scratch / "model")
        if damaged := damaged_file(model, copy, thorough=True):
            raise ProblemError("models-wrong-checksum", file=damaged, place=str(source))
        return _tried(model, copy) if model.kind == "vosk" else copy

    return build


def from_old_whisper(source: Path) -> Builder:
    """From the folder in which an earlier release installed it."""

    def build(scratch: Path) -> Path:
        from voicegame.models.whisper_conversion import migrate

        migrate(source, scratch / "model")
        return scratch / "model"

    return build


def from_vosk_folder(model: Model, source: Path) -> Builder:
    """From any unzipped Vosk model. It has no checksum, so it is only given a trial."""

    def build(scratch: Path) -> Path:
        root = find_root(source) or source
        check_layout(root, str(source))
        return _tried(model, _copy_folder(root, scratch / "model"))

    return build


def from_vosk_zip(model: Model, archive: Path) -> Builder:
    """From any zipped Vosk model. It has no checksum, so it is only given a trial."""
    return lambda scratch: _unzipped(model, archive, scratch / "model")


def _prepare(model: Model, files: Path, target: Path) -> Path:
    if model.kind == "vosk":
        return _unzipped(model, files / model.files[0].name, target)
    if model.kind == "whisper":
        from voicegame.models.whisper_conversion import convert

        try:
            convert(files, target)
        except ImportError as error:
            raise ProblemError("engine-library", engine="Whisper", cause=str(error)) from error
        return target
    return files


def _unzipped(model: Model, archive: Path, target: Path) -> Path:
    unzip(archive, target)
    return _tried(model, find_root(target) or target)


def _tried(model: Model, folder: Path) -> Path:
    check_by_trial(folder, model.name)
    return folder


def _copy_folder(source: Path, target: Path) -> Path:
    """Unlike copytree, this leaves behind the permissions of a read-only stick or share."""
    for path in source.rglob("*"):
        if path.is_file():
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    return target
