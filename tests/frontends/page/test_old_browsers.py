"""The page keeps to what the iPads of iOS 12 know. No such browser can be run here."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.page import dealt
from voicegame.frontends.page.server import STATIC, TABLETS_STATIC

TOO_NEW = {
    "*.js": r"\?\.|\?\?|&&=|\|\|=|\(\?<[=!]|:is\(|:focus-visible|"
    r"\.(replaceAll|matchAll|findLast|toSorted|animate|getAnimations|inset)\b",
    "*.css": r":(is|has|where)\(|:not\([^)]*,|\d[dsl]v[hw]|clamp\(|@container|-(inline|block)\b.*:|"
    r"\s(inset|scale|rotate|translate|aspect-ratio):|flex;[^}]*\sgap:",
}
# All that iOS 12 lacks and that the page makes up for.
_AS_ON_AN_OLD_IPAD = """
    for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
    for (const name of ["HTMLDialogElement", "PointerEvent"]) delete window[name];
    for (const name of ["replaceChildren", "animate"]) delete Element.prototype[name];
    delete Array.prototype.at;
"""


@pytest.mark.parametrize("files", TOO_NEW)
def test_no_script_or_style_uses_a_later_construct(files):
    paths = [path for folder in (STATIC, TABLETS_STATIC) for path in folder.glob(files)]
    found = {path.name: re.search(TOO_NEW[files], path.read_text("utf-8")) for path in paths}
    assert len(found) > 10
    assert {name: match[0] for name, match in found.items() if match} == {}


@pytest.mark.slow
def test_a_game_is_played_and_stopped_with_the_pages_own_stand_ins(host, visit):
    address = host(dealt("memory", pairs=4))
    player = visit(address, script=_AS_ON_AN_OLD_IPAD, has_touch=True, reduced_motion=None)
    player.wait_for_question()
    player.choices.first.tap()
    expect(player.page.locator("#spread .marked")).to_have_count(1)
    player.key("more").tap()
    expect(player.page.locator(".backdrop")).to_be_visible()
    player.key("stop").tap()
    player.key("yes").tap()
    expect(player.page.locator("body")).to_have_attribute("data-mood", "over")
