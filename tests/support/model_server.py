"""A web server on loopback that serves model files well or badly, and a manifest to match."""

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import msgspec
import pytest

from voicegame.models import manifest


class ModelServer(ThreadingHTTPServer):
    """`faults` holds what goes wrong with the next requests: a method's name, or a status,
    alone or with headers.
    """

    def __init__(self, manifest_path):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.faults = []
        self.requests = []
        self.holding = threading.Event()
        self.released = threading.Event()
        self._manifest_path = manifest_path
        self._models = []

    def publish(self, name, files, kind="piper", language="en", sources=("main",), **lie):
        """Serve a model and list it in the manifest, whose `size` or `sha256` may lie."""
        listed = [
            {"name": file, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()} | lie
            for file, data in files.items()
        ]
        self.files |= {f"/{s}/{file}": data for s in sources for file, data in files.items()}
        urls = [f"{self.url}/{source}" for source in sources]
        model = {"name": name, "kind": kind, "language": language, "licence": "MIT", "credit": "Al"}
        self._models.append(model | {"sources": urls, "files": listed})
        self._manifest_path.write_text(
            "version = 1\nmodels = " + _toml(self._models), encoding="utf-8"
        )


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return msgspec.json.encode(value).decode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        wanted = self.headers["Range"]
        self.server.requests.append((self.path, wanted))
        fault = self.server.faults.pop(0) if self.server.faults else "whole"
        if self.path not in self.server.files:
            fault = 404
        if not isinstance(fault, str):
            status, headers = fault if isinstance(fault, tuple) else (fault, {})
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self._send(b"", 0)
            return
        start = int(wanted.strip("bytes=-")) if wanted and fault != "from_the_start" else 0
        self.send_response(206 if start else 200)
        try:
            getattr(self, fault)(self.server.files[self.path][start:])
        except ConnectionError:
            return

    def whole(self, body):
        self._send(body, len(body))

    from_the_start = whole

    def cut(self, body):
        self._send(body[: len(body) // 2], len(body))

    def drop(self, body):
        self._send(b"", len(body))

    def hold(self, body):
        self.cut(body)
        self.server.holding.set()
        self.server.released.wait()
        self.wfile.write(body[len(body) // 2 :])

    def mute(self, body):
        self.server.released.wait()

    def log_in_page(self, body):
        self.whole(b"<html>Please log in</html>")

    def endless(self, body):
        self.end_headers()
        while True:
            self.wfile.write(body)

    def _send(self, body, length):
        self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def models_folder(tmp_path, monkeypatch):
    """An empty models folder in place of the user's."""
    folder = tmp_path / "mes modèles"
    monkeypatch.setenv("VOICEGAME_MODELS", str(folder))
    return folder


@pytest.fixture
def model_server(tmp_path, monkeypatch, models_folder):
    """The only source of the only models that this process knows."""
    monkeypatch.setattr(manifest, "MANIFEST", tmp_path / "manifest.toml")
    monkeypatch.delenv("VOICEGAME_MIRROR", raising=False)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ModelServer(manifest.MANIFEST) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.released.set()
        running.shutdown()


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, data in files.items():
            opened.writestr(name, data)
    return archive.getvalue()


def files_of(folder, prefix=""):
    """Every file under a folder, by its relative name, but for the empty ones used as locks."""
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
