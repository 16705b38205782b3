"""How Chromium shows what it is sent: the live region, the focus, colours and motion."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from voicegame.dialogue.effects import Chime, Line, Option, Question
from voicegame.dialogue.inputs import Chosen, Silence
from voicegame.dialogue.scene import Area, Badge, Row, Scene, Tile
from voicegame.frontends.signals import Busy, Hush, Listening, OpenMicrophone, Reached, Voiced
from voicegame.language.grammar import Grammar, Intent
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
PLAYERS = (Badge("Léo", "⭐", "0 pairs", active=True), Badge("Pixel", "🤖", "0 pairs"))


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
def table(frontend, visit):
    def open_table(**options):
        show(frontend, scene(*TILES), line("Which place?"), QUESTION)
        return visit(frontend.address, **options)

    return open_table


def test_the_one_live_region_is_off_while_the_game_has_a_voice(frontend, table):
    player = table()
    live = player.page.locator("[aria-live], [role=alert], [role=status], [role=log]")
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
    show(frontend, replace(QUESTION, id=2), replace(QUESTION, id=3))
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
    show(frontend, scene(TILES[0], TILES[2]), replace(QUESTION, id=3))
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
    show(frontend, replace(QUESTION, wait=3, id=2))
    for name, message in {"Carry on": Silence(2), "Skip": Hush(), "Talk": OpenMicrophone()}.items():
        page.get_by_role("button", name=name).click()
        assert next_message(posted) == message
    frontend.present(Listening(True))
    expect(page.get_by_text("I'm listening!")).to_be_visible()
    assert player.violations() == []


def test_in_forced_colours_the_turn_and_the_choices_show_by_their_shape(frontend, table):
    player = table(forced_colors="active")
    show(frontend, replace(QUESTION, options=QUESTION.options[:1], id=2))
    expect(player.choices).to_have_count(1)
    widths = "(all) => all.map((each) => parseFloat(getComputedStyle(each).borderTopWidth))"
    active, other = player.page.locator(".player").evaluate_all(widths)
    ready, unready, _ = player.page.locator(".card").evaluate_all(widths)
    assert active > other > 0
    assert ready > unready > 0
    assert player.violations() == []


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_briefly_and_only_if_motion_is_welcome(frontend, table, motion, moves):
    player = table(reduced_motion=motion)
    lengths = player.page.evaluate_handle("""() => ({ found: new Promise((resolve) => {
        new MutationObserver(() => resolve(document.getAnimations().map(
            (each) => each.effect.getComputedTiming().endTime
        ))).observe(document.body, { attributeFilter: ["data-question"] });
    }) })""")
    won = scene(*TILES, players=(replace(PLAYERS[0], winner=True),))
    show(frontend, won, Chime.CARD, Chime.WIN, replace(QUESTION, id=2))
    milliseconds = lengths.evaluate("(lengths) => lengths.found")
    assert len(milliseconds) > 50 if moves else milliseconds == []
    assert all(length < 5000 for length in milliseconds)
    expect(player.page.get_by_role("list", name="Players")).to_contain_text("winner")
