"""The real command, played in Chromium by keyboard."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.page import LAPTOP, PHONE

pytestmark = pytest.mark.slow

HOSTILE = "<img src=x onerror=alert(1)>"
NARROW = {"width": 320, "height": 568}
ZOOMED = {side: pixels // 2 for side, pixels in LAPTOP.items()}
MOST_MOVES = 400


def play(game, *options, players="Léo", language="en"):
    return "play", game, "--text", "--seed=3", f"--players={players}", "--lang", language, *options


def check_every_size(player):
    for size in (NARROW, ZOOMED, PHONE, LAPTOP):
        player.page.set_viewport_size(size)
        player.page.evaluate("new Promise(requestAnimationFrame)")
        assert player.overflow()[0] == 0, size


def play_to_the_end(player):
    player.wait_for_question()
    check_every_size(player)
    for move in range(MOST_MOVES):
        assert player.overflow() == [0, 0]
        if move == 1 or player.over:
            assert player.violations() == []
        if player.over:
            return
        player.move()
        assert player.page.evaluate("document.activeElement !== document.body")
    pytest.fail("the game does not end")


@pytest.mark.parametrize(
    ("game", "language"),
    [
        ("universes", "fr"),
        ("alphabet", "en"),
        ("battle", "fr"),
        ("memory", "en"),
        ("zassiette", "fr"),
    ],
)
def test_a_game_is_played_to_the_end_and_stays_on_show(launch, visit, tmp_path, game, language):
    log = tmp_path / "log"
    program, address = launch(*play(game, "--quick", f"--log={log}", language=language))
    player = visit(address)
    play_to_the_end(player)
    assert program.wait(60) == 0
    events = [json.loads(line) for line in log.read_text().splitlines()]
    (ending,) = [event for event in events if event["event"] == "game_over"]
    assert player.page.locator(".winner .name").all_inner_texts() == ending["winners"]
    expect(player.captions).to_contain_text([e["text"] for e in events if e["event"] == "said"][-1])
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    expect(player.page.get_by_role("button", disabled=False)).to_have_count(0)


def test_letters_are_practised_to_the_end(launch, visit, home):
    program, address = launch("letters", "--text", "--seed=3", "--players=Léo", "--lang=en")
    play_to_the_end(visit(address))
    assert program.wait(60) == 0
    assert list(home.glob("progress/**/*.json"))


def test_the_menu_takes_a_typed_name_which_stays_text(launch, visit):
    player = visit(launch("--text", "--seed=3")[1])
    page = player.page
    expect(player.captions.locator("[lang=fr]")).to_have_count(1)
    player.press("English")
    player.move(steps=1)
    assert player.violations() == []
    player.tab_to(page.get_by_role("textbox", name="Type here"))
    page.keyboard.type(HOSTILE)
    player.answer()
    player.press("Yes")
    assert player.overflow() == [0, 0]
    player.press("Universes Battle")
    player.move(steps=1)
    expect(page.get_by_role("list", name="Players")).to_contain_text(HOSTILE)
    expect(player.captions).to_contain_text(HOSTILE)
    expect(page.locator("img")).to_have_count(0)
    check_every_size(player)


def test_a_reload_in_mid_game_loses_nothing(launch, visit):
    player = visit(launch(*play("universes"))[1])
    for _ in range(3):
        player.move()
    shown = player.page.locator("header, #table, #keys, #captions .lines p")
    before = shown.all_inner_texts(), player.choices.all_inner_texts()
    player.page.reload()
    player.wait_for_page()
    assert (shown.all_inner_texts(), player.choices.all_inner_texts()) == before
    assert player.overflow() == [0, 0]
    said = player.captions.inner_text()
    player.move()
    assert player.captions.inner_text() != said


def test_a_secret_hand_reaches_the_browser_only_on_request(launch, visit):
    player = visit(launch(*play("universes", "--quick", "--secret", players="Léo,Emma"))[1])
    expect(player.choices).to_have_text(["🙈 Show my choices"])
    unasked = " ".join(player.frames)
    player.choices.click()
    expect(player.choices.nth(1)).to_be_visible()
    cards = player.choices.locator(".label").all_text_contents()
    assert [card for card in cards if card in unasked] == []
    player.move()
    expect(player.choices).to_have_text(["🙈 Show my choices"])


def test_a_touch_plays_a_card_and_stops_the_game(launch, visit):
    program, address = launch(*play("universes", "--quick"))
    player = visit(address, PHONE, has_touch=True, is_mobile=True)
    card, before = player.choices.first.locator(".label").text_content(), player.question
    player.choices.first.tap()
    player.wait_for_question(after=before)
    expect(player.captions).to_contain_text(f"{card}?", ignore_case=True)
    player.page.get_by_role("button", name="More").tap()
    assert player.violations() == []
    player.page.get_by_role("button", name="Stop").tap()
    yes = player.page.get_by_role("button", name="Yes")
    expect(yes).to_be_in_viewport(ratio=1)
    yes.tap()
    assert program.wait(60) == 0


def test_a_game_that_is_killed_says_so(launch, visit):
    program, address = launch(*play("universes", "--quick"))
    player = visit(address)
    program.kill()
    expect(player.captions).to_contain_text("The game has closed")
    expect(player.choices).to_have_count(0)
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Universes Battle")
