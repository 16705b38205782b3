"""Getting a model's files, each checked against the manifest.

requests follows redirects and the system's proxy, and truststore brings the system's certificates.
Resuming is ours: the libraries that resume know only one host, or no checksum.
"""

import re
import ssl
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import requests
import truststore
from urllib3.exceptions import InvalidHeader, ReadTimeoutError
from urllib3.util import Retry

from voicegame.models.manifest import File, Model
from voicegame.models.progress import Progress, Stage, Step
from voicegame.models.receipt import is_copy
from voicegame.problem import ProblemError

CONNECT_SECONDS = 10.0
STALL_SECONDS = 30.0
LONGEST_WAIT_SECONDS = 300
"""The hub counts requests over five minutes, and a whole school shares one address."""
_USUAL_WAIT_SECONDS = 10
_WAITS = 3
_BLOCK = 1 << 16
_FAULTS = {
    requests.ReadTimeout: "models-stalled",
    requests.exceptions.SSLError: "models-certificate",
    requests.exceptions.ProxyError: "models-proxy",
}

_Report = Callable[[Stage, int], None]


def download(model: Model, sources: list[str], folder: Path, progress: Progress) -> None:
    """Complete the model's files in a folder. A source that fails is not asked again."""
    done = 0

    def report(stage: Stage, size: int) -> None:
        progress(Step(model, stage, done + size))

    report(Stage.DOWNLOADING, 0)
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


class _SystemTrust(requests.adapters.HTTPAdapter):
    """A school that inspects its traffic installs its certificate in the system, not in Python."""

    def build_connection_pool_key_attributes(self, *arguments: Any, **named: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **named)
        return host, {**pool, "ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


class _Session(requests.Session):
    """Reports each address that it asks for, the targets of redirects included."""

    def __init__(self, asking: Callable[[str], None]) -> None:
        super().__init__()
        self._asking = asking
        self.mount("https://", _SystemTrust())

    def get_adapter(self, url: str) -> requests.adapters.BaseAdapter:
        self._asking(url)
        return super().get_adapter(url)


def _fetch(file: File, url: str, path: Path, report: _Report) -> None:
    """Download the rest of one file, picking it up again for as long as each try gets further."""
    asked = [url]

    def failure(message: str, **values: str) -> ProblemError:
        # After a redirect, it is the last host that a school's filter must allow. Only the host
        # is shown, since a mirror's address may hold a password.
        place = urlsplit(asked[-1]).netloc.rpartition("@")[2]
        return ProblemError(message, file=file.name, place=place, **values)

    path.touch()
    while (before := path.stat().st_size) < file.size:
        try:
            with _Session(asked.append) as session:
                _save(_ask(session, url, before, report), file, path, report)
            break
        except requests.HTTPError as error:
            status = error.response.status_code if error.response is not None else 0
            message = "models-proxy" if status == 407 else "models-refused"
            raise failure(message, status=str(status)) from error
        except requests.RequestException as error:
            if path.stat().st_size <= before:
                raise failure(_fault(error)) from error
    if not is_copy(path, file):
        # It is some other file, such as the log-in page of a school's network.
        path.unlink()
        raise failure("models-wrong-checksum")


def _ask(session: requests.Session, url: str, start: int, report: _Report) -> requests.Response:
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    timeout = (CONNECT_SECONDS, STALL_SECONDS)
    for waits_left in range(_WAITS, -1, -1):
        response = session.get(url, headers=headers, stream=True, timeout=timeout)
        wait = _wait_asked(response)
        if wait is None or wait > LONGEST_WAIT_SECONDS or not waits_left:
            break
        response.close()
        report(Stage.BUSY, start)
        time.sleep(wait)
    response.raise_for_status()
    return response


def _wait_asked(response: requests.Response) -> float | None:
    """The seconds after which a busy server may be asked again. The hub has a header of its own."""
    if response.status_code not in Retry.RETRY_AFTER_STATUS_CODES:
        return None
    try:
        return Retry().parse_retry_after(response.headers.get("Retry-After", ""))
    except InvalidHeader:
        if reset := re.search(r";\s*t=(\d+)", response.headers.get("RateLimit", "")):
            return int(reset[1])
        return _USUAL_WAIT_SECONDS if response.status_code == 429 else None


def _save(response: requests.Response, file: File, path: Path, report: _Report) -> None:
    resumed = response.status_code == requests.codes.partial_content
    with response, path.open("ab" if resumed else "wb") as out:
        for block in response.iter_content(_BLOCK):
            out.write(block)
            if out.tell() > file.size:
                break
            report(Stage.DOWNLOADING, out.tell())


def _fault(error: requests.RequestException) -> str:
    if any(isinstance(cause, ReadTimeoutError) for cause in error.args):
        return "models-stalled"
    is_cut = isinstance(error, requests.exceptions.ChunkedEncodingError)
    return _FAULTS.get(type(error), "models-cut" if is_cut else "models-unreachable")
