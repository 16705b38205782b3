"""What play.py and check.py share: system packages and the virtual environment.

It uses the standard library only, and loads on a Python too old for the game, so as to say so.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import json
import os
import platform
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
LOCK = ROOT / "constraints.txt"
WINDOWS = sys.platform == "win32"

PYTHONS = ("3.13", "3.12", "3.11")
"""Those for which every library has a wheel on every system, the best first."""
LOCKED_PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
NEED_NO_COMPILER = ("srt", "gruut-lang-fr")
"""Published as source only, but pure Python. Vosk requires the first, and the tests the second."""

_UNFINISHED = VENV / "voicegame-installing"
_STAMP = VENV / "voicegame-install.json"
_LINES_OF_FAILURE = 15
_INSTALL_COMMANDS = {
    "linux": ("apt-get install -y", "dnf install -y", "pacman -S --needed --noconfirm"),
    "darwin": ("brew install",),
    "win32": ("winget install --accept-source-agreements",),
}


class SetupError(Exception):
    """A step failed. The message says which, and why."""


@dataclass(frozen=True)
class Need:
    """Something that pip cannot install."""

    name: str
    is_met: Callable[[], bool]
    packages: dict[str, str]
    """By package manager. It is not needed on a system that has no entry."""


def has_program(*names: str) -> bool:
    return any(shutil.which(name) for name in names)


def has_library(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def on_linux(apt: str, dnf: str = "", pacman: str = "") -> dict[str, str]:
    return {"apt-get": apt, "dnf": dnf or apt, "pacman": pacman or dnf or apt}


SOUND = (
    Need(
        "PortAudio",
        lambda: has_library("libportaudio.so.2"),
        on_linux("libportaudio2", "portaudio"),
    ),
    Need("espeak-ng", lambda: has_program("espeak-ng"), on_linux("espeak-ng")),
    Need(
        "a recent Visual C++ runtime",
        lambda: not runpy.run_path(str(ROOT / "voicegame/visual_cpp.py"))["is_missing_or_old"](),
        {"winget": "Microsoft.VCRedist.2015+.x64"},
    ),
)
_VENV_MODULE = Need(
    "Python's venv module",
    lambda: importlib.util.find_spec("ensurepip") is not None,
    {"apt-get": "python{}.{}-venv".format(*sys.version_info)},
)
_BEST_PYTHON = Need(
    f"Python {PYTHONS[0]}",
    lambda: False,
    {
        "apt-get": f"python{PYTHONS[0]}-venv",
        "dnf": f"python{PYTHONS[0]}",
        "brew": f"python@{PYTHONS[0]}",
        "winget": f"--exact --id Python.Python.{PYTHONS[0]} --architecture x64 --scope user",
    },
)
_GET_PYTHON = f"install Python {PYTHONS[0]} from https://www.python.org/downloads"


def say(text: str) -> None:
    # Standard output belongs to the game, whose JSON may be piped on.
    print(text, file=sys.stderr, flush=True)


def program(name: str) -> str:
    """The path of a command of the virtual environment."""
    return str(VENV / "Scripts" / f"{name}.exe" if WINDOWS else VENV / "bin" / name)


def run_quietly(
    command: Sequence[str],
    failure: str,
    folder: Path | None = None,
    environment: dict[str, str] | None = None,
    *,
    last_lines: int | None = _LINES_OF_FAILURE,
) -> None:
    """Show a command's output only if it fails: a screen reader would say every repaint."""
    # Not a pipe, which a service that the command happened to start would hold open for ever.
    with tempfile.TemporaryFile() as output:
        try:
            status = subprocess.call(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=folder,
                env=environment,
            )
        except OSError as error:
            raise SetupError(f"{failure}\n{error}") from error
        output.seek(0)
        lines = output.read().decode(errors="replace").strip().splitlines()
    if status:
        raise SetupError("\n".join([failure, *(lines[-last_lines:] if last_lines else lines)]))


