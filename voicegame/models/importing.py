"""Working out which models a file or folder holds, for a machine with no internet."""

from pathlib import Path

from voicegame.models import building, receipt
from voicegame.models.building import Builder, find_file
from voicegame.models.manifest import Model, model_named, models
from voicegame.models.receipt import is_copy
from voicegame.models.vosk_folder import find_root
from voicegame.problem import ProblemError


def models_in(path: Path, name: str | None = None) -> list[tuple[Model, Builder]]:
    """Each model at a path, with the way to install it. With a name, the path is that model."""
    try:
        path = path.resolve(strict=True)
        if name is not None:
            model = model_named(name)
            return [(model, _search(model, path) or _taken_as(model, path))]
        found = [(model, build) for model in models() if (build := _search(model, path))]
    except FileNotFoundError as error:
        raise ProblemError("models-no-such-path", path=str(path)) from error
    except OSError as error:
        raise ProblemError("models-unreadable", path=str(path), cause=str(error)) from error
    if not found:
        raise ProblemError("models-nothing-to-import", path=str(path))
    return found


def _search(model: Model, path: Path) -> Builder | None:
    if path.is_file():
        named = any(path.name == file.name or is_copy(path, file) for file in model.files)
        return building.from_files(model, path.parent) if named else None
    own = (
        path if path.name == model.name and not (path / model.name).exists() else path / model.name
    )
    if (own / receipt.NAME).is_file():
        return building.from_installed(model, own)
    # The largest file tells the model: "config.json" could be anybody's.
    largest = max(model.files, key=lambda file: file.size)
    for folder in (own, path):
        if find_file(largest, folder):
            return building.from_files(model, folder)
    if model.kind == "vosk" and find_root(own):
        return building.from_vosk_folder(model, own)
    return None


def _taken_as(model: Model, path: Path) -> Builder:
    if model.kind == "vosk":
        return (building.from_vosk_zip if path.is_file() else building.from_vosk_folder)(
            model, path
        )
    return building.from_files(model, path.parent if path.is_file() else path)
