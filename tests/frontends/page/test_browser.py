"""When the browser is opened, seen from a launcher that only writes down its address."""

import os
import subprocess
import sys

import pytest

ADDRESS = "http://127.0.0.1:1/token/"
OPEN = f"""
import threading
from voicegame.frontends.page.browser import open_browser
open_browser({ADDRESS!r})
for thread in set(threading.enumerate()) - {{threading.current_thread()}}:
    thread.join()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("variables", "opened_by"),
    [
        ({"DISPLAY": ":99"}, "xdg-open"),
        ({"WAYLAND_DISPLAY": "wayland-9"}, "xdg-open"),
        ({"BROWSER": "favourite"}, "favourite"),
        ({"TERM": "xterm"}, None),
        ({"DISPLAY": ":99", "BROWSER": "none"}, None),
        ({"DISPLAY": ":99", "BROWSER": ""}, None),
    ],
)
def test_the_browser_opens_only_where_it_is_wanted(tmp_path, variables, opened_by):
    record = tmp_path / "record"
    record.touch()
    for name in ("xdg-open", "favourite", "lynx"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$1" >> "{record}"\n')
        (tmp_path / name).chmod(0o755)
    environment = {"PATH": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path), **variables}
    subprocess.run([sys.executable, "-c", OPEN], env=environment, check=True)
    assert record.read_text().split() == ([opened_by, ADDRESS] if opened_by else [])
