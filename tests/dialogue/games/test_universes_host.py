import re
from collections import Counter
from dataclasses import replace

import msgspec
import pytest

from tests.support.playing import EMMA, PIXEL, SAM, game, resumed
from voicegame.decks import built_in_deck
from voicegame.dialogue.effects import Chime, Line
from voicegame.dialogue.scene import Area, Scene
from voicegame.games.universes import State, Universe
from voicegame.language.grammar import Intent

FARM = ("the cow", "the pig", "the sheep")
SEA = ("the whale", "the shark", "the dolphin")


def table(hands, pile, players=(SAM, PIXEL), **variants):
    universes = (Universe("the farm", FARM), Universe("the sea", SEA))
    state = State(universes, hands, pile, turn=0, direction=1, seed=0)
    return resumed("universes", state, players, built_in_deck("en"), **variants)


def two(**options):
    return table(
        (("the cow",), ("the pig", "the whale")),
        ("the shark", "the sheep", "the dolphin"),
        **options,
    )


def three():
    hands = (("the cow",), ("the pig", "the whale"), ("the shark",))
    return table(hands, ("the dolphin", "the sheep"), (SAM, EMMA, PIXEL))


def names_in(text, deck):
    return [c.name for c in deck.cards if re.search(rf"\b{re.escape(c.name)}\b", text, re.I)]


def test_a_card_won_is_echoed_cheered_and_followed_by_another_ask():
    playing = two()
    said = playing.type("In universe farm, I ask for the pig")
    assert said.startswith("The pig? Pixel: Yes, here you go! Oink, oink!")
    assert said.endswith("?")
    assert Chime.CARD in playing.effects


def test_a_miss_names_the_card_drawn_before_the_friend_asks():
    said = two().type("the sheep")
    assert "Pixel: No. Go fish! You draw the shark. Pixel: Sam, do you have" in said


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ("the cow", "You already have the cow!"),
        ("the whale", "you first need a card from the sea"),
        ("the lion", "not playing with the lion"),
        ("Sam, do you have the pig?", "That's you!"),
    ],
)
def test_a_refusal_is_explained_with_cards_that_would_do_and_costs_nothing(request_, reason):
    playing = two()
    said = playing.type(request_)
    assert reason in said
    assert "you need the sheep and the pig" in said
    assert playing.records("move") == []
    assert playing.question.player == 0


def test_only_what_is_missing_from_a_request_is_asked_for():
    playing = three()
    assert playing.type("the pig") == "Who do you ask for the pig: Emma or Pixel?"
    assert "Emma gives it to you" in playing.type("Emma")
    assert playing.say(Intent.of("ask", player="2")) == "What do you ask for?"
    playing.type("the sheep")
    assert playing.records("move")[1]["move"] == {"target": 2, "card": "the sheep"}


def test_the_computer_is_a_name_for_the_only_friend():
    playing = three()
    playing.type("the pig")
    playing.type("the computer")
    assert playing.records("move")[0]["move"]["target"] == 2


def test_a_universe_alone_is_answered_with_its_missing_cards():
    said = two().say(Intent.of("ask", universe="the farm"))
    assert said.startswith("For the farm, you need the sheep and the pig.")


def test_a_card_in_the_wrong_universe_is_checked():
    playing = two()
    said = playing.say(Intent.of("ask", card="the pig", universe="the sea"))
    assert "in the farm universe" in said
    assert playing.records("move") == []
    assert "here you go" in playing.type("yes")


def test_a_doubtful_card_is_confirmed_with_its_universe():
    assert two().mumble(Intent.of("ask", card="the goat")) == "Did you say the goat, from the farm?"


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("my cards", "You have the cow."),
        ("my sea cards", "You have no card from the sea."),
        ("what am I missing", "you need the sheep and the pig"),
        ("hint", "you need the sheep and the pig"),
        ("whose turn is it", "It's your turn, Sam."),
        ("score", "Nobody has built"),
        ("the rules", "you go again"),
        ("help", "in universe farm, I ask for the sheep"),
        ("undo", "nothing to undo"),
    ],
)
def test_commands_answer_and_leave_the_turn_alone(command, reply):
    playing = two()
    said = playing.type(command)
    assert reply in said
    assert said.endswith("?")
    assert playing.records("move") == []


@pytest.mark.parametrize(
    "text",
    ["", "   ", "I had a nice lunch with my grandmother", "lorem ipsum the pig dolor " * 400],
)
def test_what_is_not_a_request_causes_no_move(text):
    playing = two()
    for _ in range(12):
        playing.type(text)
    assert playing.records("move") == []
    assert not playing.over


@pytest.mark.parametrize(("asked", "other"), [("the pig", "the sheep"), ("the sheep", "the pig")])
def test_hints_move_on_from_a_card_just_asked_for_in_vain(asked, other):
    pile = ("the dolphin", "the pig", "the shark", "the sheep")
    playing = table((("the cow",), ("the whale",)), pile, (SAM, EMMA))
    playing.type(asked)
    playing.type("the shark")
    assert f" {other} and {asked}." in playing.type("what am I missing in the farm")


def test_secret_hands_are_told_only_on_request_and_after_a_warning():
    playing = two(players=(SAM, EMMA), secret=True, hints=True)
    assert playing.type("the cow").startswith("You can't play that.")
    playing.type("the sheep")
    assert names_in(playing.transcript, built_in_deck("en")) == ["the sheep"]
    assert not any(row.area is Area.HAND for scene in playing.all(Scene) for row in scene.rows)
    assert playing.question.secret
    said = playing.type("my cards")
    assert said.index("cover your ears") < said.index("the pig") < said.index("everyone can listen")


