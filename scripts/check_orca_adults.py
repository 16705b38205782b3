"""Has the real Orca read the class table of the adults' page, cell by cell.

It needs the same programs as check_orca.py, and likewise runs on a private display.
"""

from __future__ import annotations

import os
import re
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.big_class import fill_school

from voicegame.language.locale import load_locale

assert sys.platform == "linux", "Orca runs on Linux"

from check_orca import CHROMIUM_FLAGS, GAME, Desktop, read, wait_until  # noqa: E402

_NO_SHORTCUTS = '<openbox_config xmlns="http://openbox.org/3.4/rc"/>'
_STATUS = r"(known|learning|needs practice),? \d+ of \d+"


def read_the_table(desktop: Desktop) -> None:
    """T is Orca's key for the next table, and Shift+Alt with an arrow for the next cell."""
    text = load_locale("en").text
    steps = [
        ("t", text("adults-by-skill")),
        ("alt+shift+Down", "Sam No0"),
        ("alt+shift+Right", _STATUS),
        ("alt+shift+Right", text("skill-sight")),
        ("alt+shift+Left", f"{text('skill-ear')}.*{_STATUS}"),
        ("alt+shift+Down", f"Sam No1.*{_STATUS}"),
    ]
    for key, wanted in steps:
        print(f"  {key}: {' '.join(desktop.press(key, wanted))}", flush=True)


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        os.environ["VOICEGAME_HOME"] = home = str(folder / "game")
        fill_school(3, "en")
        # By default the window manager takes Alt+Shift with an arrow for itself.
        (folder / ".config/openbox").mkdir(parents=True)
        (folder / ".config/openbox/rc.xml").write_text(_NO_SHORTCUTS, encoding="utf-8")
        desktop = Desktop(folder, stack)
        command = [sys.executable, "-c", GAME, "adults", "--lang=en"]
        errors = desktop.start("env", f"VOICEGAME_HOME={home}", "BROWSER=none", *command)
        errors = errors.with_suffix(".err")
        wait_until(lambda: "\n" in read(errors), "the page's address")
        [address] = re.findall(r"http://\S+", read(errors))
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        desktop.start("chromium", *CHROMIUM_FLAGS, *as_root, f"{address}progress")
        wait_until(lambda: "Progress" in " ".join(desktop.speech()), "Orca to read the page")
        desktop.wait_for_quiet()
        desktop.press("ctrl+Home")
        read_the_table(desktop)
    print("  Each row and cell was read.")


if __name__ == "__main__":
    main()
