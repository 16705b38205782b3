"""The real command with its voice, and three Chromiums, each in a network namespace of its own."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scripts.benchmarks.classroom import Classroom
from scripts.benchmarks.spoken_game import FASTEST
from scripts.benchmarks.virtual_sound import PATIENCE
from voicegame.language.characters import characters
from voicegame.language.locale import load_locale

pytestmark = pytest.mark.slow

CHILDREN = ("Sam", "Emma", "Leo")
GAME = ("play", "zassiette", "--quick", "--pairs=6", f"--players={','.join(CHILDREN)}", "--seed=8")
CARDS = {card: each.name for card, each in characters(load_locale("en")).items()}
WATCH = """
const wait = setTimeout;
setTimeout = (work, ms) => wait(work, ms < 1000 ? Math.min(ms, 10) : ms);
window.played = [];
window.announced = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        if (target.id === "tablets-secrets" && addedNodes[0]) announced.push(target.textContent);
    }
}).observe(document, { childList: true, subtree: true });
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (at) {
    const loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), 0);
    if (this.buffer.duration > 0.13 && loudest > 0.05) played.push(this.buffer.duration);
    start.call(this, at);
};
"""


class Tablet:
    def __init__(self, page, name):
        self.page, self.name = page, name
        self.frames, self.whispers = [], []
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))

    def _receive(self, data):
        if isinstance(data, bytes):
            self.whispers.append(data)
        elif "scene" in (message := json.loads(data)):
            self.frames.append(message)

    @property
    def hand(self):
        rows = (row for row in self.frames[-1]["scene"]["rows"] if row["area"] == "hand")
        return {tile["label"] for row in rows for tile in row["tiles"] if not tile["empty"]}

    @property
    def may_answer(self):
        return bool(self.page.get_attribute("body", "data-question"))

    def choose(self, way):
        self.page.get_by_role("dialog").get_by_role("button", name=way).tap()

    def tap(self, key):
        asked = self.page.get_attribute("body", "data-question")
        self.page.locator(f'button[data-key="{key}"]').first.tap()
        expect(self.page.locator("body")).not_to_have_attribute("data-question", asked)


@pytest.fixture
def room(tmp_path):
    expect.set_options(timeout=PATIENCE * 1000)
    with Classroom(tmp_path, WATCH) as room:
        room.start("en", *GAME, "--engine=whisper", pace=FASTEST)
        yield room
        assert room.errors == []


def named_in(sent):
    text = json.dumps(sent, ensure_ascii=False)
    return {name for name in CARDS.values() if re.search(rf"\b{name}\b", text)} - {"Zassiette"}


def violations(page):
    found = Axe().run(page, context="dialog[open], form").response["violations"]
    return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]


def join(room):
    sam, emma, leo = tablets = [Tablet(room.new_tablet(), name) for name in CHILDREN]
    link = room.scan("Sam")
    assert violations(room.screen) == []
    sam.page.goto(link)
    expect(sam.page.get_by_role("heading", name="Hello, Sam!")).to_be_visible()
    assert violations(sam.page) == []
    sam.choose("With earphones")

    emma.page.goto(link)
    expect(emma.page.get_by_role("alert")).to_contain_text("already used")
    assert violations(emma.page) == []
    emma.page.goto(room.scan("Emma"))
    emma.choose("With earphones")

    room.scan("Leo")
    leo.page.goto("http://" + room.screen.inner_text("#tablets-host"))
    leo.page.get_by_label("Code").fill(room.screen.inner_text("#tablets-code"))
    leo.page.get_by_role("button", name="Join").tap()
    leo.choose("No earphones")
    expect(room.screen.locator("#tablets-panel")).to_be_hidden()
    return tablets


def next_to_play(room, tablets):
    """None once the game is over."""
    for _ in range(PATIENCE * 10):
        if room.game.events("game_over"):
            return None
        for tablet in tablets:
            question = tablet.frames[-1]["question"]
            if tablet.may_answer and question and "hint" in question["offered"]:
                return tablet
        room.screen.wait_for_timeout(100)
    return pytest.fail("No tablet is asked anything")


def sleep_and_wake(room, tablet, machine):
    room.network.cut_off(machine)
    expect(tablet.page.get_by_role("heading", name="Looking for the game")).to_be_visible()
    expect(room.screen.locator("#tablets-key.away")).to_be_visible()
    frames = len(tablet.frames)
    room.network.reconnect(machine)
    expect(tablet.page.locator("#tablets-lost")).to_be_hidden()
    expect(room.screen.locator("#tablets-key.away")).to_be_hidden()
    while len(tablet.frames) == frames:
        tablet.page.wait_for_timeout(100)


def test_three_tablets_play_a_whole_game_and_keep_their_secrets(room, tmp_path):
    sam, emma, leo = tablets = join(room)
    held, moves = {name: set() for name in CHILDREN}, 0
    while mover := next_to_play(room, tablets):
        [save] = (tmp_path / "home/saves").glob("*.json")
        state = json.loads(save.read_text("utf-8"))["state"]
        for name, hand in zip(CHILDREN, state["hands"], strict=True):
            held[name] |= {CARDS[card] for card in hand}
        laid = {CARDS[card] for pairs in state["laid"] for card in pairs}
        assert mover.hand == {CARDS[card] for card in state["hands"][tablets.index(mover)]}
        assert named_in([each["text"] for each in room.game.events("said")]) <= laid
        assert named_in(room.screen.content()) <= laid
        for tablet in tablets:
            assert named_in(tablet.frames) <= held[tablet.name] | laid
        if moves == 1:
            sleep_and_wake(room, sam, room.network.devices[0])
            assert sam.hand == {CARDS[card] for card in state["hands"][0]}
        mover.tap(mover.frames[-1]["question"]["options"][0]["key"])
        moves += 1

    assert room.game.events("game_over")[0]["finished"]
    assert len(room.game.events("move")) == moves > len(CHILDREN)
    for tablet in (sam, emma):
        assert len(tablet.page.evaluate("played")) == len(tablet.whispers) > 0
    assert leo.whispers == []
    assert [bool(each.page.evaluate("announced")) for each in (emma, leo)] == [False, True]

    room.screen.click("#tablets-key")
    room.screen.get_by_role("button", name="Remove, Emma").click()
    room.screen.get_by_label("seven times eight").fill("56")
    expect(emma.page.get_by_role("heading", name="Join the game")).to_be_hidden()
    room.screen.keyboard.press("Enter")
    expect(emma.page.get_by_role("heading", name="Join the game")).to_be_visible()
    assert room.game.leave() == 0
    expect(sam.page.locator("body")).to_have_attribute("data-mood", "over")