def provide(needs: Sequence[Need], *, install: bool = True) -> None:
    """Install what is missing, as root or after asking. Otherwise give the exact command."""
    known = [command.split() for command in _INSTALL_COMMANDS.get(sys.platform, ())]
    usable = [command for command in known if has_program(command[0])]
    managers = {command[0] for command in usable[:1] or known}
    missing = [need for need in needs if managers & need.packages.keys() and not need.is_met()]
    if not missing:
        return
    say(f"This computer lacks {', '.join(need.name for need in missing)}.")
    if not usable:
        say("Please use your system's package manager to add what is missing.")
        return
    manager = usable[0][0]
    is_root = sys.platform == "linux" and os.geteuid() == 0
    sudo = ["sudo"] if sys.platform == "linux" and not is_root else []
    command = [*sudo, *usable[0], *(p for need in missing for p in need.packages[manager].split())]
    if install and (is_root or _agrees(f"Run {' '.join(command)} now? Type y or n, then Enter.")):
        say("Installing system packages.")
        if manager == "apt-get":
            # One dead source among many does not stop the packages from installing.
            with suppress(SetupError):
                run_quietly([*sudo, manager, "update"], "")
        try:
            run_quietly(command, "The system packages could not be installed.")
            return
        except SetupError as error:
            say(str(error))
    say(f"To add what is missing, run: {' '.join(command)}")


def _agrees(question: str) -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    say(question)
    say("Lancer cette commande ? Tapez o ou n, puis Entrée.")
    return sys.stdin.readline().strip().lower() in ("y", "yes", "o", "oui")


def install_game(extras: Sequence[str] = ()) -> None:
    """Make the virtual environment match pyproject.toml and the lock. If it does, run nothing."""
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes()).hexdigest()
    stamp = _stamp()
    # The game starts from a moved folder, but the commands of the extras hold their old path.
    has_moved = stamp.get("root", str(ROOT)) != str(ROOT)
    is_sound = _runs() and not _UNFINISHED.exists() and not (has_moved and extras)
    had = set(stamp.get("extras", "").split()) if is_sound else set()
    wanted = sorted(had | set(extras))
    if is_sound and not _suits(_environment_version()) and _suitable_python():
        with _alone():
            _replace_environment(recipe, wanted)
    elif is_sound and stamp.get("recipe") == recipe and had >= set(extras):
        _link_to_the_source()
    else:
        with _alone():
            _install(recipe, wanted, is_sound=is_sound)


def _replace_environment(recipe: str, wanted: Sequence[str]) -> None:
    """Move to a better Python. The old environment comes back if that fails, as it does offline."""
    old = ROOT / ".venv-old"
    shutil.rmtree(old, ignore_errors=True)
    VENV.rename(old)
    try:
        _install(recipe, wanted, is_sound=False)
    except BaseException:
        shutil.rmtree(VENV, ignore_errors=True)
        old.rename(VENV)
        raise
    shutil.rmtree(old, ignore_errors=True)


@contextmanager
def _alone() -> Iterator[None]:
    """A second double-click must not take a running install for an interrupted one."""
    with (ROOT / ".venv.lock").open("ab") as lock:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            sys.exit("voicegame is being installed in another window. Please wait for that one.")
        yield


def _install(recipe: str, wanted: Sequence[str], *, is_sound: bool) -> None:
    if not is_sound or not Path(program("pip")).exists():
        command = [*_python(), "-m", "venv", *([] if is_sound else ["--clear"]), str(VENV)]
        provide([_VENV_MODULE])
        say(f"Making a Python environment in {VENV}.")
        run_quietly(command, "The Python environment could not be made.")
    say("Installing voicegame and its libraries. This takes a few minutes.")
    _run_pip(f"{ROOT}[{','.join(wanted)}]" if wanted else str(ROOT))
    made_in = _stamp().get("root", str(ROOT))
    stamp = {"version": "1", "root": made_in, "recipe": recipe, "extras": " ".join(wanted)}
    _STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def was_installed() -> bool:
    return bool(_stamp()) and _runs()


def _stamp() -> dict[str, str]:
    with suppress(OSError, ValueError):
        return dict(json.loads(_STAMP.read_text(encoding="utf-8")))
    return {}


def _environment_setting(wanted: str) -> str:
    with suppress(OSError):
        for line in (VENV / "pyvenv.cfg").read_text("utf-8", "replace").splitlines():
            name, _, value = line.partition(" = ")
            if name == wanted:
                return value
    return ""


