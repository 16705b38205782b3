"""From a fresh clone to the game's first word, with nothing installed and nothing downloaded."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from voicegame.models.manifest import megabytes, model_named

from .virtual_sound import VirtualSound, wait_for

COLUMNS = (
    "Revision",
    "Environment, MB",
    "Models downloaded, MB",
    "Models on disk, MB",
    "Seconds to install",
    "Of processor",
    "Seconds more to the first word",
)

_PATIENCE = 1800


def row(revision: str = "HEAD") -> list[object]:
    with tempfile.TemporaryDirectory() as scratch, VirtualSound() as sound:
        clone, models = Path(scratch, "voicegame"), Path(scratch, "models")
        subprocess.run(["git", "clone", "-q", Path(__file__).parents[2], clone], check=True)
        subprocess.run(["git", "checkout", "-q", revision], cwd=clone, check=True)
        environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
        environment |= sound.environment | {"PIP_NO_CACHE_DIR": "1"}
        environment |= {"VOICEGAME_HOME": f"{scratch}/home", "VOICEGAME_MODELS": str(models)}
        play = [sys.executable, str(clone / "scripts" / "play.py")]

        began, before = time.monotonic(), _processor_of_children()
        subprocess.run([*play, "--version"], env=environment, capture_output=True, check=True)
        installed, processor = time.monotonic(), _processor_of_children() - before
        with (
            sound.record() as speaker,
            subprocess.Popen(
                [*play, "--lang", "en"],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            ) as game,
        ):
            try:
                spoke = wait_for(speaker.loud_times, "the first word", _PATIENCE)[0]
            finally:
                game.terminate()
        fetched = sum(model_named(folder.name).size for folder in models.glob("[!.]*/"))
        sizes = map(megabytes, (_size(clone / ".venv"), fetched, _size(models)))
        return [revision, *sizes, *map(round, (installed - began, processor, spoke - installed))]


def _processor_of_children() -> float:
    return sum(os.times()[2:4])


def _size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))
