"""How Chromium shows what it is sent: the live region, the focus, colours and motion."""

import queue
from dataclasses import replace

import pytest
from aiohttp import web
from playwright.sync_api import expect

from voicegame.dialogue.effects import End, Line, Option, Question
from voicegame.dialogue.inputs import Chosen, Silence
from voicegame.dialogue.scene import Area, Badge, Deed, Moment, Row, Scene, Tile
from voicegame.frontends.page import stage
from voicegame.frontends.page.page import Page, PageFrontend
from voicegame.frontends.signals import (
    Busy,
    Hush,
    Listening,
    NoticeText,
    OpenMicrophone,
    Reached,
    Speaking,
    Voiced,
)
from voicegame.language.grammar import Grammar, Intent
from voicegame.language.locale import load_locale
from voicegame.language.spoken_text import Words

pytestmark = pytest.mark.slow

PLACES = [Intent.of("place", place=str(number)) for number in (1, 2, 3)]
TILES = tuple(
    Tile(f"Place {number}", corner=str(number), face_down=True, intent=intent)
    for number, intent in enumerate(PLACES, 1)
)
QUESTION = Question(
    tuple(Option(intent, Words.plain("a place")) for intent in PLACES), Grammar("en", ()), id=1
)
PLAYERS = (Badge("Léo", "⭐", "0 pairs", active=True), Badge("Pixel", "🤖", "0 pairs", friend=True))


def scene(*tiles, players=PLAYERS):
    return Scene("Memory", players, (Row(Area.CENTRE, "Cards", tiles),))


def line(text):
    return Line(Words.plain(text))


def show(frontend, *effects):
    for effect in effects:
        frontend.present(effect)
        frontend.present(Reached(effect))


def next_message(posted):
    while (message := posted.get(timeout=60)) == Busy():
        pass
    return message


@pytest.fixture
def table(site, frontend, visit):
    def open_table(**options):
        show(frontend, scene(*TILES), line("Which place?"), QUESTION)
        player = visit(site.address, **options)
        player.wait_for_question()
        return player

    return open_table


def test_the_captions_are_not_live_while_the_game_has_a_voice(frontend, table):
    player = table()
    live = player.captions
    expect(live).to_have_attribute("aria-live", "polite")
    frontend.present(Voiced(True))
    expect(live).to_have_attribute("aria-live", "off")
    frontend.present(Voiced(False))
    expect(live).to_have_attribute("aria-live", "polite")


def test_a_line_enters_the_live_region_once_each_time_it_is_said(frontend, table):
    player = table()
    player.captions.evaluate("""(log) => {
        window.added = [];
        new MutationObserver((changes) => added.push(
            ...changes.flatMap((change) => [...change.addedNodes].map(
                (node) => node.querySelector(":scope > :not([aria-hidden])").textContent))
        )).observe(log, { childList: true, subtree: true });
    }""")
    frontend.present(Listening(True))
    show(frontend, scene(*TILES[1:]), line("No pair."), scene(*TILES))
    show(frontend, line("Your turn."), line("Which place?"))
    show(frontend, replace(QUESTION, id=2), replace(QUESTION, id=3, wait=1))
    expect(player.page.locator("body")).to_have_attribute("data-question", "3")
    # Lines that came together must be one text node, or Orca reads them in any order.
    assert player.page.evaluate("added") == ["No pair.", "Your turn. Which place?"]


def test_the_focus_stays_on_a_turned_card_and_near_a_taken_one(frontend, table, posted):
    player = table()
    player.tab_to(player.page.get_by_role("button", name="Place 2"))
    player.page.keyboard.press("Enter")
    assert next_message(posted) == Chosen(1, PLACES[1])
    turned = Tile("Mimi", "🐭", corner="2")
    show(frontend, scene(TILES[0], turned, TILES[2]), replace(QUESTION, id=2))
    expect(player.page.get_by_role("button", name="Mimi", disabled=True)).to_be_focused()
    show(frontend, scene(TILES[0]), replace(QUESTION, options=QUESTION.options[:1], id=3))
    expect(player.page.get_by_role("heading", name="Your choices")).to_be_focused()
    player.page.keyboard.press("Tab")
    expect(player.page.get_by_role("button", name="Place 1")).to_be_focused()


def test_buttons_stand_for_silence_skipping_and_the_talk_key(frontend, table, posted):
    player = table()
    page = player.page
    page.keyboard.press("Space")
    assert next_message(posted) == OpenMicrophone()
    page.keyboard.press("Escape")
    assert next_message(posted) == Hush()
    expect(page.get_by_role("button", name="Skip")).to_have_count(0)
    frontend.present(Voiced(True))
    show(frontend, line("Say the word."))
    frontend.present(replace(QUESTION, wait=3, id=2))
    buttons = {"Say nothing": Silence(2), "Skip": Hush(), "Talk": OpenMicrophone()}
    for name, message in buttons.items():
        page.get_by_role("button", name=name).click()
        assert next_message(posted) == message
    frontend.present(Listening(True))
    expect(page.get_by_text("I'm listening!")).to_be_visible()
    frontend.present(Speaking(True))
    expect(page.get_by_text("I hear you!")).to_be_visible()
    assert player.violations() == []


