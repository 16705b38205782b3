"""Opening the page for the adult, without disturbing the terminal."""

import os
import shutil
import subprocess
import sys
import threading
import webbrowser
from collections.abc import Callable


def open_browser(address: str) -> bool:
    """False if none was tried: BROWSER is empty or "none", or there is no display."""
    wanted = os.environ.get("BROWSER")
    if wanted is not None and wanted.strip().lower() in ("", "none"):
        return False
    if wanted is None and sys.platform not in ("win32", "darwin"):
        # With no display, a text browser would take over the terminal.
        if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            return False
        if opener := shutil.which("xdg-open"):
            _in_background(_open_quietly, opener, address)
            return True
    _in_background(webbrowser.open, address)
    return True


def _in_background(work: Callable[..., object], *arguments: str) -> None:
    """Some launchers return only when the browser is closed."""
    threading.Thread(target=work, args=arguments, name="browser", daemon=True).start()


def _open_quietly(opener: str, address: str) -> None:
    """A screen reader would read out the browser's warnings, and Ctrl+C would close it."""
    nothing = subprocess.DEVNULL
    subprocess.run(
        [opener, address], stdin=nothing, stdout=nothing, stderr=nothing, start_new_session=True
    )
