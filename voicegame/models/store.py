"""The models folder. A model appears in it whole or not at all."""

import contextlib
import errno
import os
import shutil
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

import platformdirs

from voicegame.models import receipt, whisper_layout
from voicegame.models.building import Builder, from_download, from_old_whisper, from_vosk_folder
from voicegame.models.manifest import Model, megabytes, model_named
from voicegame.models.progress import Progress, Stage, Step, silent
from voicegame.models.receipt import damaged_file
from voicegame.models.vosk_folder import check_by_trial, find_root
from voicegame.problem import ProblemError, is_closed_pipe
from voicegame.storage.files import patiently

# While it is unpacked or converted, a model is on the disk twice.
_ROOM_NEEDED = 3


class State(StrEnum):
    ABSENT = "absent"
    INSTALLED = "installed"
    DAMAGED = "damaged"
    UNCHECKED = "unchecked"
    """A Vosk model that somebody has unzipped into the folder themselves."""


def models_folder() -> Path:
    if chosen := os.environ.get("VOICEGAME_MODELS"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("voicegame", appauthor=False) / "models"


def is_present(name: str) -> bool:
    """Whether the model has a folder, sound or not."""
    return os.path.isdir(models_folder() / name)  # noqa: PTH112 (never raises)


def state(model: Model) -> State:
    folder = models_folder() / model.name
    if not is_present(model.name):
        return State.ABSENT
    if not damaged_file(model, folder):
        return State.INSTALLED
    has_receipt = os.path.exists(folder / receipt.NAME)  # noqa: PTH110 (never raises)
    return State.UNCHECKED if model.kind == "vosk" and not has_receipt else State.DAMAGED


def verify(model: Model) -> None:
    """Read a whole model, and raise ProblemError unless it is fit for use."""
    folder = models_folder() / model.name
    found = state(model)
    if found is State.ABSENT:
        raise ProblemError("models-absent", model=model.name)
    if found is State.UNCHECKED:
        check_by_trial(find_root(folder) or folder, model.name)
    elif file := damaged_file(model, folder, thorough=True):
        raise ProblemError("models-damaged", model=model.name, file=file)


def installed(name: str, thorough: bool = False) -> Path | None:
    """The model's folder, if it is there and intact. Quick, and never uses the network."""
    folder = models_folder() / name
    return None if damaged_file(model_named(name), folder, thorough) else folder


def ensure(name: str, progress: Progress = silent, thorough: bool = False) -> Path:
    """The model's folder, fetching it first if it is missing or damaged."""
    model = model_named(name)
    if folder := installed(name, thorough):
        if whisper_layout.is_old(folder):
            _migrate(model, folder)
        return folder
    with _locked(model, progress):
        # Another copy of the game may have fetched it while this one waited.
        if folder := installed(name, thorough):
            return folder
        if state(model) is State.UNCHECKED:
            with contextlib.suppress(ProblemError):
                unzipped = models_folder() / name
                return _install(model, from_vosk_folder(model, unzipped), progress)
        return _install(model, from_download(model, _downloads(model), progress), progress)


def install(model: Model, build: Builder, progress: Progress = silent) -> Path:
    """Install a model. The one that it replaces stays until the new one is whole."""
    with _locked(model, progress):
        return _install(model, build, progress)


def remove(name: str, progress: Progress = silent) -> bool:
    """Delete a model. False if it was not there."""
    model = model_named(name)
    shutil.rmtree(_downloads(model), ignore_errors=True)
    if not is_present(name):
        return False
    with _locked(model, progress), _scratch(model) as scratch:
        patiently(lambda: (models_folder() / name).rename(scratch / "old"))
    return True


def _migrate(model: Model, folder: Path) -> None:
    """On a disk that is full or read-only, the folder stays as it is, and is still read."""
    with contextlib.suppress(ProblemError), _locked(model, silent):
        # A new receipt must not vouch for weights that were already damaged.
        if whisper_layout.is_old(folder) and not damaged_file(model, folder, thorough=True):
            _install(model, from_old_whisper(folder), silent)


def _install(model: Model, build: Builder, progress: Progress) -> Path:
    folder = models_folder() / model.name
    with _scratch(model) as scratch:
        if shutil.disk_usage(scratch).free < _ROOM_NEEDED * model.size:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        built = build(scratch)
        receipt.write(built)
        if os.path.lexists(folder):
            patiently(lambda: folder.rename(scratch / "old"))
        patiently(lambda: built.rename(folder))
    shutil.rmtree(_downloads(model), ignore_errors=True)
    progress(Step(model, Stage.READY))
    return folder


def _downloads(model: Model) -> Path:
    """What has come so far stays here until the model is installed, for the next try."""
    return models_folder() / f".{model.name}.download"


@contextlib.contextmanager
def _scratch(model: Model) -> Iterator[Path]:
    scratch = models_folder() / f".{model.name}.partial"
    # A killed fetch leaves its scratch folder behind.
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextlib.contextmanager
def _locked(model: Model, progress: Progress) -> Iterator[None]:
    """Keep other copies of the game away from a model, and explain any failure of the disk."""
    import filelock

    lock = filelock.FileLock(models_folder() / f".{model.name}.lock")
    try:
        models_folder().mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            progress(Step(model, Stage.WAITING))
            lock.acquire()
        yield
    except BaseException as error:
        progress(Step(model, Stage.FAILED))
        if isinstance(error, OSError) and not is_closed_pipe(error):
            raise _disk_problem(model, error) from error
        raise
    finally:
        lock.release()


def _disk_problem(model: Model, error: OSError) -> ProblemError:
    folder = str(models_folder())
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        needed = megabytes(_ROOM_NEEDED * model.size)
        return ProblemError("models-disk-full", model=model.name, folder=folder, megabytes=needed)
    return ProblemError("models-disk-error", model=model.name, folder=folder, cause=str(error))
