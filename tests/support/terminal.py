"""The real program in a real pseudo-terminal."""

import json
import os
import re
import sys
import termios
from pathlib import Path

import pexpect

PROGRAM = str(Path(sys.executable).with_name("voicegame"))
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
F1, F7, PAGE_UP, PAGE_DOWN = "\x1bOP", "\x1b[18~", "\x1b[5~", "\x1b[6~"
ENTER, SPACE, ESCAPE, CONTROL_C, CONTROL_T = "\r", " ", "\x1b", "\x03", "\x14"
PATIENCE = 90


def without_sound(folder):
    """Variables for a computer that has no sound device and no model."""
    (folder / "alsa.conf").touch()
    return {
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        "PULSE_SERVER": f"unix:{folder / 'no-server'}",
        "VOICEGAME_MODELS": str(folder / "no-models"),
    }


class Terminal:
    """By default the game finds neither sound device nor model."""

    def __init__(self, folder, *arguments, environment=None):
        self._log = folder / "log.jsonl"
        self._log.unlink(missing_ok=True)
        self.shown = ""
        self._mark = 0
        self.child = pexpect.spawn(
            PROGRAM,
            [*arguments, "--log", str(self._log)],
            env=os.environ | (environment or without_sound(folder)),
            encoding="utf-8",
            timeout=PATIENCE,
        )
        self.child.delaybeforesend = self.child.delayafterread = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    def press(self, *keys):
        self.child.send("".join(keys))

    def read(self):
        """Wait for more output. False once the game has left."""
        try:
            self.shown += self.child.read_nonblocking(65536, PATIENCE)
        except pexpect.EOF:
            return False
        except pexpect.TIMEOUT:
            raise AssertionError(f"Nothing came after:\n{self.shown[-1500:]}") from None
        return True

    def see(self, pattern):
        """Wait for a pattern to come after the last one seen."""
        while not (found := re.compile(pattern).search(self.shown, self._mark)):
            assert self.read(), f"The game left before {pattern!r}:\n{self.shown[-1500:]}"
        self._mark = found.end()
        return found

    def finish(self):
        """Wait for the game to leave, and give its exit status."""
        while self.read():
            pass
        self.child.wait()
        return self.child.exitstatus

    @property
    def lines(self):
        return self.shown.split("\r\n")[:-1]

    @property
    def is_raw(self):
        return not termios.tcgetattr(self.child.child_fd)[3] & termios.ICANON

    def logged(self, event):
        whole = self._log.read_bytes().split(b"\n")[:-1] if self._log.exists() else []
        return [entry for entry in map(json.loads, whole) if entry["event"] == event]
