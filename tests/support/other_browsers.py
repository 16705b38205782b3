"""Debian's own Firefox and WebKit, which Playwright cannot drive. Each gives `visit` and `run`."""

import json
import os
import signal
import socket
import subprocess
import urllib.request
from contextlib import ExitStack, contextmanager

from scripts.benchmarks.virtual_sound import wait_for

SIZE = {"width": 1024, "height": 768}
_TIMEOUTS = {"timeouts": {"script": 300_000}}


@contextmanager
def _running(*command, home, **environment):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **environment}
    with (home / f"{command[0]}.log").open("w") as log:
        program = subprocess.Popen(
            command, env=environment, stdout=log, stderr=subprocess.DEVNULL, process_group=0
        )
    try:
        yield
    finally:
        os.killpg(program.pid, signal.SIGTERM)
        program.wait()


def _written(path):
    return wait_for(lambda: path.exists() and path.read_text().strip(), path.name)


@contextmanager
def firefox(home):
    """By Marionette, whose messages are JSON after their length."""
    (home / "user.js").write_text('user_pref("marionette.port", 0);')
    command = ("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(home))
    with ExitStack() as stack:
        stack.enter_context(_running(*command, home=home))
        address = ("127.0.0.1", int(_written(home / "MarionetteActivePort")))
        line = stack.enter_context(socket.create_connection(address))
        replies = stack.enter_context(line.makefile("rb"))

        def read():
            length = b""
            while (digit := replies.read(1)) not in b":":
                length += digit
            return json.loads(replies.read(int(length)))

        def call(name, **values):
            message = json.dumps([0, 0, f"WebDriver:{name}", values]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = read()
            assert error is None, error
            return result.get("value")

        read()
        call("NewSession", **_TIMEOUTS)
        call("SetWindowRect", **SIZE)
        yield (
            lambda url: call("Navigate", url=url),
            lambda script, *values: call("ExecuteScript", script=script, args=values),
        )


@contextmanager
def webkit(home):
    """By WebDriver, on a display of its own."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(path, **values):
        url = f"http://127.0.0.1:{port}/{path}"
        with direct.open(url, json.dumps(values).encode()) as reply:
            return json.load(reply)["value"]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    screen = ("-screen", "0", "{width}x{height}x24".format(**SIZE), "-nolisten", "tcp")
    with _running("Xvfb", "-displayfd", "1", *screen, home=home):
        display = {"DISPLAY": f":{_written(home / 'Xvfb.log')}", "NO_AT_BRIDGE": "1"}
        display["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        with _running("WebKitWebDriver", f"--port={port}", home=home, **display):
            wait_for(is_listening, "WebKit's driver")
            session = call("session", capabilities={"alwaysMatch": _TIMEOUTS})["sessionId"]
            yield (
                lambda url: call(f"session/{session}/url", url=url),
                lambda script, *values: call(
                    f"session/{session}/execute/sync", script=script, args=values
                ),
            )
