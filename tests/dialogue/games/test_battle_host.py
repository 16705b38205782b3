import pytest

from tests.support.playing import resumed
from voicegame.games.battle import State


def table(own, other):
    piles = ((*own.split(), "hans", "zin"), (*other.split(), "yoyo", "rhai"))
    return resumed("battle", State(piles, won=((), ()), rounds=21, seed=0))


def test_a_word_turns_the_cards_and_brings_the_question():
    said = table("mimi", "gustave").type("turn over")
    assert "M for Mimi" in said
    assert said.endswith("Which letter comes later in the alphabet: M or G?")


@pytest.mark.parametrize(
    ("answer", "lesson"),
    [("M", False), ("Mimi", False), ("G", True), ("Gustave", True), ("choose for me", True)],
)
def test_the_answer_teaches_and_never_changes_the_result(answer, lesson):
    playing = table("mimi", "gustave")
    playing.type("turn over")
    assert ("G, H, I, J, K, L, M" in playing.type(answer)) == lesson
    assert [sorted(pile) for pile in playing.saved.state["won"]] == [["gustave", "mimi"], []]


def test_letters_far_apart_are_placed_and_not_recited():
    playing = table("badaboum", "wallaby")
    playing.type("turn over")
    assert "B is near the start and W is near the end" in playing.type("B")


@pytest.mark.parametrize(("own", "other"), [("zassiette", "mimi"), ("mimi viking", "mimi ketchup")])
def test_a_joker_or_a_tie_needs_no_question_and_is_undone_as_one_move(own, other):
    playing = table(own, other)
    before = playing.saved.state
    playing.type("turn over")
    assert playing.saved.state["won"][0]
    playing.type("undo")
    assert playing.saved.state == before


@pytest.mark.parametrize(
    ("answer", "right"),
    [
        *((said, True) for said in ("mine", "M for Mimi", "M wins", "M for moon", "I win")),
        *((said, False) for said in ("Pixel's", "yours", "G wins", "Pixel wins")),
    ],
)
def test_a_card_may_be_called_by_its_owner_or_its_label(answer, right):
    playing = table("mimi", "gustave")
    playing.type("flip it")
    assert playing.type(answer).startswith("Yes, it's M!" if right else "Listen.")
