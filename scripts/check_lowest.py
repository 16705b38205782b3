#!/usr/bin/env python3
"""Run the quick tests with the lowest version of each library that pyproject.toml allows.

Use the Python of .venv, which has uv. Any argument goes to pytest.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from bootstrap import NEED_NO_COMPILER, ROOT, WINDOWS, run_quietly, run_script, say


def main(arguments: list[str]) -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "venv")
        python = str(folder / "Scripts" / "python.exe" if WINDOWS else folder / "bin" / "python")
        uv = [sys.executable, "-m", "uv"]
        install = [*uv, "pip", "install", "--python", python, "--only-binary=:all:"]
        install += [f"--no-binary={name}" for name in NEED_NO_COMPILER]
        say("Installing the lowest versions.")
        for step in (
            [*uv, "venv", "--python", sys.executable, str(folder)],
            [*install, "--resolution=lowest-direct", *project["dependencies"]],
            # This leaves alone whatever is installed already.
            [*install, "--compile-bytecode", "--editable", f"{ROOT}[test]"],
        ):
            run_quietly(step, "The lowest versions could not be installed.")
        # The threads of numpy would wait for work in busy loops.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        return subprocess.call([python, "-m", "pytest", "-m", "not slow", *arguments], cwd=ROOT)


if __name__ == "__main__":
    run_script(main)
