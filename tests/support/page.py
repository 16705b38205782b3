"""Real Chromium, and a player who has only the keyboard."""

import os
import random
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.playing import profiles
from voicegame.decks import built_in_deck
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.games.match import new_game
from voicegame.dialogue.menu.flow import Plan
from voicegame.dialogue.talk import Talk
from voicegame.frontends.page import stage
from voicegame.frontends.page.page import Page, PageFrontend
from voicegame.frontends.session import Session
from voicegame.frontends.signals import Quit
from voicegame.language.locale import load_locale
from voicegame.storage.settings import Settings

LAPTOP = {"width": 1280, "height": 720}
TABLET = {"width": 768, "height": 1024}
ZOOMED = {"width": 640, "height": 400}
PHONE = {"width": 390, "height": 760}

EYE = Path(__file__).with_name("eye.js").read_text(encoding="utf-8")

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
_AXE = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    "resultTypes": ["violations"],
}
_PATIENCE = 60
_MAIN = "import sys; from voicegame.cli.main import main; sys.exit(main())"
_ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/\S+/")
_NEXT_QUESTION = """([before, skip]) => new Promise((resolve) => {
    const check = () => {
        const { question, mood } = document.body.dataset;
        if (mood === "over" || (question && question !== before)) return resolve();
        if (skip && mood === "watching") document.querySelector("[data-key=skip]")?.click();
        setTimeout(check, 10);
    };
    check();
})"""
# The page waits before it takes an answer, and only a test of that wait need sit through it.
_HASTE = "const wait = setTimeout; setTimeout = (work, ms) => wait(work, Math.min(ms ?? 0, 10))"


def start_chromium(kind, **options):
    # The shell has no windows to draw, and opens a page in a third of the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    program = next(filter(None, map(shutil.which, names)), None)
    return kind.launch(executable_path=program, args=_FLAGS, **options)


@pytest.fixture(scope="module")
def chromium():
    # Not for the whole session: Playwright keeps an event loop running in this thread.
    with sync_playwright() as playwright:
        browser = start_chromium(playwright.chromium)
        expect.set_options(timeout=_PATIENCE * 1000)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens an address. The test fails on a script error or a request to anywhere else."""
    players = []

    def open_page(address, viewport=LAPTOP, reduced_motion="reduce", script=_HASTE, **options):
        context = chromium.new_context(viewport=viewport, reduced_motion=reduced_motion, **options)
        context.add_init_script(script)
        players.append(Player(context.new_page(), address))
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
        assert player.errors == [], player.errors
        assert [url for url in player.requests if not url.startswith(player.address)] == []


@pytest.fixture
def launch(tmp_path):
    """Runs the real command with --page and no standard input, and gives it with its address."""
    programs = []

    def run(*arguments):
        output = tmp_path / f"output-{len(programs)}"
        with output.open("w") as file:
            program = subprocess.Popen(
                [sys.executable, "-c", _MAIN, *arguments, "--page"],
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                env={**os.environ, "BROWSER": "none"},
            )
        programs.append(program)
        deadline = time.monotonic() + _PATIENCE
        while not (found := _ADDRESS.search(printed := output.read_text(errors="replace"))):
            assert program.poll() is None, printed
            assert time.monotonic() < deadline, printed
            time.sleep(0.05)
        return program, found[0]

    yield run
    for program in programs:
        program.kill()
        program.wait()


@pytest.fixture
def host(monkeypatch):
    """Runs a script on a page in this process, with no sound and no time spent on a picture."""
    monkeypatch.setattr(stage, "SILENT_SECONDS", 0)
    monkeypatch.setattr(stage, "BUILT_SECONDS", 0)
    with ExitStack() as stack:

        def run(make_script, language="en", *others):
            talk = Talk(load_locale(language), Settings())
            page = stack.enter_context(Page(talk.locale))
            frontends = [PageFrontend(page, microphone=False), *others]
            session = Session(Conversation(talk, make_script(talk)), frontends)
            thread = threading.Thread(target=session.run)
            thread.start()
            stack.callback(thread.join)
            stack.callback(session.post, Quit())
            return page.address

        yield run


def dealt(name, children=("Sam",), deck=None, secret=False, seed=4, **options):
    """For `host`: one game, which ends with its last move."""

    def script(talk):
        plan = Plan(built_in_deck, profiles(*children), seed=seed, options=options)
        return new_game(talk, replace(plan, deck=deck, secret=secret).setup(talk, name))

    return script


class Player:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.errors, self.requests, self.frames = [], [], []
        self.chance = random.Random(1)
        self.choices = page.locator("button.card:not([aria-disabled]):visible")
        self.captions = page.get_by_role("log")
        page.set_default_timeout(_PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.on("dialog", lambda dialog: (self.errors.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", self._watch)
        page.goto(address)
        self.wait_for_page()

    def _note(self, said):
        # A program that was killed serves no more pictures. One that is not found is an error.
        is_late = "net::ERR_" in said.text and "/pictures/" in said.location["url"]
        if said.type == "error" and not is_late:
            self.errors.append(f"{said.text} {said.location['url']}")

    def _watch(self, socket):
        self.requests.append(socket.url.replace("ws:", "http:"))
        socket.on("framereceived", lambda frame: self.frames.append(frame))

    def wait_for_page(self):
        expect(self.page.get_by_role("heading", level=1)).to_be_visible()
        self.page.evaluate("document.fonts.ready.then(() => {})")

    @property
    def over(self):
        return self.page.get_attribute("body", "data-mood") == "over"

    @property
    def question(self):
        return self.page.get_attribute("body", "data-question")

    def wait_for_question(self, after="", skip=True):
        """Like an impatient child, it skips the pauses between scenes."""
        self.page.evaluate(_NEXT_QUESTION, [after, skip])

    def answer(self):
        before = self.question
        self.page.keyboard.press("Enter")
        self.wait_for_question(after=before)

    def tab_to(self, target):
        for _ in range(100):
            if target.evaluate("(element) => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    def press(self, name):
        self.tab_to(self.page.get_by_role("button", name=name))
        self.answer()

    def move(self, steps=None):
        """Take one of the next few choices, at random unless told how far to go."""
        for _ in range(steps or self.chance.randint(1, min(self.choices.count(), 4))):
            self.page.keyboard.press("ArrowRight")
        while not self.page.evaluate("document.activeElement.matches('.ready')"):
            self.page.keyboard.press("ArrowRight")
        self.answer()

    def click(self, target=None, skip=True):
        """Press a button, by default any of the choices, and wait for the next question."""
        before = self.question
        (target or self.choices.nth(self.chance.randrange(self.choices.count()))).click()
        self.wait_for_question(after=before, skip=skip)

    def command(self, name):
        """One of the keys behind "More", which is opened for it."""
        self.key("more").click()
        if not self.key(name).is_visible():
            self.page.locator("summary").click()
        return self.key(name)

    def key(self, name):
        return self.page.locator(f'button[data-key="{name}"]')

    def open_eyes(self):
        """Gives the page the `eye` of eye.js."""
        self.page.evaluate(f"() => {{ {EYE}; return eye.hurry(); }}")

    def show(self, frame):
        self.page.evaluate("(frame) => eye.show(frame)", frame)

    def violations(self):
        found = Axe().run(self.page, options=_AXE).response["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]

    def overflow(self):
        """How far the window or the table can be scrolled: sideways, then downwards."""
        return self.page.evaluate("""() => ["Width", "Height"].map((side) => Math.max(
            ...[document.documentElement, document.getElementById("table")].map(
                (box) => box[`scroll${side}`] - box[`client${side}`])))""")
