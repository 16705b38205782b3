"""A steady table that a small finger can use, at every size. Most screens are replayed."""

import base64
import io
import json
import os

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.page import PHONE, ZOOMED, Player, dealt, start_chromium
from tests.support.screens import films, screens
from voicegame.language.deck import Card, Deck, Universe

pytestmark = pytest.mark.slow

SIZES = {
    "a phone": (360, 640, 44),
    "a phone on its side, or a laptop at 200% zoom": (640, 360, 44),
    "an upright tablet": (768, 1024, 64),
    "a tablet on its side": (1024, 690, 64),
    "a laptop": (1280, 720, 64),
    "a classroom's board": (1920, 1080, 64),
}
"""The width, the height, and the least that a button measures."""
DOT = base64.b64decode("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=")

_LOADED = "import('./pictures.js').then((pictures) => pictures.allLoaded()).then(() => {})"
_PLACES = """() => Object.fromEntries([...document.querySelectorAll(":is(#spread, #hand) .card")]
    .filter((card) => card.dataset.key)
    .map((card) => [card.dataset.key, card.getBoundingClientRect()])
    .map(([key, { x, y }]) => [key, [Math.round(x), Math.round(y)]]))"""


@pytest.fixture
def viewer(site, visit):
    def open_page(*size, **options):
        player = visit(site.address, *size, **options)
        player.open_eyes()
        return player

    return open_page


def questions(film, option):
    asking = (frame for frame in films()[film] if frame["question"])
    return [f for f in asking if any(o["key"].startswith(option) for o in f["question"]["options"])]


def test_on_every_screen_at_every_size_all_that_is_needed_is_in_view_or_a_step_away(viewer):
    page = viewer().page
    replayed = page.evaluate_handle("JSON.parse", json.dumps(screens()))
    found = {}
    for name, (width, height, finger) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        found[name] = replayed.evaluate("(screens, finger) => eye.faults(screens, finger)", finger)
    assert len(screens()) > 40
    assert found == {name: {} for name in SIZES}, json.dumps(found, indent=1)


def test_the_fullest_screens_are_accessible_in_both_looks_and_320_pixels_wide(viewer):
    player = viewer({"width": 320, "height": 568})
    fullest = [questions("team, crowded", "ask")[-1], questions("battle, crowded", "later")[-1]]
    for frame, high_contrast in zip(fullest * 2, (False, False, True, True), strict=True):
        player.show({**frame, "scene": {**frame["scene"], "highContrast": high_contrast}})
        assert player.page.locator("body.contrast").count() == high_contrast
        assert (player.violations(), player.overflow()[0]) == ([], 0)


def look_alike(one, other):
    """Chromium smooths a drawing's edges a little differently from one run to the next."""
    first, second = (Image.open(io.BytesIO(shot)).convert("RGB").reduce(4) for shot in (one, other))
    most = max(high for _, high in ImageChops.difference(first, second).getextrema())
    return first.size == second.size and most < 64


def test_with_no_emoji_font_the_screens_look_the_same(chromium, site, tmp_path):
    chosen = [questions(film, "")[1] for film in ("universes", "alphabet", "practice", "menu")]
    shots = []
    for rejected in ("no font", "*Emoji*"):
        settings = tmp_path / "fonts.conf"
        settings.write_text(
            "<fontconfig><include>/etc/fonts/fonts.conf</include><selectfont>"
            f"<rejectfont><glob>{rejected}</glob></rejectfont></selectfont></fontconfig>"
        )
        environment = {**os.environ, "FONTCONFIG_FILE": str(settings)}
        with start_chromium(chromium.browser_type, env=environment) as browser:
            player = Player(browser.new_page(viewport=PHONE, reduced_motion="reduce"), site.address)
            player.open_eyes()
            for frame in chosen:
                player.show(frame)
                player.page.evaluate(_LOADED)
                shots.append(player.page.locator("#table").screenshot(animations="disabled"))
            bare = browser.new_page(viewport=PHONE)
            bare.set_content("🐄")
            shots.append(bare.screenshot())
    is_same = [look_alike(one, other) for one, other in zip(shots[:5], shots[5:], strict=True)]
    # The last is a bare emoji, which shows that the font did make a difference.
    assert is_same == [True, True, True, True, False]


def test_a_browser_that_is_too_old_is_told_so(site, chromium):
    with chromium.new_page() as page:
        page.add_init_script("delete Array.prototype.flatMap")
        page.goto(site.address)
        expect(page.get_by_role("heading")).to_contain_text("too old")


@pytest.mark.parametrize(("film", "option"), [("alphabet", "lay"), ("memory", "pick")])
def test_cards_keep_their_places(viewer, film, option):
    player, places = viewer(), {}
    for frame in questions(film, option)[:5]:
        player.show(frame)
        now = player.page.evaluate(_PLACES)
        assert len(now) > 2
        assert [key for key in places.keys() & now.keys() if places[key] != now[key]] == []
        places = now


