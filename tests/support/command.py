"""Runs the real `voicegame` command in a process of its own."""

import json
import subprocess
import sys

VOICEGAME = [sys.executable, "-m", "voicegame"]


def voicegame(*arguments, typed="", launcher=(), **options):
    command = [*launcher, *VOICEGAME, *map(str, arguments)]
    done = subprocess.run(
        command,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        check=False,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def logged(path, event):
    """The entries of one kind in a log, whose last line may have been cut short."""
    lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
    return [entry for entry in map(json.loads, lines) if entry["event"] == event]
