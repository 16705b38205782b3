"""A teacher's first day in Chromium, from an empty home, with no terminal after the start."""

import os
import re
import struct
import subprocess
import sys
import zlib
from contextlib import contextmanager

import pexpect
import pytest
from playwright.sync_api import expect

from scripts.benchmarks.spoken_game import use_light_voices
from scripts.benchmarks.virtual_sound import PATIENCE, VirtualSound, wait_for
from tests.support.page import PHONE
from tests.support.terminal import PROGRAM, without_sound
from voicegame.language.locale import load_locale
from voicegame.storage.progress import Exercise, load_progress
from voicegame.storage.roster import load_roster

pytestmark = pytest.mark.slow

ADDRESS = re.compile(r"(http://\S+/)adults/")


@contextmanager
def running(environment, *options):
    with subprocess.Popen(
        [sys.executable, "-m", "voicegame", "adults", *options],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | environment | {"BROWSER": "none", "LANGUAGE": "en"},
        encoding="utf-8",
    ) as program:
        try:
            yield program, ADDRESS.search(program.stderr.readline())[1]
        finally:
            program.kill()
        assert "Traceback" not in program.stderr.read()


def photo(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes((side + 1) * side)))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


class Teacher:
    """Finds everything by its label. With `keys`, has only Tab, Space, Enter and letters."""

    def __init__(self, player, language, keys=False):
        self.player, self.page, self.keys = player, player.page, keys
        self.audited = set()
        self.text = load_locale(language).text
        self.page.goto(f"{player.address}adults/")

    def find(self, role, message, **values):
        return self.named(role, self.text(message, **values))

    def named(self, role, name):
        return self.page.get_by_role(
            role, name=re.compile(f"^{re.escape(name)}".replace("\\ ", r"\s"))
        )

    def use(self, control, key="Enter"):
        if self.keys:
            self.player.tab_to(control.element_handle())
            self.page.keyboard.press(key)
        else:
            control.click()

    def press(self, message, **values):
        self.use(self.find("button", message, **values))

    def type(self, message, text):
        if self.keys:
            self.player.tab_to(self.find("textbox", message).element_handle())
            self.page.keyboard.type(text)
        else:
            self.find("textbox", message).fill(text)

    def arrive(self, heading):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(heading)
        if self.keys and heading not in self.audited:
            self.audited.add(heading)
            assert self.player.violations() == []

    def go(self, section):
        self.use(self.page.locator(f"nav [href={section}]"))
        self.arrive(self.text(f"adults-{section}"))

    def open(self, control):
        with self.page.context.expect_page() as opened:
            self.use(control)
        return opened.value