def test_a_hand_holds_only_its_own_cards_and_a_hint_lays_out_the_universe_that_it_means(
    host, visit
):
    player = visit(host(dealt("universes")), PHONE)
    player.wait_for_question()
    page = player.page
    expect(page.locator("#hand .card")).to_have_count(
        int(page.locator(".held b").first.inner_text())
    )
    expect(page.locator("#spread .card")).to_have_count(15)
    other = page.get_by_role("button", name="show these cards", disabled=False).first
    name = other.get_attribute("aria-label").partition(",")[0]
    other.click()
    expect(page.locator("#spread .title")).to_have_text(name)
    page.reload()
    player.wait_for_question()
    expect(page.locator("#spread .title")).to_have_text(name)
    assert player.violations() == []
    player.click(player.key("hint"))
    hinted = page.locator("#spread .hinted .label").all_text_contents()
    assert len(hinted) == 3
    assert all(card in player.captions.inner_text() for card in hinted)


def test_a_card_that_is_asked_for_means_give_and_the_bowl_means_go_fish(viewer):
    player, held = viewer(PHONE), set()
    for frame in questions("universes", "give"):
        player.show(frame)
        [card] = frame["question"]["shows"]["tiles"]
        hand = (
            tile for row in frame["scene"]["rows"] for tile in row["tiles"] if row["area"] == "hand"
        )
        has = any(tile["label"] == card["label"] and not tile["empty"] for tile in hand)
        shown = player.page.locator(".card.ready .picture")
        pictures = shown.evaluate_all("(all) => all.map((each) => each.dataset.picture)")
        assert pictures == ["drawing:bowl", *[card["picture"]] * has]
        held.add(has)
    assert held == {True, False}


def test_a_card_that_does_not_fit_shows_a_cross_when_it_is_pressed(viewer):
    player = viewer()
    player.show(questions("alphabet, secret", "lay")[0])
    mark = """(card) => {
        const look = () => getComputedStyle(card, "::after").backgroundImage;
        return [look(), card.click(), look()];
    }"""
    before, _, after = player.page.locator("#hand .card:not(.ready)").first.evaluate(mark)
    assert ("no.svg" in before, "no.svg" in after) == (False, True)


def test_it_is_plain_whose_hand_is_shown_and_who_is_in_a_team(viewer):
    player, looks = viewer(), set()
    page = player.page
    for frame in questions("universes, crowded", "ask"):
        player.show(frame)
        face = page.locator("#hand > h2 .face").get_attribute("data-picture")
        assert face == page.locator(".player.active .face").get_attribute("data-picture")
        looks.add((face, page.evaluate("getComputedStyle(hand).backgroundColor")))
    assert [len(set(traits)) for traits in zip(*looks, strict=True)] == [3, 3]
    player.show(films()["team, crowded"][-1])
    assert [bench.locator(".player").count() for bench in page.locator(".bench").all()] == [6, 1]
    expect(page.locator(".points")).to_have_count(2)


def test_whoever_speaks_in_a_story_is_on_the_stage_once(viewer):
    player, speakers = viewer(), set()
    page = player.page
    for frame in films()["story"]:
        if frame["moment"] and frame["scene"]["rows"]:
            player.show(frame)
            names = page.locator("#middle .card .label").all_text_contents()
            assert len(names) == len(set(names))
            speakers |= set(page.locator(".spotlit .label").all_text_contents())
    assert len(speakers) > 1


def test_captions_are_for_those_who_want_them_but_an_alarm_always_has_them(viewer):
    player = viewer()
    page, frame = player.page, {**questions("memory", "pick")[0], "voiced": True}
    player.show(frame)
    assert page.locator("#bubble").bounding_box()["height"] <= 1
    player.show({**films()["asides"][-1], "voiced": True})
    expect(page.locator("body")).to_have_css("background-color", "rgb(176, 0, 32)")
    assert page.get_by_role("heading", level=1).bounding_box()["height"] > 100
    assert page.locator("#bubble").bounding_box()["height"] > 100
    player.show(frame)
    player.command("show-captions").click()
    page.reload()
    player.wait_for_page()
    player.open_eyes()
    player.show(frame)
    assert page.locator("#bubble").bounding_box()["height"] > 40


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
    page.wait_for_function("() => document.querySelector('#centre img[src^=images]').naturalWidth")
    for word in ("spot", "table", "chair"):
        label = page.locator("#centre .word .label", has_text=word)
        assert label.evaluate("(label) => parseFloat(getComputedStyle(label).fontSize)") >= 32
    while not player.over:
        player.click()
    won = page.locator("#spread .word .label")
    assert min(each.bounding_box()["width"] for each in won.all()) > 20


def test_at_double_size_a_warning_hides_nothing_and_the_focus_stays_in_view(viewer):
    player = viewer(ZOOMED)
    page = player.page
    player.show({**questions("memory, crowded", "pick")[0], "notices": ["The disk is full."]})
    assert page.locator("#bulletin").bounding_box()["height"] <= 1
    for _ in range(24):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".card:focus")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="For the adult").click()
    expect(page.get_by_text("The disk is full.")).to_be_in_viewport(ratio=1)
