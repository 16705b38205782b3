"""A steady table that a small finger can use, at every size."""

import base64

import pytest
from playwright.sync_api import expect

from tests.support.page import LAPTOP, PHONE, TABLET, ZOOMED, dealt
from voicegame.dialogue.games.registry import HOSTS
from voicegame.language.deck import Card, Deck, Universe

pytestmark = pytest.mark.slow

NARROW = {"width": 320, "height": 568}
DOT = base64.b64decode("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=")

_SMALLEST = """() => {
    const visible = (element) => element.checkVisibility({ visibilityProperty: true })
        && element.getBoundingClientRect().width > 1 && !element.closest(".unseen");
    const buttons = [...document.querySelectorAll("button, input")].filter(visible);
    const worded = (node) => node.nodeType === 3 && /[\\p{L}\\p{N}]/u.test(node.data);
    const words = [...document.querySelectorAll("body *")].filter(visible).filter(
        (element) => [...element.childNodes].some(worded));
    return [
        Math.min(...buttons.flatMap((each) => [each.offsetWidth, each.offsetHeight])),
        Math.min(...words.map((each) => parseFloat(getComputedStyle(each).fontSize))),
    ];
}"""
_PLACES = """() => Object.fromEntries([...document.querySelectorAll("#play .card")]
    .filter((card) => card.offsetParent && card.dataset.key && !card.closest("#choices"))
    .map((card) => [card.dataset.key, card.getBoundingClientRect()])
    .map(([key, { x, y }]) => [key, [Math.round(x), Math.round(y + table.scrollTop)]]))"""


def resize(player, size):
    player.page.set_viewport_size(size)
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


@pytest.mark.parametrize("name", [name for name in HOSTS if name != "team"])
def test_targets_and_words_are_large_enough_and_only_the_table_scrolls(host, visit, name):
    player = visit(host(dealt(name, ("Sam", "Maximilienne")), "fr"))
    player.wait_for_question()
    player.move()
    assert player.violations() == []
    for size, finger in ((LAPTOP, 64), (TABLET, 64), (PHONE, 44), (ZOOMED, 44), (NARROW, 44)):
        resize(player, size)
        target, label = player.page.evaluate(_SMALLEST)
        assert (target >= finger, label >= 14) == (True, True), (size, target, label)
        sideways, downwards = player.overflow()
        assert sideways == 0, size
        assert downwards == 0 or size in (ZOOMED, NARROW), size
        assert player.page.evaluate("document.documentElement.scrollHeight <= innerHeight"), size


@pytest.mark.parametrize(
    ("name", "quick"), [("universes", True), ("alphabet", False), ("memory", True)]
)
def test_cards_keep_their_places(host, visit, name, quick):
    player = visit(host(dealt(name, quick=quick)))
    player.wait_for_question()
    places = player.page.evaluate(_PLACES)
    for _ in range(4):
        player.click(player.key("choose"))
        now = player.page.evaluate(_PLACES)
        assert len(places.keys() & now.keys()) > 2
        assert [key for key in places.keys() & now.keys() if places[key] != now[key]] == []
        places = now


def test_a_large_hand_opens_one_universe_at_a_time_and_a_hint_opens_its_own(host, visit):
    player = visit(host(dealt("universes")), PHONE)
    player.wait_for_question()
    page, tabs = player.page, player.page.get_by_role("button", name="show these cards")
    expect(page.locator("#hand .card:visible")).to_have_count(15)
    other = page.get_by_role("button", name="show these cards", pressed=False).first
    name = other.get_attribute("aria-label").partition(",")[0]
    other.click()
    expect(page.locator("#hand .title:visible")).to_have_text(name)
    assert tabs.count() > 1
    assert player.violations() == []
    player.click(player.key("hint"))
    hinted = page.locator("#hand .hinted:visible .label").all_text_contents()
    assert len(hinted) == 3
    assert all(card in player.captions.inner_text() for card in hinted)


def test_a_child_who_is_asked_for_a_card_is_shown_its_place(host, visit):
    player = visit(host(dealt("universes")), PHONE)
    player.wait_for_question()
    for _ in range(2):
        while not player.key("go-fish").count():
            player.click()
        place = player.page.locator("#hand .marked:visible .picture")
        expect(place).to_have_text(player.page.locator("#moment .card .picture").inner_text())
        player.click(player.key("go-fish"))


def test_it_is_plain_whose_hand_is_shown(host, visit):
    player = visit(host(dealt("universes", ("Sam", "Emma"), quick=True)))
    player.wait_for_question()
    looks, page = set(), player.page
    while len(looks) < 2:
        face = page.locator("#hand > h2 .face").inner_text()
        assert face == page.locator(".player.active .face").inner_text()
        looks.add((face, page.evaluate("getComputedStyle(hand).borderColor")))
        player.click()
    assert [len(set(traits)) for traits in zip(*looks, strict=True)] == [2, 2]


def test_a_card_shows_its_image_or_else_its_word_large(host, visit, tmp_path):
    (tmp_path / "dot.gif").write_bytes(DOT)
    (tmp_path / "broken.png").write_text("no picture")
    cards = (
        Card("dot", image_file=str(tmp_path / "dot.gif")),
        Card("spot", image_file=str(tmp_path / "broken.png")),
        Card("table"),
        Card("chair"),
    )
    player = visit(host(dealt("riddles", deck=Deck("own", (Universe("house", cards),)))))
    player.wait_for_question()
    page = player.page
    page.wait_for_function("() => document.querySelector('#centre img:not([hidden])').naturalWidth")
    for word in ("spot", "table", "chair"):
        label = page.locator("#centre .word .label", has_text=word)
        assert label.evaluate("(label) => parseFloat(getComputedStyle(label).fontSize)") >= 32
    while not player.over:
        player.click()
    won = page.locator("#board .word .label")
    assert min(each.bounding_box()["width"] for each in won.all()) > 20


def test_at_double_size_the_question_and_the_focus_stay_in_view(host, visit):
    player = visit(host(dealt("universes")), ZOOMED)
    player.wait_for_question()
    page = player.page

    def in_view():
        expect(player.captions.locator(".latest")).to_be_in_viewport(ratio=0.95)
        if not page.evaluate("document.activeElement.id === 'anchor'"):
            expect(page.locator(":focus")).to_be_in_viewport(ratio=0.9)

    for _ in range(2):
        player.press("Choose for me")
        in_view()
        player.move()
        in_view()
    player.key("more").click()
    player.click(player.key("stop"))
    in_view()
    expect(page.get_by_role("button", name="Yes")).to_be_in_viewport(ratio=1)
