"""A refereed game can be told to the page, with no voice."""

import pytest
from playwright.sync_api import expect

from tests.support.page import dealt

pytestmark = pytest.mark.slow

UNIVERSES = (
    *("Ready", "the cow", "Here you go", "the sea", "the whale", "Go fish", "No"),
    *(
        "Tell the referee",
        "Wrong turn",
        "Emma",
        "the farm",
        "the pig",
        "Here you go",
        "the sheep",
        "Here you go",
    ),
    *("the cow", "Here you go", "Yes"),
)
SETS = ("the sea", "the farm", "Tell the referee")
ALPHABET = ("Mimi", "The pile", "Hans", "No cards left", "Emma", "Yes")


@pytest.mark.parametrize(
    ("name", "buttons", "result"),
    [("universes", UNIVERSES, "Emma builds the farm"), ("alphabet", ALPHABET, "Emma wins")],
)
def test_what_happens_on_the_real_table_is_told_by_buttons(host, visit, name, buttons, result):
    options = {"real_cards": True, "universes": 3, "cards": 3}
    player = visit(host(dealt(name, ("Sam", "Emma"), seed=1, **options)))
    player.wait_for_question()
    for step, label in enumerate(buttons):
        if step == 1:
            assert (player.violations(), player.overflow()[0]) == ([], 0)
        if label in SETS:
            player.page.locator("#hand").get_by_role("button", name=label).click()
            continue
        player.click(player.choices.and_(player.page.get_by_role("button", name=label)).first)
    expect(player.captions).to_contain_text(result)
