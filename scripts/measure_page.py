"""Times the picture page in Chromium: its first picture, its motion, and its reply to a tap.

Run it on an idle machine, with the Python that has the game's tests.
"""

from __future__ import annotations

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile

from playwright.sync_api import Browser, sync_playwright

GAME = ("-m", "voicegame", "play", "universes", "--quick", "--text", "--page", "--seed=3")
LOADS, MOVES, SLOWDOWN = 5, 4, 4
LATE_MS = 34
"""Two frames at 60 a second."""

FIRST_PICTURE = """() => new Promise((resolve) => {
    const check = () => {
        const pictures = [...document.querySelectorAll("#table .card img")];
        const isThere = pictures.length && pictures.every((each) => each.naturalWidth);
        requestAnimationFrame(isThere ? () => resolve(performance.now()) : check);
    };
    check();
})"""
MOVE = """() => new Promise((resolve) => {
    const [start, question, gaps] = [performance.now(), document.body.dataset.question, []];
    const picture = () => document.getElementById("moment").firstChild;
    const before = picture();
    let [last, reply] = [null, null];
    const frame = (now) => {
        if (picture() !== before) reply ??= performance.now() - start;
        const isMoving = document.getAnimations().some((each) => each.playState === "running");
        if (last && isMoving) gaps.push(now - last);
        last = now;
        if ([question, ""].includes(document.body.dataset.question)) requestAnimationFrame(frame);
        else resolve([reply, gaps]);
    };
    document.querySelector(".card.ready").click();
    requestAnimationFrame(frame);
})"""


def measure(browser: Browser, address: str) -> None:
    loads, work = [], []
    for _ in range(LOADS):
        # Each page has a context of its own, and so an empty cache.
        with browser.new_page() as page:
            tools = page.context.new_cdp_session(page)
            tools.send("Performance.enable", {"timeDomain": "threadTicks"})
            page.goto(address, wait_until="commit")
            loads.append(page.evaluate(FIRST_PICTURE))
            metrics = tools.send("Performance.getMetrics")["metrics"]
            work += [each["value"] * 1000 for each in metrics if each["name"] == "TaskDuration"]
    print(f"First picture: median {statistics.median(loads):.0f} ms, at worst {max(loads):.0f} ms")
    print(
        f"Processor time of the page's thread until then: median {statistics.median(work):.0f} ms"
    )
    with browser.new_page() as page:
        page.goto(address)
        page.wait_for_selector(".card.ready:not([aria-disabled])")
        throttle = {"rate": SLOWDOWN}
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", throttle)
        moves = [page.evaluate(MOVE) for _ in range(MOVES)]
    gaps = [gap for _, each in moves for gap in each]
    late = sum(gap > LATE_MS for gap in gaps) / len(gaps)
    reply = statistics.median(reply for reply, _ in moves)
    print(f"Slowed {SLOWDOWN} times, from a tap to its picture: median {reply:.0f} ms")
    print(f"In motion: median frame {statistics.median(gaps):.0f} ms, {late:.0%} over {LATE_MS} ms")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        sync_playwright() as playwright,
        subprocess.Popen(
            [sys.executable, *GAME, "--players=Sam", "--lang=en"],
            env={**os.environ, "VOICEGAME_HOME": home, "BROWSER": "none"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as game,
    ):
        found = (re.search(r"http://\S+/", line) for line in game.stderr or ())
        address = next(filter(None, found))[0]
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        try:
            measure(playwright.chromium.launch(executable_path=program), address)
        finally:
            game.kill()


if __name__ == "__main__":
    main()
