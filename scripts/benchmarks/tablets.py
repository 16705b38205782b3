"""From a tap on a tablet to the game's first word, with the default voice.

It needs Linux. The tap's time is taken in the tablet's browser, and the word's from the sound that
the virtual speaker carries. The network is virtual too, so a real Wi-Fi's delay comes on top.
"""

from __future__ import annotations

import statistics
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from voicegame.language.locale import languages
from voicegame.storage.files import Format
from voicegame.storage.settings import Settings

from .classroom import Classroom
from .virtual_sound import wait_for

COLUMNS = ("Language", "Taps", "Median wait, ms", "Longest wait, ms")

_CHILDREN = ("Sam", "Emma")
_GAME = ("play", "universes", "--quick", f"--players={','.join(_CHILDREN)}", "--seed=1")
_TAPS = 12
_THINKING_SECONDS = 1.5
_NOTE_TAPS = 'addEventListener("touchend", () => (window.tappedAt = Date.now() / 1000), true)'


def _join(room: Classroom, name: str) -> Page:
    tablet = room.new_tablet()
    tablet.goto(room.scan(name))
    tablet.locator(".tablets-choice").first.tap()
    return tablet


def _waits(room: Classroom) -> Iterator[float]:
    tablets = [_join(room, name) for name in _CHILDREN]
    room.screen.locator("#tablets-panel").wait_for(state="hidden")
    with room.sound.record() as speaker:
        taps = 0
        while taps < _TAPS and room.game.question() is not None:
            if (seat := room.game.events("question")[-1]["player"]) is None:
                continue
            time.sleep(_THINKING_SECONDS)
            if room.game.events()[-1]["event"] != "listening":
                continue
            cards = tablets[seat].locator('button[data-key^="ask|"]:not([aria-disabled]):visible')
            cards.nth(taps % cards.count()).tap()
            tapped = tablets[seat].evaluate("tappedAt") - time.time() + time.monotonic()
            yield wait_for(partial(speaker.loud_times, tapped), "a word")[0] - tapped
            taps += 1


def rows() -> Iterator[list[object]]:
    for language in languages():
        with tempfile.TemporaryDirectory() as folder, Classroom(Path(folder), _NOTE_TAPS) as room:
            Format(Settings).update(Path(folder, "home/settings.json"), lambda _: Settings(), print)
            room.start(language, *_GAME, pace=0)
            waits = [round(1000 * each) for each in _waits(room)]
        yield [language, len(waits), round(statistics.median(waits)), max(waits)]
