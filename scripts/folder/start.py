"""The entry point of the portable folder: points the game at the files around it, then runs it."""

import ctypes.util
import os
import sys
from pathlib import Path

FOLDER = Path(sys.executable).resolve().parent.parent
LIBRARIES = FOLDER / "program" / "_internal"


def _use_own_linux_libraries() -> None:
    # espeak cuts the path of its data short, so it gets one that is short wherever the folder is.
    os.environ["ESPEAK_DATA_PATH"] = f"/proc/self/fd/{os.open(LIBRARIES, os.O_RDONLY)}"

    # sounddevice only looks among the libraries that the system has registered.
    find_on_system = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        own = next(LIBRARIES.glob(f"lib{name}.so*"), None)
        return find_on_system(name) or (str(own) if own else None)

    ctypes.util.find_library = find_library

    # A browser or a screen reader's client must not inherit these libraries. Workers are told to
    # set them up again for themselves.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _is_writable(folder: Path) -> bool:
    """On Windows, os.access says yes of any folder."""
    probe = folder / f".probe-{os.getpid()}"
    try:
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


if __name__ == "__main__":
    os.environ.setdefault("VOICEGAME_MODELS", str(FOLDER / "models"))
    # Saves and decks travel with the folder, unless it is on a locked stick or a shared drive.
    if _is_writable(FOLDER / "data"):
        os.environ.setdefault("VOICEGAME_HOME", str(FOLDER / "data"))
    if sys.platform == "linux":
        _use_own_linux_libraries()

    from voicegame.cli.main import main

    # A double-click gives no argument, and leads to the page.
    sys.exit(main(sys.argv[1:] or ["adults", "--play"]))
