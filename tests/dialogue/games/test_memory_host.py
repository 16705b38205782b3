import re

import pytest

from tests.support.playing import EMMA, SAM, resumed
from voicegame.games.memory import State
from voicegame.language.grammar import Intent

CARDS = ("mimi", "hans", "yoyo", "rhai", "mimi", "hans", "yoyo", "zin")


def table(taken=(), seen=()):
    takers = tuple(1 if place in taken else None for place in range(1, 9))
    return resumed("memory", State(CARDS, takers, players=2, seed=0, seen=seen), (SAM, EMMA))


@pytest.mark.parametrize("words", ["3", "three", "number three", "the third"])
def test_a_place_is_a_number(words):
    assert table().type(words).startswith("Number 3. It's Yoyo.")


def test_two_places_may_be_said_at_once():
    playing = table()
    playing.type("one and five")
    assert list(playing.saved.state["takers"]) == [0, None, None, None, 0, None, None, None]


@pytest.mark.parametrize("words", ["the other one", "Yoyo", "the other Yoyo"])
def test_asking_for_the_other_one_turns_no_card(words):
    playing = table()
    playing.type("3")
    assert playing.type(words).startswith("Yes! Tell me its number.")
    assert len(playing.records("move")) == 1


def test_the_places_left_are_told_on_request():
    said = table(taken=(2, 6)).type("what's left")
    assert [place for place in range(1, 9) if str(place) in said] == [1, 3, 4, 5, 7, 8]


@pytest.mark.parametrize("words", ["two", "ten"])
def test_a_place_with_no_card_is_explained_and_costs_nothing(words):
    playing = table(taken=(2, 6))
    assert playing.type(words).endswith("?")
    assert (playing.records("move"), playing.question.player) == ([], 0)


def test_a_hint_recalls_a_card_that_has_been_seen_and_no_other():
    playing = table(seen=(7, 2))
    playing.type("three")
    said = playing.type("hint")
    assert "Yoyo" in said
    assert "7" in said
    playing = table()
    playing.type("three")
    assert "Yoyo" not in playing.type("hint")


@pytest.mark.parametrize(
    ("words", "place"), [("the last one", 8), ("the next one", 4), ("any one", 1)]
)
def test_a_place_may_be_picked_without_its_number(words, place):
    assert table(seen=(3,)).type(words).startswith(f"Number {place}.")


def test_only_a_card_that_has_been_seen_is_recalled():
    playing = table(seen=(3,))
    assert playing.type("what was number 3").startswith("Number 3 is Yoyo.")
    assert playing.type("what was number 4").startswith("Nobody has turned over number 4")
    assert playing.type("where was Yoyo").startswith("Number 3 is Yoyo.")
    assert "can't tell you" in playing.type("where is Mimi")
    assert playing.records("move") == []


def test_a_doubtful_number_past_the_last_is_not_asked_about():
    assert table().mumble(Intent.of("pick", number="12")) == ""


@pytest.mark.parametrize("words", ["that one", "I want that one", "this one right here"])
def test_pointing_turns_nothing_over(words):
    playing = table()
    assert "Tell me its number" in playing.type(words)
    assert playing.records("move") == []


def test_the_numbers_that_can_be_picked_are_told_on_request():
    assert re.search(r"1\b", table().type("which numbers can I pick"))
