"""A story and a visit to one's world, in Chromium, by touch."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import practise
from tests.support.worlds import with_world
from voicegame.decks import built_in_deck
from voicegame.decks.lore import EMBLEMS
from voicegame.dialogue.menu.flow import MenuExtras, Plan, menu
from voicegame.storage.world import World

pytestmark = pytest.mark.slow


def test_an_episode_is_answered_and_its_keepsake_is_found_in_the_largest_world(host, visit):
    def script(talk):
        talk.roster = with_world(World(cards=dict.fromkeys(EMBLEMS, 15)))
        plan = Plan(built_in_deck, talk.roster.children)
        return menu(talk, plan, MenuExtras(None, dict, practise), ask_language=False)

    player = visit(host(script))
    player.wait_for_question()

    def touch(name):
        player.click(player.page.get_by_role("button", name=name).first)
        assert player.overflow()[0] == 0

    for name in ("A story", "pepper", "a hug", "No", "My world", "the farm", "the snail"):
        touch(name)
    expect(player.captions).to_contain_text("The snail?")
    assert player.violations() == []
    for name in ("Somewhere else", "the story shelf", "The big sneeze"):
        touch(name)
    expect(player.captions).to_contain_text("It came off when you hugged Marble.")
