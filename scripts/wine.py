"""A Windows Python under Wine, kept in one folder and set up only once."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from bootstrap import Need, SetupError, has_program, on_linux, run_quietly, say

NEEDS = (
    Need("Wine", lambda: has_program("wine"), on_linux("wine wine64", "wine")),
    Need("binutils", lambda: has_program("ld"), on_linux("binutils")),
    Need("ip", lambda: has_program("ip"), on_linux("iproute2", "iproute", "iproute2")),
)

_SETTINGS = {
    "WINEDEBUG": "-all",
    "LANG": "C.UTF-8",
    # With the caller's, Windows would run the checkout in place of its own copy.
    "PYTHONPATH": "",
    # Nothing may ask for Mono or Gecko, or add to the desktop. numpy needs Microsoft's C library.
    # Wine's own C++ runtime has no version, so the game would take it for an old one.
    "WINEDLLOVERRIDES": (
        "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase,msvcp140,msvcp140_1=n,b"
    ),
}
_RANDOM_DLL = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def windows_python(folder: Path) -> Path:
    """The folder of conda-forge's Python 3.11 for Windows, which brings Microsoft's libraries."""
    if not (folder / "python.exe").exists():
        if not has_program("micromamba"):
            raise SetupError("This check needs micromamba, to fetch a Python for Windows.")
        say("Fetching Python for Windows.")
        options = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        command = ["micromamba", "create", "--yes", "--prefix", str(folder), *options]
        run_quietly([*command, "python=3.11"], "It could not be had.")
    # Packages for every system land here, where Windows would take them for Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    return folder


class Windows:
    """One Wine prefix. Python is on its PATH only if `has_python`."""

    def __init__(self, prefix: Path, python: Path, *, has_python: bool = True) -> None:
        self.prefix = prefix
        self._python = python
        self.environment = _SETTINGS | {"WINEPREFIX": str(prefix)}
        if has_python:
            places = (python, python / "Library" / "bin")
            self.environment["WINEPATH"] = ";".join(map(windows_path, places))

    @contextmanager
    def running(self, variables: Mapping[str, str] = {}) -> Iterator[Windows]:
        """Its services take their sound server from here, and would hold any pipe open."""
        self.environment |= variables
        self.prefix.mkdir(parents=True, exist_ok=True)
        try:
            self.end_programs()
            if not (self.prefix / "ready").exists():
                self._complete()
            yield self
        finally:
            self._shut_down()

    def start(
        self, *command: str | Path, folder: Path | None = None, variables: Mapping[str, str] = {}
    ) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            ["wine", *command],
            cwd=folder,
            env={**os.environ, **self.environment, **variables},
            # Always pipes: given a file, Python finds its handles invalid.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(self, *command: str | Path, folder: Path | None = None) -> str:
        """The output of a Windows program, which must succeed."""
        program = self.start(*command, folder=folder)
        output = program.communicate()[0].decode(errors="replace").replace("\r\n", "\n")
        if program.returncode:
            raise SetupError(f"{output}\nThe status was {program.returncode}.")
        return output

    def end_programs(self) -> None:
        """End all that runs in this prefix, as a restart of the computer would."""
        self._shut_down()
        self._silently("wineserver", "--persistent")
        self._silently("wine", "wineboot")

    def _shut_down(self) -> None:
        self._silently("wineserver", "--kill")
        self._silently("wineserver", "--wait")

    def _complete(self) -> None:
        """Add what any Windows 10 has."""
        self._silently("wine", "winecfg", "-v", "win10")
        system = self.prefix / "drive_c" / "windows" / "system32"
        (system / "ucrtbase.dll").unlink(missing_ok=True)
        shutil.copy(self._python / "ucrtbase.dll", system)
        # Libraries written in Rust take their random numbers from one that Wine 8 lacks.
        if not (library := system / "bcryptprimitives.dll").exists():
            with tempfile.TemporaryDirectory() as scratch:
                names, source, code = (Path(scratch, name) for name in ("b.def", "b.s", "b.obj"))
                names.write_text(_RANDOM_DLL)
                source.write_text("nop\n")
                for step in (
                    ["as", "-o", code, source],
                    ["objcopy", "-O", "pe-x86-64", code],
                    ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, names, code],
                ):
                    run_quietly(list(map(str, step)), f"{library.name} could not be made.")
        (self.prefix / "ready").touch()

    def _silently(self, *command: str) -> None:
        nothing = subprocess.DEVNULL
        environment = os.environ | self.environment
        subprocess.call(command, env=environment, stdin=nothing, stdout=nothing, stderr=nothing)
