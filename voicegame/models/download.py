"""Getting a model's files, each checked against the manifest."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote, urlsplit

import requests
from urllib3.exceptions import ReadTimeoutError

from voicegame.models.manifest import File, Model
from voicegame.models.progress import Progress, Stage, Step
from voicegame.models.receipt import sha256
from voicegame.problem import ProblemError

CONNECT_SECONDS = 10.0
STALL_SECONDS = 30.0
_RESUMES = 5
_BLOCK = 1 << 16


def download(model: Model, folder: Path, progress: Progress) -> None:
    """Fill a folder with the model's files. A mirror, if one is set, is the only source."""
    mirror = os.environ.get("VOICEGAME_MIRROR")
    if mirror and urlsplit(mirror).scheme not in ("http", "https"):
        copy_files(model, Path(mirror).expanduser() / model.name, folder)
        return
    sources = [f"{mirror.rstrip('/')}/{model.name}"] if mirror else list(model.sources)
    done = 0

    def report(size: int) -> None:
        progress(Step(model, Stage.DOWNLOADING, done + size))

    report(0)
    for file in model.files:
        problems = []
        for source in list(sources):
            try:
                _fetch(file, f"{source}/{quote(file.name)}", folder / file.name, report)
                break
            except ProblemError as problem:
                problems.append(problem)
                sources.remove(source)
        else:
            raise problems[0]
        done += file.size


def find_file(file: File, folder: Path) -> Path | None:
    """The copy of a file in a folder, even if a browser has renamed it."""
    if (folder / file.name).is_file():
        return folder / file.name
    others = sorted(folder.iterdir()) if folder.is_dir() else []
    return next((path for path in others if is_copy(path, file)), None)


def is_copy(path: Path, file: File) -> bool:
    return path.is_file() and path.stat().st_size == file.size and sha256(path) == file.sha256


def copy_files(model: Model, source: Path, folder: Path) -> None:
    """Fill a folder with the model's files, from another folder."""
    for file in model.files:
        found = find_file(file, source)
        if found is None:
            raise ProblemError("models-file-missing", file=file.name, place=str(source))
        shutil.copyfile(found, folder / file.name)
        if not is_copy(folder / file.name, file):
            raise ProblemError("models-wrong-checksum", file=file.name, place=str(source))


def _fetch(file: File, url: str, path: Path, report: Callable[[int], None]) -> None:
    """Download one file, picking it up again for as long as each attempt gets further."""
    # The host alone is shown, since a mirror's address may hold a password.
    place = urlsplit(url).netloc.rpartition("@")[2]
    path.write_bytes(b"")
    for _ in range(_RESUMES):
        before = path.stat().st_size
        message = _attempt(file, url, place, path, report)
        if not before < path.stat().st_size < file.size:
            break
    if path.stat().st_size < file.size:
        raise ProblemError(message, file=file.name, place=place)
    if not is_copy(path, file):
        raise ProblemError("models-wrong-checksum", file=file.name, place=place)


def _attempt(file: File, url: str, place: str, path: Path, report: Callable[[int], None]) -> str:
    """Add what one request brings. Returns the message to give if the file is still short."""
    size = path.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={size}-"} if size else {})
    try:
        response = requests.get(
            url, headers=headers, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS)
        )
    except requests.ReadTimeout:
        return "models-stalled"
    except requests.exceptions.SSLError:
        return "models-certificate"
    except requests.RequestException:
        return "models-unreachable"
    with response:
        if not response.ok:
            status = response.status_code
            raise ProblemError("models-refused", file=file.name, place=place, status=str(status))
        resumed = response.status_code == requests.codes.partial_content
        with path.open("ab" if resumed else "wb") as out:
            try:
                for block in response.iter_content(_BLOCK):
                    out.write(block)
                    if out.tell() > file.size:
                        break
                    report(out.tell())
            except requests.RequestException as error:
                stalled = any(isinstance(cause, ReadTimeoutError) for cause in error.args)
                return "models-stalled" if stalled else "models-cut"
    # It ended cleanly, so it is some other file, such as the log-in page of a school's network.
    return "models-wrong-checksum"
