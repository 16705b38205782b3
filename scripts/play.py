#!/usr/bin/env python3
"""Install voicegame if need be, then start it with the same arguments.

The game fetches its own models, as only it knows the language and the engine.
"""

from __future__ import annotations

import os
import signal
import subprocess
from contextlib import suppress

from bootstrap import (
    SOUND,
    VENV,
    WINDOWS,
    SetupError,
    install_game,
    program,
    provide,
    run_script,
    say,
    was_installed,
)

_OFFERED = VENV / "voicegame-packages-offered"


def main(arguments: list[str]) -> int:
    game = [program("python"), "-P", "-m", "voicegame", *arguments]
    try:
        install_game()
    except SetupError as error:
        if not was_installed():
            raise
        say(f"{error}\nStarting with the libraries that were there before.")
    if not {"--text", "--help", "-h"} & set(arguments):
        # After one refusal or failure, later starts only name the command.
        provide(SOUND, install=not _OFFERED.exists())
        with suppress(OSError):
            _OFFERED.touch()
    if not WINDOWS:
        os.execv(game[0], game)
    # Windows has no exec, so this process waits, and leaves Ctrl+C to the game.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(game)


if __name__ == "__main__":
    run_script(main)
