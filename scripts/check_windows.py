#!/usr/bin/env python3
"""Run the Windows build under Wine. Use the Python of .venv, once scripts/check.py has made it.

Wine's prefix, its Python and the models are kept for the next run, in the folder that
VOICEGAME_WINE names (default: voicegame-wine in the user's cache). Delete it to start afresh.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from benchmarks.spoken_game import FASTEST, SpokenGame
from benchmarks.stand_in_voice import make_stand_in
from benchmarks.virtual_sound import PATIENCE, VirtualSound, wait_for
from bootstrap import ROOT, SetupError, provide, run_script
from playwright.sync_api import Error as BrowserError
from playwright.sync_api import Page, expect, sync_playwright
from wine import NEEDS, Windows, windows_path, windows_python

from voicegame.language.locale import languages, load_locale
from voicegame.models.manifest import model_for
from voicegame.storage.files import Format
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import open_voice

WORK = Path(os.environ.get("VOICEGAME_WINE") or platformdirs.user_cache_path("voicegame-wine"))
CLONE = WORK / "Jeux d'été"
MODELS = WORK / "Modèles de l'école"
PORTABLE = WORK / "Clé USB"
PYTHON = CLONE / ".venv" / "Scripts" / "python.exe"
PLAY = (PYTHON, CLONE / "scripts" / "play.py")

_GAME = ("play", "memory", "--pairs", "4", "--players", "Léo", "--seed", "1")
_ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/[\w-]+/")

Command = Sequence[str | Path]


class Checks:
    """Each part gives a line of news, or raises SetupError or AssertionError."""

    def __init__(self, windows: Windows, sound: VirtualSound, scratch: Path) -> None:
        self._windows = windows
        self._sound = sound
        self._scratch = scratch

    def starter(self) -> str:
        """The double-click starter runs play.py, which installs the game; then the models come."""
        told = self._windows.run("cmd", "/c", "play-windows.cmd", "--version", folder=CLONE)
        self._windows.run(*PLAY, "models", "fetch", "whisper-base")
        news = [f"{told.splitlines()[-1]}, from {windows_path(CLONE)}"]
        for code in languages():
            voice = model_for("piper", code)
            assert voice
            if (MODELS / voice.name / "stand-in").exists():
                shutil.rmtree(MODELS / voice.name)
            try:
                self._windows.run(*PLAY, "models", "fetch", voice.name)
            except SetupError:
                make_stand_in(load_locale(code), MODELS, MODELS).with_name("stand-in").touch()
                news.append(f"{voice.name} could not be fetched, so the English voice stands in")
        return "; ".join(news)

    def tests(self) -> str:
        install = "import bootstrap; bootstrap.install_game(['test'])"
        self._windows.run("python", "-c", install, folder=CLONE / "scripts")
        quick = ("-m", "pytest", "-q", "-n", "2", "-m", "not slow")
        return self._windows.run(PYTHON, *quick, folder=CLONE).splitlines()[-1]

    def pages(self) -> str:
        self._windows.run(*PLAY, "--version")  # Any install comes first.
        self._both_pages((*PLAY, "adults", "--play"), self._scratch / "pages")
        return "both open in Chromium, and the menu speaks and answers a spoken word"

    def games(self) -> str:
        self._windows.run(*PLAY, "--version")
        return "; ".join(self._spoken_game(PLAY, code) for code in languages())

    def build(self) -> str:
        shutil.rmtree(PORTABLE, ignore_errors=True)
        script = CLONE / "scripts" / "build_folder.py"
        return self._windows.run("python", script, "--out", windows_path(PORTABLE)).splitlines()[-1]

    def folder(self) -> str:
        """The portable folder, where the only network is loopback."""
        inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", sys.executable, __file__]
        alone = ["unshare", "--map-root-user", "--net", *inside, "--on-a-bare-computer"]
        done = subprocess.run(alone, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def double_click(self) -> str:
        launcher = ("cmd", "/c", windows_path(PORTABLE / "voicegame.cmd"))
        self._both_pages(launcher, self._scratch / "pages")
        game = self._spoken_game(launcher, "en")
        return f"with no Python and no network, the launcher leads to the page and the menu; {game}"

    def _spoken_game(self, launcher: Command, language: str) -> str:
        folder = self._scratch / language
        _store(folder / "home", Settings(pace=FASTEST))
        # In place of "python -m voicegame". Wine's Python needs a pipe to write to.
        count = len(launcher)
        script = f'wine "${{@:1:{count}}}" "${{@:{count + 4}}}" 2>&1 | cat; exit $PIPESTATUS'
        wrapper = ["bash", "-c", script, "bash", *map(str, launcher)]
        variables = self._windows.environment
        with (
            self._sound.record() as speaker,
            SpokenGame(
                self._sound, folder, language, *_GAME, wrapper=wrapper, environment=variables
            ) as game,
        ):
            game.play()
            heard = game.events("heard")
            assert speaker.loud_times(), "The game made no sound"
            assert game.locale.text("sound-go-on-reading") not in game.output, game.output
        self._windows.end_programs()
        accepted = sum(event["decision"] == "accept" for event in heard)
        return f"a whole game in {language}, with {accepted} of {len(heard)} answers taken at once"

    def _both_pages(self, command: Command, home: Path) -> None:
        locale = load_locale("en")
        _store(home, Settings(language=locale.code, pace=FASTEST))
        with open_voice(locale) as player:
            answer = player.render("One child.", speed=0.8)
        with self._serving(command, home) as address, _browser() as page:
            with self._sound.record() as speaker:
                page.goto(address)
                expect(page.get_by_role("log")).to_contain_text(locale.text("players-how-many"))
                wait_for(speaker.loud_times, "the game's voice")
                wait_for(lambda: time.monotonic() - speaker.loud_times()[-1] > 3, "its question")
            self._sound.say(answer)
            expect(page.get_by_role("log")).to_contain_text(re.compile("name|Did you say One"))
            page.goto(f"{address}adults/")
            expect(page.get_by_role("heading", level=1)).to_be_visible()
            for link in page.get_by_role("navigation").get_by_role("link").all():
                reply = page.request.get(link.evaluate("link => link.href"))
                assert reply.ok, f"{reply.url}: {reply.status}"

    @contextmanager
    def _serving(self, command: Command, home: Path) -> Iterator[str]:
        variables = {"BROWSER": "none", "VOICEGAME_HOME": windows_path(home)}
        with self._windows.start(*command, variables=variables) as program:
            try:
                assert program.stdout
                told = ""
                while not (address := _ADDRESS.search(told)):
                    line = program.stdout.readline()
                    assert line, f"The game gave no address.\n{told}"
                    told += line.decode(errors="replace")
                yield address[0]
            except (AssertionError, BrowserError) as error:
                self._windows.end_programs()
                told = program.communicate()[0].decode(errors="replace")
                raise AssertionError(f"{error}\nThe game printed:\n{told}") from error
            finally:
                self._windows.end_programs()


PARTS: dict[str, Callable[[Checks], str]] = {
    "starter": Checks.starter,
    "tests": Checks.tests,
    "pages": Checks.pages,
    "games": Checks.games,
    "build": Checks.build,
    "folder": Checks.folder,
}


def _store(home: Path, settings: Settings) -> None:
    Format(Settings).update(home / "settings.json", lambda _: settings, print)


@contextmanager
def _browser() -> Iterator[Page]:
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
        page = playwright.chromium.launch(executable_path=program, args=flags).new_page()
        expect.set_options(timeout=PATIENCE * 1000)
        errors: list[BrowserError] = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert not errors, errors


def copy_checkout() -> None:
    """Bring the copy up to date, and keep its environment."""
    for old in CLONE.glob("*"):
        if old.is_file():
            old.unlink()
        elif old.name != ".venv":
            shutil.rmtree(old)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in os.fsdecode(subprocess.check_output(listing, cwd=ROOT)).split("\0"):
        if (ROOT / name).is_file():
            (CLONE / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, CLONE / name)


def _passes(name: str, checks: Checks) -> bool:
    began = time.monotonic()
    try:
        news, passed = PARTS[name](checks), True
    except (SetupError, AssertionError, BrowserError) as error:
        news, passed = f"\n{error}", False
    seconds = time.monotonic() - began
    print(f"{'ok' if passed else 'FAILED':7}{name:8}{seconds:4.0f} s  {news}", flush=True)
    return passed


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", default=",".join(PARTS), help="default: %(default)s")
    parser.add_argument("--on-a-bare-computer", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args(argv)
    parts = arguments.parts.split(",")
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    provide(NEEDS)
    python = windows_python(WORK / "python")
    with tempfile.TemporaryDirectory() as folder, VirtualSound() as sound:
        scratch = Path(folder)
        if arguments.on_a_bare_computer:
            bare = Windows(scratch / "prefix", python, has_python=False)
            with bare.running(sound.environment):
                print(Checks(bare, sound, scratch).double_click())
            return 0
        copy_checkout()
        variables = sound.environment | {"VOICEGAME_MODELS": windows_path(MODELS)}
        with Windows(WORK / "prefix", python).running(variables) as windows:
            checks = Checks(windows, sound, scratch)
            failures = [name for name in parts if not _passes(name, checks)]
    return 1 if failures else 0


if __name__ == "__main__":
    run_script(main)
