"""Real touch events: a double tap is one move."""

import time

import pytest

from tests.support.page import PHONE, dealt
from voicegame.decks import built_in_deck
from voicegame.dialogue.effects import Record
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu

pytestmark = pytest.mark.slow

GAPS = (0.1, 0.25, 0.4)
# The second tap goes wherever it can do harm: on any choice that has just appeared.
_CENTRE = """() => {
    const card = [...document.querySelectorAll(".card.ready")].find((each) => each.offsetParent);
    card?.scrollIntoView({ block: "nearest" });
    const box = card?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""


class Answers(list):
    """A front end that keeps what the conversation was answered."""

    paces = False

    def start(self, post, locale): ...

    def close(self): ...

    def present(self, event):
        if isinstance(event, Record) and event.event == "heard":
            self.append(event.details)


class Finger:
    def __init__(self, player):
        self.page = player.page
        self.device = self.page.context.new_cdp_session(self.page)

    def down(self, point):
        self.device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})

    def up(self):
        self.device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def choice(self):
        return self.page.evaluate(_CENTRE)

    def double_tap(self, gap):
        """The page's clock is ours, so that the gap is exact however busy the machine is."""
        first = self.choice()
        self.down(first)
        self.up()
        self.page.evaluate("""() => new Promise((resolve) => {
            const check = () => !document.body.dataset.question && document.querySelector(".ready")
                ? resolve() : wait(check, 5);
            check();
        })""")
        self.page.evaluate("advance", gap * 1000)
        self.down(self.choice() or first)
        self.up()


_CLOCK = """
    const wait = (window.wait = setTimeout.bind(window));
    const timers = new Map();
    let now = 0;
    let last = 0;
    setTimeout = (work, ms = 0) => {
        if (ms < 50) return wait(work, ms);
        timers.set(--last, [now + ms, work]);
        return last;
    };
    clearTimeout = (timer) => timers.delete(timer);
    window.advance = (ms) => {
        now += ms;
        for (const [timer, [due, work]] of [...timers]) {
            if (due <= now && timers.delete(timer)) work();
        }
    };
"""


@pytest.fixture
def touching(host, visit):
    def begin(script):
        answers = Answers()
        player = visit(
            host(script, "en", answers), PHONE, script=_CLOCK, has_touch=True, is_mobile=True
        )
        return player, Finger(player), answers

    return begin


def look(player):
    """Let a second of the page's time go by, once there is something to choose."""
    player.page.locator(".card.ready:visible").first.wait_for()
    while not player.question:
        player.page.evaluate("advance(1000)")
        time.sleep(0.02)


def the_menu(talk):
    return menu(talk, Plan(built_in_deck), MenuExtras(None, {}, None), ask_language=True)


@pytest.mark.parametrize("name", ["universes", "memory", "menu"])
def test_a_double_tap_is_one_answer(touching, name):
    script = the_menu if name == "menu" else dealt(name, ("Sam", "Emma"))
    player, finger, answers = touching(script)
    for taps, gap in enumerate(GAPS):
        look(player)
        assert len(answers) == taps
        finger.double_tap(gap)
    look(player)
    assert len(answers) == len(GAPS)


def test_a_finger_that_came_down_too_early_answers_nothing_when_it_lifts(touching):
    player, finger, answers = touching(dealt("memory"))
    player.page.locator(".card.ready").first.wait_for()
    finger.down(finger.choice())
    look(player)
    finger.up()
    finger.double_tap(0)
    look(player)
    assert len(answers) == 1


def test_a_double_tap_on_more_chooses_nothing_behind_it(touching):
    player, finger, answers = touching(dealt("memory"))
    look(player)
    player.key("more").tap()
    player.page.evaluate("advance(400)")
    box = player.key("stop").bounding_box()
    player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    player.key("back").tap()
    look(player)
    finger.double_tap(0)
    look(player)
    assert [answer["intent"] for answer in answers] == ["pick"]
