"""Downloads through what a school puts in the way. Every server is on loopback."""

import contextlib
import email.utils
import socket
import socketserver
import ssl
import sys
import threading
import time
from types import SimpleNamespace

import pytest
import trustme

from tests.models.test_store import FILES, WEIGHTS, refusal
from tests.support.lacking import IS_WINE
from voicegame.models import download, store
from voicegame.models.progress import Stage
from voicegame.problem import ProblemError
from voicegame.storage import files


def weights():
    return (store.ensure("voice") / "voice.onnx").read_bytes()


@pytest.fixture
def authority(model_server, tmp_path, monkeypatch):
    """The file of the authority that has signed the server, which now speaks TLS."""
    if IS_WINE:
        pytest.skip("Wine cannot check a certificate against an authority that it is handed")
    signer = trustme.CA()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    signer.issue_cert("127.0.0.1").configure_cert(context)
    accept = model_server.get_request

    def secured():
        connection, address = accept()
        return context.wrap_socket(connection, server_side=True), address

    model_server.get_request = secured
    model_server.url = model_server.url.replace("http:", "https:")
    model_server.publish("voice", FILES)
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    signer.cert_pem.write_to_path(tmp_path / "school.pem")
    return str(tmp_path / "school.pem")


@pytest.fixture
def proxy(model_server, monkeypatch):
    """The address of a proxy that asks for a password, and leads only to the model server."""

    def pour(source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    class Tunnel(socketserver.StreamRequestHandler):
        def handle(self):
            if b"Basic YW5uOnNlY3JldA==" not in b"".join(iter(self.rfile.readline, b"\r\n")):
                self.wfile.write(b"HTTP/1.1 407 Who are you\r\n\r\n")
                return
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            with socket.create_connection(model_server.server_address) as onward:
                threading.Thread(target=pour, args=(self.request, onward), daemon=True).start()
                pour(onward, self.request)

    for name in ("NO_PROXY", "no_proxy", "https_proxy"):
        monkeypatch.delenv(name, raising=False)
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"127.0.0.1:{server.server_address[1]}"
        server.shutdown()


def test_an_unknown_certificate_is_refused_until_it_is_named(authority, models_folder, monkeypatch):
    assert refusal("voice", models_folder) == "models-certificate"
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", authority)
    assert weights() == WEIGHTS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's store can be swapped for a test")
def test_the_system_s_certificates_are_trusted(authority, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    assert weights() == WEIGHTS


def test_a_proxy_with_a_password(authority, proxy, models_folder, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", authority)
    monkeypatch.setenv("HTTPS_PROXY", f"http://{proxy}")
    assert refusal("voice", models_folder) == "models-proxy"
    monkeypatch.setenv("HTTPS_PROXY", f"http://ann:secret@{proxy}")
    assert weights() == WEIGHTS


def test_a_download_resumes_across_the_hub_s_redirects(model_server):
    model_server.publish("voice", FILES, sources=("main", "store"))
    relative = (307, {"Location": "/store/voice.onnx"})
    absolute = (302, {"Location": f"{model_server.url}/store/voice.onnx"})
    model_server.faults = [relative, "cut", absolute, "whole"]
    assert weights() == WEIGHTS
    path, wanted = model_server.requests[3]
    assert path == "/store/voice.onnx"
    assert wanted


def test_a_poor_line_gets_there_however_often_it_is_cut(model_server):
    model_server.publish("voice", {"voice.onnx": WEIGHTS * 20})
    model_server.faults = ["cut"] * 7
    assert weights() == WEIGHTS * 20


def test_the_next_start_goes_on_from_where_the_last_gave_up(model_server, models_folder):
    model_server.publish("voice", FILES)
    model_server.faults = ["cut", "drop"]
    assert refusal("voice", models_folder) == "models-cut"
    assert weights() == WEIGHTS
    assert model_server.requests[2] == model_server.requests[1]


def in_a_minute():
    return {"Retry-After": email.utils.formatdate(time.time() + 60, usegmt=True)}


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, lambda: {"Retry-After": "60"}, 60),
        (503, in_a_minute, 60),
        (429, lambda: {"RateLimit": '"resolvers";r=0;t=120'}, 120),
        (429, dict, 10),
    ],
)
def test_a_busy_server_is_waited_for(model_server, monkeypatch, status, headers, seconds):
    waits, steps = [], []
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=waits.append))
    model_server.publish("voice", FILES)
    model_server.faults = [(status, headers())]
    store.ensure("voice", steps.append)
    assert waits == [pytest.approx(seconds, rel=0.5)]
    assert Stage.BUSY in [step.stage for step in steps]


def test_a_download_outlives_an_antivirus_that_holds_it(model_server, models_folder, monkeypatch):
    model_server.publish("voice", FILES)
    refusals = [PermissionError()] * 2
    rename = type(models_folder).rename

    def held(path, target):
        if refusals:
            raise refusals.pop()
        return rename(path, target)

    monkeypatch.setattr(type(models_folder), "rename", held)
    monkeypatch.setattr(files, "_FILES_GET_HELD", False)
    assert refusal("voice", models_folder) == "models-disk-error"
    monkeypatch.setattr(files, "_FILES_GET_HELD", True)
    assert weights() == WEIGHTS
    assert len(model_server.requests) == len(FILES)


def test_a_refusal_after_a_redirect_names_the_host_that_refused(model_server, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")
    elsewhere = f"localhost:{model_server.server_port}"
    model_server.publish("voice", FILES)
    model_server.faults = [(302, {"Location": f"http://{elsewhere}/blocked"})]
    with pytest.raises(ProblemError) as caught:
        weights()
    assert (caught.value.message, caught.value.values["place"]) == ("models-refused", elsewhere)
