"""The ways to make a finished model: from the web, from its files, or from a copy of it."""

import shutil
from pathlib import Path

from voicegame.models.archive import unzip
from voicegame.models.download import copy_files, download
from voicegame.models.manifest import Model
from voicegame.models.progress import Progress, Stage, Step
from voicegame.models.store import Builder, damaged_file
from voicegame.models.vosk_folder import check_by_trial, check_layout, find_root
from voicegame.problem import ProblemError


def from_download(model: Model, progress: Progress) -> Builder:
    def build(scratch: Path) -> Path:
        files = _new_folder(scratch / "files")
        download(model, files, progress)
        progress(Step(model, Stage.PREPARING))
        return _prepare(model, files, scratch / "model")

    return build


def from_files(model: Model, source: Path) -> Builder:
    """From the files that the manifest lists, downloaded on another machine."""

    def build(scratch: Path) -> Path:
        files = _new_folder(scratch / "files")
        copy_files(model, source, files)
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


def _new_folder(folder: Path) -> Path:
    folder.mkdir()
    return folder


def _copy_folder(source: Path, target: Path) -> Path:
    """Unlike copytree, this leaves behind the permissions of a read-only stick or share."""
    for path in source.rglob("*"):
        if path.is_file():
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    return target