@pytest.mark.parametrize("seed", range(5))
def test_a_friends_cards_are_never_told_before_they_are_asked_for(seed):
    playing = game(seed=seed, quick=True)
    while not playing.over:
        state = msgspec.convert(playing.saved.state, State)
        hidden = set(state.hands[1]) - {past.card for past in state.past}
        drawn = re.findall(r"draw(?:…)? (the [\w ]+)|It's (the [\w ]+)", playing.said)
        assert not hidden & {name for pair in drawn for name in pair}
        tiles = [tile for row in playing.all(Scene)[-1].rows for tile in row.tiles]
        assert not hidden & {tile.label for tile in tiles if not tile.empty}
        playing.type("choose for me")


def test_a_friend_speaks_in_its_own_voice_and_takes_its_cards_in_one_sentence():
    hands = (("the cow", "the shark", "the dolphin"), ("the whale",))
    playing = table(hands, ("the pig", "the sheep"))
    playing.talk.answers_friends = False
    playing.type("the sheep")
    taking = next(line for line in playing.all(Line) if line.voice and line.vital)
    assert sorted(names_in(taking.words.spoken, built_in_deck("en"))) == [
        "the dolphin",
        "the shark",
    ]
    assert taking.words.written == f"Pixel: {taking.words.spoken}"


def test_a_respelled_name_is_written_one_way_and_spoken_the_other():
    playing = two(players=(replace(SAM, name="Siobhan", spoken="Shivawn"), PIXEL))
    line = next(line for line in playing.all(Line) if "Your turn" in line.words.written)
    assert (line.words.written, line.words.spoken) == ("Your turn, Siobhan.", "Your turn, Shivawn.")


def asked_for(has):
    """Pixel holds the whale and the dolphin, so it can only ask for the shark."""
    hands = (("the cow", *["the shark"] * has), ("the whale", "the dolphin"))
    playing = table(hands, ("the pig", *["the shark"] * (not has), "the sheep"))
    playing.type("the sheep")
    assert "Pixel: Sam, do you have the shark?" in playing.said
    return playing


@pytest.mark.parametrize(
    ("has", "answer", "reply"),
    [
        (True, "here you go", "Pixel: "),
        (False, "go fish!", "Pixel: "),
        (True, "go fish!", "Oh, but you do! Over goes the shark."),
        (False, "yes", "That's kind! But you don't have the shark."),
        (True, "", "Yes, you have it."),
        (False, "choose for me", "No, you don't have it."),
    ],
)
def test_the_child_answers_a_friend_and_the_truth_counts_whatever_they_say(has, answer, reply):
    playing = asked_for(has)
    assert playing.question.wait
    assert playing.type(answer).startswith(reply)
    assert playing.records("move")[1]["move"] == {"target": 0, "card": "the shark"}
    assert ("I draw" in playing.said) != has


def test_a_child_who_asks_for_a_card_before_answering_is_told_who_is_waiting():
    playing = asked_for(has=True)
    assert playing.type("can I have the sheep").startswith("One moment! Pixel is waiting")
    assert len(playing.records("move")) == 1


def test_a_remark_at_a_friends_request_is_answered_before_the_game_goes_on():
    playing = asked_for(has=True)
    assert playing.type("what's a shark").startswith("The shark? ")
    assert playing.type("do I have it").startswith("Yes. You have the shark.")
    assert playing.type("do I have the whale").startswith("No. You don't have the whale.")
    assert playing.type("has Pixel got the whale").startswith("It's a secret!")
    assert "It's Pixel's turn" in playing.type("whose turn is it")
    assert len(playing.records("move")) == 1


def test_a_child_can_leave_the_answering_to_the_game():
    playing = game(quick=True)
    playing.finish(until=lambda p: p.question.wait)
    playing.type("answer for me")
    playing.finish(until=lambda p: p.over or p.question.wait)
    assert playing.over


def test_undo_at_who_do_you_ask_takes_back_only_the_card():
    playing = three()
    playing.type("Emma, the pig")
    playing.type("the sheep")
    assert "let's go back" in playing.type("undo")
    assert (len(playing.records("move")), playing.records("undo")) == (1, [])
    assert playing.question.options[0].intent.name == "ask"


def test_what_else_names_other_cards_until_there_are_none():
    playing, deck = game(), built_in_deck("en")
    playing.finish(until=lambda p: p.question.wait is None)
    named = names_in(playing.type("hint"), deck)
    while "That's all" not in (said := playing.type("what else")):
        named += names_in(said, deck)
    assert sorted(named) == sorted(o.label.written for o in playing.question.options)


def test_repeat_tells_a_secret_again_with_its_warning():
    playing = two(players=(SAM, EMMA), secret=True)
    assert playing.type("my cards") == playing.type("repeat")


@pytest.mark.parametrize("seed", range(6))
def test_a_gentle_friend_asks_for_one_card_again_only_after_trying_the_others(seed):
    playing = game(seed=seed, quick=True)
    playing.finish()
    asked = Counter(m["move"]["card"] for m in playing.records("move") if m["player"] == "Pixel")
    assert max(asked.values(), default=0) <= 3
