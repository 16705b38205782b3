"""The real command on virtual sound devices: the page keeps time with the real voice."""

import json
import re
from contextlib import ExitStack
from itertools import groupby

import pytest
from playwright.sync_api import expect

from scripts.benchmarks.spoken_game import SpokenGame
from scripts.benchmarks.virtual_sound import VirtualSound, wait_for
from voicegame.decks import built_in_deck
from voicegame.dialogue.practice.wording import UNWRITTEN

pytestmark = pytest.mark.slow

CARDS = re.compile("|".join(rf"{card.name}\b" for card in built_in_deck("en").cards), re.IGNORECASE)
TRIES = 4


@pytest.fixture
def aloud(visit, tmp_path):
    def begin(*arguments):
        options = ("--page", "--players=Sam,Emma", "--engine=whisper", "--seed=1")
        game = SpokenGame(sound, tmp_path, "en", *arguments, *options, environment={"BROWSER": ""})
        stack.enter_context(game)
        found = wait_for(lambda: re.search(r"http://127\S+/", game.output), "the address")
        player = visit(found[0])
        game.question()
        player.wait_for_question(skip=False)
        return game, player

    with VirtualSound() as sound, ExitStack() as stack:
        sound.loop_back()
        yield begin


def act(player, target):
    """Press a button, let the voice say all that follows, and give the frames on the way."""
    first = len(player.frames)
    player.click(target, skip=False)
    expect(player.page.locator("body")).to_have_attribute("data-mood", re.compile("listen|over"))
    return [json.loads(frame) for frame in player.frames[first:]]


def story(frames):
    """Each picture's deed, with the lines that began while it was on show."""
    shown = groupby(frames, lambda frame: frame["moment"] and frame["moment"]["id"])
    known = {caption["id"] for caption in frames[0]["captions"]}
    for _, run in shown:
        run = list(run)
        lines = {c["id"]: c["text"] for f in run for c in f["captions"] if c["id"] not in known}
        known |= lines.keys()
        if run[0]["moment"] and run[0]["moment"] != frames[0]["moment"]:
            yield run[0]["moment"]["deed"], " ".join(lines.values())


def test_pictures_follow_the_voice_secrets_go_with_it_and_a_child_may_interrupt(aloud):
    game, player = aloud("play", "universes", "--quick", "--secret")
    page = player.page
    assert not CARDS.search(" ".join(player.frames))

    frames = act(player, player.key("hint"))
    (hides, warning), (hint, advice) = story(frames)
    assert (hides, hint, bool(CARDS.search(warning))) == ("hides", "hint", False)
    assert CARDS.search(advice)
    assert not CARDS.search(page.content() + player.frames[-1])

    wanted = page.locator("#spread .ready").first
    page.get_by_role("button", name="Show my cards").click()
    card = wanted.locator(".label").text_content()
    frames = act(player, wanted)
    (asks, echo), (reply, outcome), *_ = story(frames)
    assert all(frame["voiced"] for frame in frames)
    assert (asks, echo.lower()) == ("asks", f"{card}?")
    assert (reply in ("gives", "refuses"), bool(outcome)) == (True, True)
    assert {name.lower() for name in CARDS.findall(page.content())} <= {card}

    for _ in range(TRIES):
        game.catch_up()
        player.click(player.command("rules"), skip=False)
        game.next("heard")
        first = len(player.frames)
        game.say(1.0, "Stop the game.")
        if game.next("heard", "listening").get("intent") == "stop":
            break
    expect(player.key("yes")).to_be_visible()
    expect(player.captions.locator(".latest")).to_contain_text("stop")
    assert any(frame["heard"] for frame in map(json.loads, player.frames[first:]))


def test_in_practice_the_child_changes_with_the_voice_and_no_caption_tells_the_word(aloud):
    game, player = aloud("letters", "--exercises=first", "--questions=1")
    while "Emma" not in player.page.locator("#players").inner_text():
        act(player, player.choices.first)
    # Each caption, with the child who was on show when it appeared.
    captions = {}
    for frame in map(json.loads, player.frames):
        for caption in frame["captions"]:
            captions.setdefault(caption["id"], (caption["text"], frame["scene"]["players"]))
    named = {
        (players[0]["name"], name)
        for text, players in captions.values()
        for name in re.findall("Sam|Emma", text)
    }
    assert named == {("Sam", "Sam"), ("Emma", "Emma")}
    veiled = {text for text, _ in captions.values() if UNWRITTEN in text}
    assert veiled - {event["text"] for event in game.events("said")}
