"""Has the real Orca read a turn in a terminal and on the page, and checks its speech log.

Every message of the game must be spoken once, in order. All of it runs on a private display,
message bus and speech server, with no sound. Run it with the Python that has the game, after:

    apt-get install chromium dbus openbox orca speech-dispatcher-espeak-ng xdotool \\
        xfce4-terminal xvfb
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

assert sys.platform == "linux", "Orca runs on Linux"

PROGRAMS = "chromium dbus-daemon openbox orca speech-dispatcher xdotool xfce4-terminal Xvfb"
GAME = "import sys; from voicegame.cli.main import main; sys.exit(main())"
TURNS = 4
PATIENCE_SECONDS = 120
QUIET_SECONDS = 4
SPEECH = re.compile(
    r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|\[|None|$)", re.MULTILINE | re.DOTALL
)
ADDRESS = re.compile(r"http://\S+/")
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--force-renderer-accessibility",
    "--no-first-run",
]
# Orca's own --debug-file is buffered, and so cannot be followed.
ORCA_SETUP = """
import orca.debug
orca.debug.debugFile = open({log!r}, "w", buffering=1, encoding="utf-8")
orca.debug.debugLevel = orca.debug.LEVEL_INFO
"""


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.2)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


class Desktop:
    """A display with Orca on it, which shares nothing with the user's own."""

    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self.folder = folder
        self._stack = stack
        self._orca_log = folder / "orca.log"
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "LANG": "C.UTF-8",
            "ACCESSIBILITY_ENABLED": "1",
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech",
        }
        screen = ["-screen", "0", "1366x768x24", "-nolisten", "tcp"]
        self._environment["DISPLAY"] = ":" + self._first_line("Xvfb", "-displayfd", "1", *screen)
        self._environment["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            "dbus-daemon", "--session", "--nofork", "--print-address"
        )
        self.start("openbox")
        self._write(".libao", "default_driver=null\n")
        self._write(
            ".config/speech-dispatcher/speechd.conf",
            'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
        )
        self.start("speech-dispatcher", "--run-single", "-t", "0", "-S", f"{folder}/speech")
        wait_until((folder / "speech").exists, "the speech server")
        self._write(
            ".local/share/orca/orca-customizations.py", ORCA_SETUP.format(log=str(self._orca_log))
        )
        self.start("orca")
        wait_until(self.speech, "Orca, which will not start beside another Orca")

    def _write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def start(self, *command: str) -> Path:
        """Run a program until the desktop closes, and give the file of its output."""
        output = self.folder / f"{Path(command[0]).name}.out"
        with output.open("w") as out, output.with_suffix(".err").open("w") as errors:
            process = subprocess.Popen(
                command,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=errors,
                process_group=0,
            )
        self._stack.callback(_end, process)
        return output

    def _first_line(self, *command: str) -> str:
        output = self.start(*command)
        wait_until(lambda: "\n" in read(output), command[0])
        return read(output).partition("\n")[0]

    def speech(self) -> list[str]:
        return SPEECH.findall(read(self._orca_log))

    def wait_for_quiet(self) -> None:
        heard = None
        while heard != (heard := self.speech()):
            time.sleep(QUIET_SECONDS)

    def press(self, key: str, awaited: str = "") -> list[str]:
        """Press a key, and give what Orca says about it. It is given time for what is awaited."""
        before = len(self.speech())
        subprocess.run(["xdotool", "key", key], env=self._environment, check=True)
        wait_until(lambda: self.speech()[before:], f"Orca to say something after {key}")
        wait_until(lambda: re.search(awaited, " ".join(self.speech()[before:])), f"Orca: {awaited}")
        self.wait_for_quiet()
        return self.speech()[before:]


def _end(process: subprocess.Popen[bytes]) -> None:
    for way in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, way)
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)


class Game:
    """The command, and its own record of what it said."""

    def __init__(self, folder: Path) -> None:
        self._log = folder / "game.jsonl"
        # The user's own HOME, so that their models are found.
        self.command = [
            *("env", f"HOME={Path.home()}", f"VOICEGAME_HOME={folder}/game", "BROWSER=none"),
            *(sys.executable, "-c", GAME, "play", "universes", "--quick", "--seed=1"),
            *("--players=Sam", "--lang=en", "--screen-reader=player", f"--log={self._log}"),
            "--no-answer-friends",
        ]

    def texts(self, event: str) -> list[str]:
        entries = map(json.loads, read(self._log).split("\n")[:-1])
        return [entry["text"] for entry in entries if entry["event"] == event]