def _environment_version() -> str:
    """Such as "3.13". An environment that uv made has another name for it."""
    version = _environment_setting("version") or _environment_setting("version_info")
    return ".".join(version.split(".")[:2])


def _runs() -> bool:
    """Whether the environment is there, and so is the Python that it was made from."""
    home = _environment_setting("home")
    return bool(home) and Path(home).is_dir() and Path(program("python")).exists()


def _run_pip(target: str) -> None:
    options = ["--quiet", "--no-color", "--disable-pip-version-check", "--progress-bar=off"]
    # A parent has no compiler, so a missing wheel should fail at once.
    options += ["--only-binary=:all:", *(f"--no-binary={name}" for name in NEED_NO_COMPILER)]
    # Python compiles the few modules that are used as it meets them, unless it is told not to.
    options += [] if os.environ.get("PYTHONDONTWRITEBYTECODE") else ["--no-compile"]
    failure = "The libraries could not be installed. Is this computer online?"
    if not _suits(_environment_version()) or _is_unusual_build():
        failure += f" If it is, {_GET_PYTHON} (x86-64 on Windows), and delete {VENV}."
    if _environment_version() in LOCKED_PYTHONS:
        options += ["--constraint", str(LOCK)]
    # Cut short, pip would take a half-written library for an installed one.
    _UNFINISHED.touch()
    try:
        run_quietly([program("python"), "-m", "pip", "install", *options, "-e", target], failure)
    except SetupError:
        _UNFINISHED.unlink()
        raise
    _link_to_the_source()
    _UNFINISHED.unlink()


def _link_to_the_source() -> None:
    """Make the editable install's path relative, so that the folder may move or hold an accent.

    Before 3.12.4, Python on Windows misreads an accent in that file.
    """
    libraries = "Lib" if WINDOWS else "lib/*"
    for link in VENV.glob(f"{libraries}/site-packages/*voicegame*.pth"):
        relative = os.path.relpath(ROOT, link.parent).encode()
        if link.read_bytes() != relative:
            link.write_bytes(relative)


def _suits(version: str) -> bool:
    """Whether onnxruntime has a wheel for that Python here. pyproject.toml has the same rule."""
    if version == "3.14" and sys.platform == "darwin":
        return platform.machine() == "arm64" and "Version 22." not in platform.version()
    return version in (*PYTHONS, "3.14")


def _is_unusual_build() -> bool:
    """The speech libraries have no wheels for these builds of Python, whatever their version."""
    is_other_windows = sysconfig.get_platform() in ("win-arm64", "win32")
    return is_other_windows or bool(sysconfig.get_config_var("Py_GIL_DISABLED"))


def _suitable_python() -> list[str] | None:
    """This Python if every library has a wheel for it, or else another one that is installed."""
    if _suits("{}.{}".format(*sys.version_info)) and not _is_unusual_build():
        return [sys.executable]
    for version in PYTHONS:
        commands = [[f"python{version}"]]
        if WINDOWS:
            # A Python that winget has only just installed is not yet on this window's PATH.
            folder = f"Programs/Python/Python{version.replace('.', '')}"
            own = Path(os.environ.get("LOCALAPPDATA", ""), folder, "python.exe")
            commands = [[str(own)], ["py", f"-V:{version}"]]
        for command in commands:
            with suppress(SetupError):
                run_quietly([*command, "-c", ""], "")
                return command
    return None


def _python() -> list[str]:
    """A Python that suits, after an offer to install one. Failing that, a newer one is tried."""
    if found := _suitable_python():
        return found
    is_too_old = sys.version_info < (3, 11)
    if not is_too_old:
        say("With this Python, the game would have neither Whisper nor its natural voice.")
    provide([_BEST_PYTHON])
    if found := _suitable_python():
        return found
    if is_too_old:
        raise SetupError(f"voicegame needs Python {PYTHONS[0]}. Please {_GET_PYTHON}")
    say(f"Going on without them. To add them later, {_GET_PYTHON} and start voicegame again.")
    return [sys.executable]


def run_script(main: Callable[[list[str]], int]) -> NoReturn:
    """Exit with the status of main, or with a message in place of a traceback."""
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetupError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
