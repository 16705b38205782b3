"""A real `voicegame --tablets` on a private network, with a Chromium on every machine."""

from __future__ import annotations

import io
import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import Page, ViewportSize, sync_playwright

from .spoken_game import SpokenGame
from .virtual_network import Machine, VirtualNetwork
from .virtual_sound import PATIENCE, VirtualSound, wait_for

LAPTOP: ViewportSize = {"width": 1280, "height": 720}
TABLET: ViewportSize = {"width": 1024, "height": 768}


class Classroom(ExitStack):
    """The game's sound goes to virtual devices, and its files to a folder."""

    def __init__(self, folder: Path, script: str = "") -> None:
        """`script` runs first in every page."""
        super().__init__()
        self._folder, self._script = folder, script
        self.errors: list[str] = []

    def start(self, language: str, *arguments: str, pace: int) -> None:
        self.network = self.enter_context(VirtualNetwork())
        self.sound = self.enter_context(VirtualSound())
        self._playwright = self.enter_context(sync_playwright())
        game = SpokenGame(
            self.sound,
            self._folder,
            language,
            *arguments,
            "--tablets",
            pace=pace,
            wrapper=self.network.computer.wrapper,
            environment={"BROWSER": "none"},
        )
        self.game = self.enter_context(game)
        self.screen = self._browser(self.network.computer, LAPTOP)
        """The computer's own page."""
        self.screen.goto(wait_for(lambda: re.search(r"http://127\S+/", game.output), "a page")[0])

    def new_tablet(self) -> Page:
        return self._browser(self.network.add_device(), TABLET)

    def scan(self, name: str) -> str:
        """The link that a camera reads in the panel, once that shows this child's code."""
        code = self.screen.get_by_role("img", name=re.compile(f"Code, {name}"))
        [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
        return str(found.text)

    def _browser(self, machine: Machine, size: ViewportSize) -> Page:
        names = ("chromium-headless-shell", "chromium", "chromium-browser")
        program = next(filter(None, map(shutil.which, names)))
        browser = self._playwright.chromium.launch(
            executable_path=machine.launcher(program, self._folder), args=["--disable-gpu"]
        )
        self.callback(browser.close)
        page = browser.new_page(viewport=size, has_touch=size == TABLET, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(self._script)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        return page