def words(text: str) -> str:
    """Orca may join lines, split them, or space out their punctuation."""
    return " " + " ".join(re.findall(r"\w+", text.casefold())) + " "


def faults(messages: Sequence[str], speech: Sequence[str]) -> list[str]:
    """How the speech differs from each message once, in order."""
    said, spoken = words(" ".join(messages)), words(" ".join(speech))
    found = [] if messages else ["the game said nothing"]
    for message in dict.fromkeys(messages):
        wanted, times = (len(re.findall(f"(?={words(message)})", text)) for text in (said, spoken))
        if times != wanted:
            found.append(f"spoken {times} times instead of {wanted}: {message}")
    in_order = ".*".join(f"(?={words(each)}){words(each).rstrip()}" for each in messages)
    return found or ([] if re.search(in_order, spoken) else ["the messages are out of order"])


def wait_for_the_last(desktop: Desktop, game: Game, said: int, spoken: int) -> None:
    """Silence does not end a turn: the page holds some pictures for seconds."""

    def is_spoken() -> bool:
        messages = game.texts("said")[said:]
        return bool(messages) and words(messages[-1]) in words(" ".join(desktop.speech()[spoken:]))

    wait_until(is_spoken, "Orca to say the game's question")
    desktop.wait_for_quiet()


def play_turns(desktop: Desktop, game: Game, choose: Callable[[], object]) -> list[str]:
    found = []
    for _ in range(TURNS):
        choose()
        said, spoken = len(game.texts("said")), len(desktop.speech())
        desktop.press("Return")
        wait_for_the_last(desktop, game, said, spoken)
        messages, speech = game.texts("said")[said:], desktop.speech()[spoken:]
        print(f"  game: {' | '.join(messages)}\n  Orca: {' | '.join(speech)}", flush=True)
        found += faults(messages, speech)
    return found


def in_terminal(desktop: Desktop, game: Game) -> list[str]:
    desktop.start("xfce4-terminal", "--disable-server", "--execute", *game.command)
    wait_until(lambda: game.texts("said"), "the game")
    desktop.wait_for_quiet()
    return play_turns(desktop, game, lambda: desktop.press("Down"))


def on_page(desktop: Desktop, game: Game) -> list[str]:
    errors = desktop.start(*game.command, "--page").with_suffix(".err")
    wait_until(lambda: ADDRESS.search(read(errors)), "the page's address")
    [address] = ADDRESS.findall(read(errors))
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    desktop.start("chromium", *CHROMIUM_FLAGS, *as_root, address)
    wait_until(lambda: "Universes Battle" in " ".join(desktop.speech()), "Orca to read the page")
    wait_for_the_last(desktop, game, 0, 0)

    def choose() -> None:
        # In browse mode, B is Orca's own key for the next button.
        for _ in range(30):
            if "missing" in " ".join(desktop.press("b")):
                return
        sys.exit("Orca's browse mode finds no card to ask for.")

    return play_turns(desktop, game, choose)


def main() -> int:
    checks = {"terminal": in_terminal, "page": on_page}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", choices=checks)
    parser.add_argument("--keep", action="store_true", help="keep the logs, and say where")
    arguments = parser.parse_args()
    if missing := [program for program in PROGRAMS.split() if not shutil.which(program)]:
        sys.exit(f"Not installed: {', '.join(missing)}. See --help for the packages.")
    failed = False
    for name in [arguments.only] if arguments.only else checks:
        with ExitStack() as stack:
            folder = Path(tempfile.mkdtemp(prefix="orca-"))
            if not arguments.keep:
                stack.callback(shutil.rmtree, folder, ignore_errors=True)
            print(f"{name}, logs in {folder}:" if arguments.keep else f"{name}:", flush=True)
            found = checks[name](Desktop(folder, stack), Game(folder))
        print(
            "\n".join(f"  FAILED: {fault}" for fault in found) or "  Each message once, in order."
        )
        failed = failed or bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
