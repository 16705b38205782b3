"""The real command, played in Chromium by keyboard."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.page import PHONE
from voicegame.decks import built_in_deck

pytestmark = pytest.mark.slow

HOSTILE = "<u>x</u>"
MOST_MOVES = 400


def play(game, *options, players="Léo", language="en"):
    return "play", game, "--text", "--seed=3", f"--players={players}", "--lang", language, *options


def play_until(player, is_done):
    player.wait_for_question()
    for _ in range(MOST_MOVES):
        assert player.overflow()[0] == 0
        if is_done():
            assert player.violations() == []
            return
        player.move()
        assert player.page.evaluate("document.activeElement !== document.body")
    pytest.fail("the game does not end")


def test_a_game_is_played_to_the_end_and_the_page_goes_on(launch, visit, tmp_path):
    log, options = tmp_path / "log", ("--universes=2", "--quick")
    program, address = launch(*play("universes", *options, f"--log={log}", language="fr"))
    player = visit(address)
    winners = player.page.locator(".winner .name")
    play_until(player, winners.count)
    events = [json.loads(line) for line in log.read_text().splitlines()]
    (ending,) = [event for event in events if event["event"] == "game_over"]
    assert winners.all_inner_texts() == ending["winners"]
    expect(player.captions).to_contain_text([e["text"] for e in events if e["event"] == "said"][-1])
    expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    assert (program.poll(), player.choices.count() > 1) == (None, True)


def test_letters_are_practised_to_the_end(launch, visit, home):
    options = ("--text", "--seed=3", "--players=Léo", "--lang=en", "--questions=4")
    player = visit(launch("letters", *options)[1])
    play_until(player, player.page.locator(".winner").count)
    assert list(home.glob("progress/**/*.json"))


def test_the_menu_takes_a_typed_name_which_stays_text(launch, visit):
    player = visit(launch("--text", "--seed=3")[1])
    player.wait_for_question()
    page = player.page
    expect(player.captions.locator("[lang=fr]")).to_have_count(1)
    player.press("English")
    player.press("One child")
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
    expect(page.locator("u")).to_have_count(0)
    assert player.overflow()[0] == 0


def test_a_reload_in_mid_game_loses_nothing(launch, visit):
    player = visit(launch(*play("universes", "--quick"))[1])
    player.wait_for_question()
    for _ in range(3):
        player.move()
    shown = player.page.locator("header, #story, #hand, #keys, #captions .lines p")
    before = shown.all_inner_texts(), json.loads(player.frames[-1])
    player.page.reload()
    player.wait_for_question()
    assert (shown.all_inner_texts(), json.loads(player.frames[-1])) == before
    assert player.overflow() == [0, 0]
    said = player.captions.inner_text()
    player.move()
    assert player.captions.inner_text() != said


def test_a_secret_hand_reaches_the_browser_only_on_request(launch, visit):
    player = visit(launch(*play("universes", "--quick", "--secret", players="Léo,Emma"))[1])
    page, names = player.page, [card.name for card in built_in_deck("en").cards]

    def named_in(text):
        return {name for name in names if re.search(rf"{name}\b", text)}

    player.wait_for_question()
    assert named_in(" ".join(player.frames)) == set()
    before = player.question
    player.key("hint").click()
    expect(page.get_by_role("img", name="Hint")).to_be_visible()
    player.wait_for_question(after=before)
    assert 0 < len(named_in(" ".join(player.frames))) <= 3
    assert named_in(player.frames[-1] + page.content()) == set()
    player.click(player.command("cards"))
    assert named_in(player.frames[-1] + page.content()) == set()

    page.get_by_role("button", name="Show my cards").click()
    expect(page.locator("#hand .card")).to_have_count(4)
    expect(player.choices.nth(1)).to_be_visible()
    assert player.violations() == []
    asked = page.locator("#spread .ready").first
    card = asked.locator(".label").text_content()
    player.click(asked)
    expect(player.choices).to_have_text(["Show my cards"])
    assert named_in(player.frames[-1] + page.content()) <= {card}


def test_touch_plays_and_says_goodbye_and_the_page_says_so_even_after_a_reload(launch, visit):
    program, address = launch(*play("universes", "--quick"))
    player = visit(address, PHONE, has_touch=True, is_mobile=True)
    page = player.page

    def tap(target):
        before = player.question
        target.tap()
        player.wait_for_question(after=before)

    player.wait_for_question()
    tap(player.choices.first)
    player.key("more").tap()
    assert player.violations() == []
    player.key("back").tap()
    while not player.over:
        player.key("more").tap()
        tap(page.get_by_role("button", name="Stop"))
        tap(page.get_by_role("button", name="Yes"))
    assert program.wait(60) == 0
    expect(player.captions).to_contain_text("The game has closed")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("The game has closed")


def test_a_game_that_is_killed_says_so(launch, visit):
    program, address = launch(*play("universes", "--quick"))
    player = visit(address)
    player.wait_for_question()
    program.kill()
    expect(player.captions).to_contain_text("The game has closed")
    expect(player.choices).to_have_count(0)
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Universes Battle")


def test_a_decks_fault_and_a_failed_save_are_told_on_the_page(launch, visit, home, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("universe,card,picture\nfarm,cow,\nfarm,pig,gone.png\nsea,eel,\nsea,cod,\n")
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("a file in the folder's way")
    player = visit(launch(*play("memory", f"--deck={deck}"))[1])
    player.wait_for_question()
    player.click()
    player.click(player.command("stop"))
    player.click(player.key("yes"))
    warnings = player.page.get_by_role("complementary", name="For the adult")
    expect(warnings).to_contain_text("gone.png")
    expect(warnings).to_contain_text("saves")
    assert "kept" not in player.captions.inner_text()
