"""A card's sound in Chromium: from a microphone, or from a phone's voice memo."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright

from voicegame.decks import read_deck

pytestmark = pytest.mark.slow

MEMO = Path(__file__).parents[2] / "fixtures" / "sounds" / "440-hz.m4a"
WITH_A_MICROPHONE = ["--use-fake-device-for-media-stream", "--disable-background-networking"]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=program, args=WITH_A_MICROPHONE)


@pytest.fixture
def page(browser, client):
    client.do("create-deck", {"name": "d", "words": "cat\ndog\nhen\npig"})
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{client.address}card?deck=d.xlsx&card=cat")
        yield page


def saved_sound(page, home):
    expect(page.get_by_role("status")).to_contain_text("The sound is ready", timeout=60_000)
    page.get_by_role("button", name="Save").click()
    page.wait_for_url("**/deck?*")
    return soundfile.read(next(read_deck(home / "decks" / "d.xlsx").cards).sound_file)


def test_a_voice_memo_becomes_the_sound_of_a_card(page, home):
    page.set_input_files("[name=sound_file]", MEMO)
    sound, rate = saved_sound(page, home)
    pitch = np.abs(np.fft.rfft(sound)).argmax() * rate / len(sound)
    assert (pitch, len(sound) / rate) == (pytest.approx(440, abs=3), pytest.approx(1, abs=0.1))


def test_an_adult_allows_the_microphone_and_records_a_sound(page, home):
    page.get_by_role("button", name="Record it now").click()
    expect(page.get_by_role("status")).to_contain_text("Allow it", timeout=60_000)
    page.context.grant_permissions(["microphone"])
    page.get_by_role("button", name="Record it now").click()
    stop = page.get_by_role("button", name="Stop recording")
    stop.wait_for()
    # Chromium's own test microphone beeps once a second.
    page.wait_for_timeout(1500)
    stop.click()
    sound, _ = saved_sound(page, home)
    assert np.abs(sound).max() > 0.05