def test_any_key_ends_a_pause(frontend, table, posted):
    player, resume = table(), Option(Intent("resume"), Words.plain("Let's play"))
    show(frontend, replace(QUESTION, options=(resume,), id=2))
    player.wait_for_question(after="1")
    player.page.keyboard.press("x")
    assert next_message(posted) == Chosen(2, resume.intent)


def test_a_half_typed_name_outlasts_a_reminder_but_not_the_next_child(frontend, table):
    player, naming = table(), replace(QUESTION, free_text=True)
    box = player.page.get_by_role("textbox", name="Type here")
    show(frontend, replace(naming, id=2))
    box.fill("Lé")
    show(frontend, line("Take your time."), replace(naming, id=3))
    player.wait_for_question(after="2")
    expect(box).to_have_value("Lé")
    show(frontend, replace(naming, options=QUESTION.options[1:], id=4))
    expect(box).to_have_value("")


def test_a_warning_stays_through_later_lines_and_a_reload(frontend, table):
    player = table()
    frontend.present(NoticeText("The disk is full."))
    show(frontend, line("Next."), replace(QUESTION, id=2))
    player.page.reload()
    warnings = player.page.get_by_role("complementary", name="For the adult")
    expect(warnings).to_contain_text("The disk is full.")
    assert player.violations() == []


def test_a_reload_while_cards_are_shown_does_not_skip_them(frontend, table, monkeypatch):
    monkeypatch.setattr(stage, "SILENT_SECONDS", 600)
    player, mimi = table(), Tile("Mimi", "🐭", corner="2")
    show(frontend, scene(TILES[0], mimi), Moment(Deed.WRONG, (mimi,), 0), scene(*TILES))
    show(frontend, replace(QUESTION, id=2))
    player.page.reload()
    expect(player.page.locator("#centre")).to_contain_text("Mimi")
    expect(player.page.get_by_role("img", name="Not this time: Mimi")).to_be_visible()
    expect(player.choices).to_have_count(0)


def test_the_pictures_of_the_last_frame_arrive_though_the_program_ends_at_once(visit):
    with Page(load_locale("en")) as site:
        frontend = PageFrontend(site, microphone=False)
        frontend.start(print, lambda: load_locale("en"))
        page = visit(site.address).page
        show(frontend, scene(Tile("the llama", "🦙")), End())
    expect(page.get_by_role("log")).to_contain_text("The game has closed")
    assert page.evaluate("[...document.images].filter((each) => !each.naturalWidth)") == []
    assert page.locator("img[src$='1f999.svg']").count() == 1


def test_the_way_to_the_adults_page_takes_reading_and_a_child_can_start_again(visit):
    async def hello(request):
        icon = '<link rel="icon" href="../icon.svg">'
        return web.Response(text=f"{icon}<h1>For adults</h1>", content_type="text/html")

    adults, starts = web.Application(), queue.SimpleQueue()
    adults.router.add_get("/", hello)
    with Page(load_locale("en"), adults=adults, play=lambda: starts.put("play")) as site:
        player = visit(site.address)
        page = player.page
        page.get_by_role("button", name="Play").click()
        assert starts.get(timeout=60) == "play"
        page.get_by_role("button", name="Adults").click()
        assert player.violations() == []
        for answer in ("", "55", "56"):
            assert page.url == site.address
            page.get_by_label("seven times eight").fill(answer)
            page.keyboard.press("Enter")
        expect(page.get_by_role("heading")).to_have_text("For adults")
        page.wait_for_load_state("networkidle")


def test_in_forced_colours_the_turn_and_the_choices_show_by_their_shape(frontend, table):
    player = table(forced_colors="active")
    show(frontend, replace(QUESTION, options=QUESTION.options[:1], id=2))
    expect(player.choices).to_have_count(1)
    widths = "(all) => all.map((each) => parseFloat(getComputedStyle(each).borderTopWidth))"
    active, other = player.page.locator(".player .name").evaluate_all(widths)
    ready, unready, _ = player.page.locator(".card").evaluate_all(widths)
    assert active > other > 0
    assert ready > unready > 0
    assert player.violations() == []


@pytest.mark.parametrize(
    ("motion", "seat", "confetti"),
    [("no-preference", 0, True), ("no-preference", 1, False), ("reduce", 0, False)],
)
def test_confetti_is_brief_and_only_for_a_child(frontend, table, motion, seat, confetti):
    player = table(reduced_motion=motion)
    found = player.page.evaluate_handle("""() => ({ lengths: new Promise((resolve) => {
        new MutationObserver(() => resolve(document.getAnimations().map(
            (each) => each.effect.getComputedTiming().endTime
        ))).observe(document.getElementById("moment"), { childList: true });
    }) })""")
    players = tuple(replace(each, winner=each is PLAYERS[seat]) for each in PLAYERS)
    show(frontend, scene(*TILES, players=players), replace(QUESTION, id=2))
    milliseconds = found.evaluate("(found) => found.lengths")
    assert (len(milliseconds) > 50, bool(milliseconds)) == (confetti, motion != "reduce")
    assert all(length < 5000 for length in milliseconds)
    expect(player.page.get_by_role("img", name=f"Well done, {PLAYERS[seat].name}")).to_be_visible()
