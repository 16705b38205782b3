"""The real program in a real pseudo-terminal."""

import json
import os
import re
import sys
import time
from pathlib import Path

import pexpect
import pytest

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
        self._termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")
        self._log = folder / "log.jsonl"
        self._log.unlink(missing_ok=True)
        self._entries = []
        self.shown = ""
        self.ended = False
        self._mark = 0
        self.child = pexpect.spawn(
            PROGRAM,
            [*arguments, "--log", str(self._log)],
            env=os.environ | (environment or without_sound(folder)),
            encoding="utf-8",
            timeout=PATIENCE,
        )
        self.child.ptyproc.delayafterterminate = 1
        self.child.ptyproc.delayafterclose = 0.01
        self.child.delaybeforesend = self.child.delayafterread = None

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.child.close(force=True)
        if failure:
            print(self.shown[-3000:])

    def press(self, *keys):
        self.child.send("".join(keys))

    def until(self, condition):
        """Take in the output until condition() is true, and give its value."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert not self.ended, "The game left too soon"
            assert time.monotonic() < deadline, "Nothing more came"
            self._read(0.005)
        return value

    def see(self, pattern):
        """Wait for a pattern to come after the last one seen."""
        found = self.until(lambda: re.compile(pattern).search(self.shown, self._mark))
        self._mark = found.end()
        return found

    def skip(self):
        """Count all that has been printed so far as seen."""
        while self._read(0):
            pass
        self._mark = len(self.shown)

    def _read(self, seconds):
        try:
            self.shown += self.child.read_nonblocking(65536, seconds)
        except (pexpect.EOF, pexpect.TIMEOUT) as nothing:
            self.ended = isinstance(nothing, pexpect.EOF)
            return False
        return True

    def finish(self):
        """Wait for the game to leave, and give its exit status."""
        self.until(lambda: self.ended)
        self.child.wait()
        return self.child.exitstatus

    @property
    def lines(self):
        return self.shown.split("\r\n")[:-1]

    @property
    def asked(self):
        return len(self.logged("question"))

    @property
    def is_raw(self):
        return not self._termios.tcgetattr(self.child.child_fd)[3] & self._termios.ICANON

    def logged(self, event):
        whole = self._log.read_bytes().split(b"\n")[:-1] if self._log.exists() else []
        self._entries += map(json.loads, whole[len(self._entries) :])
        return [entry for entry in self._entries if entry["event"] == event]