@pytest.mark.parametrize(("language", "keys"), [("fr", False), ("en", True)])
def test_from_an_empty_home_to_a_printed_report(visit, tmp_path, language, keys):
    with running(without_sound(tmp_path)) as (program, address):
        teacher = Teacher(visit(address), language, keys)
        page, text = teacher.page, teacher.text
        teacher.arrive("Getting started")
        with page.expect_navigation():
            teacher.use(page.locator(f"button[value={language}]"))
        teacher.press("adults-try-speaker")
        expect(page.locator("#speaker .problem + .news")).to_be_visible()

        teacher.go("children")
        teacher.type("adults-paste-names", "Nom;Prénom\nROY;Inès\nGAY;Yanis\nTotal : 2;")
        teacher.press("adults-read-list")
        teacher.arrive(text("adults-check-list"))
        expect(page.get_by_role("rowheader")).to_have_text(["Inès", "Yanis"])
        teacher.type("adults-new-class", "GS")
        teacher.press("adults-store-pupils", count=2)
        teacher.arrive(text("adults-children"))
        teacher.type("adults-first-name", "Sam")
        teacher.press("adults-add")
        expect(page.locator("#pupils a")).to_have_text(["Inès ROY", "Yanis GAY", "Sam"])
        expect(teacher.find("textbox", "adults-first-name")).to_be_focused()

        teacher.go("decks")
        teacher.type("adults-deck-name", "Mai")
        teacher.type("adults-words", "banjo\nbus\nbikini\nbadge\nbonsai")
        teacher.press("adults-create-deck")
        teacher.arrive("Mai")
        teacher.use(teacher.find("link", "adults-change-card", name="bonsai"))
        teacher.arrive("bonsai")
        picture = {"name": "a.png", "mimeType": "image/png", "buffer": photo(1600)}
        page.set_input_files("[name=image_file]", picture)
        teacher.use(page.get_by_role("button", name=text("adults-save"), exact=True))
        teacher.arrive("Mai")
        shrunk = page.locator(".tile img[src^=card-image]")
        shrunk.scroll_into_view_if_needed()
        expect(shrunk).to_have_js_property("naturalWidth", 800)

        teacher.go("progress")
        teacher.use(teacher.find("link", "adults-assign", name="GS"))
        teacher.arrive(text("adults-assign", name="GS"))
        teacher.use(page.locator("[name=exercise][value=first]"), "Space")
        teacher.use(page.locator("[name=unit][value=B]"), "Space")
        if keys:
            teacher.use(page.locator("[name=deck]"), "M")
        else:
            page.select_option("[name=deck]", "Mai.xlsx")
        teacher.press("adults-assign-save")
        teacher.arrive(text("adults-progress"))

        teacher.go("play")
        teacher.use(teacher.named("checkbox", "Inès ROY"), "Space")
        teacher.use(page.locator("summary"))
        teacher.use(teacher.find("checkbox", "adults-silent"), "Space")
        teacher.press("adults-letters")
        page.wait_for_url(address)
        practise(teacher, language)

        teacher.go("progress")
        expect(page.locator("tbody tr").first).not_to_contain_text(text("adults-never"))
        report = teacher.open(teacher.find("link", "adults-family-pages"))
        expect(report.locator(".home li")).to_have_count(6)
        assert len(re.findall(rb"/Type /Page\b", report.pdf())) == 3
        report.close()
        teacher.use(teacher.named("link", "Inès ROY"))
        teacher.arrive("Inès ROY")
        page.set_viewport_size(PHONE)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

        teacher.go("backup")
        with page.expect_download() as saved:
            teacher.use(teacher.find("link", "adults-get-backup"))
        page.set_input_files("[name=file]", saved.value.path())
        teacher.press("adults-read-backup")
        teacher.arrive(text("adults-restore"))
        teacher.press("adults-replace-everything")
        expect(page.locator("#said")).to_have_text(text("backup-restored"))
        teacher.press("adults-close")
        expect(page.locator("main")).to_have_text(text("adults-closed"))
        assert program.wait(PATIENCE) == 0


def practise(teacher, language):
    """A few answers on the game's page, then back by way of the sum."""
    player, child = teacher.player, load_roster(pytest.fail).find("Inès")
    player.wait_for_question()
    while len(attempts := load_progress(child, language, pytest.fail).attempts) < 2:
        player.move()
    assert {attempt.unit for attempt in attempts} == {"B"}
    assert {attempt.exercise for attempt in attempts} <= {Exercise.FIRST, Exercise.REPEAT}
    teacher.press("page-label-more")
    teacher.use(teacher.page.locator("#more summary"))
    teacher.press("page-label-adults")
    teacher.page.keyboard.type("56\n")
    teacher.arrive(teacher.text("adults-play"))
    teacher.press("adults-stop-game")
    expect(teacher.page.locator(".banner")).to_have_count(0)


def test_the_speaker_the_microphone_and_the_voice_are_tried(visit, home, tmp_path):
    use_light_voices(home)
    with VirtualSound() as sound:
        environment = sound.environment | {"VOICEGAME_MODELS": str(tmp_path)}
        with running(environment) as (_, address), sound.record() as speaker:
            teacher = Teacher(visit(address), "en")
            page = teacher.page
            teacher.go("setup")
            teacher.press("adults-try-speaker")
            wait_for(speaker.loud_times, "the tune")
            sound.control("load-module", "module-sine", "sink=microphone")
            teacher.press("adults-try-microphone")
            expect(page.locator("#microphone meter")).to_have_attribute(
                "value", re.compile(r"\d\d")
            )
            expect(page.locator("#microphone")).to_contain_text("The level is good")
            teacher.press("adults-try-voice")
            expect(page.locator("#voice")).to_contain_text("English (America).")
            teacher.go("children")
            teacher.type("adults-first-name", "Sam")
            teacher.press("adults-add")
            page.evaluate(
                "() => { Audio.prototype.play = async function () { window.heard = this } }"
            )
            teacher.press("adults-hear-this", name="Sam")
            wait_for(lambda: page.evaluate("window.heard?.duration > 0.2"), "the name")
            teacher.player.requests.remove(page.evaluate("window.heard.src"))


def test_the_first_start_in_a_terminal_offers_the_page_once(tmp_path):
    def start():
        environment = os.environ | without_sound(tmp_path)
        options = ["--lang", "en", "--screen-reader=player"]
        with pexpect.spawn(PROGRAM, options, env=environment, encoding="utf-8") as game:
            game.expect(r"\?", timeout=PATIENCE)
            return game.before

    assert ADDRESS.search(start())
    assert "adults" not in start()
