"""Help for the memory in Universes Battle."""

import re

import pytest

from tests.support.playing import EMMA, PIXEL, SAM, game, resumed
from voicegame.decks import built_in_deck
from voicegame.games.universes import PastAsk, State, Universe
from voicegame.language.grammar import Intent

FARM, SEA = (tuple(card.name for card in each.cards) for each in built_in_deck("en").universes[:2])
COW, PIG, SHEEP, GOAT, HORSE, HEN = FARM[:6]
WHALE, DOLPHIN, SHARK = SEA[:3]


def table(hands, pile, *past, players=(SAM, PIXEL), farm=6):
    universes = (Universe("the farm", FARM[:farm]), Universe("the sea", SEA[:3]))
    state = State(universes, hands, pile, 0, 1, 0, past)
    return resumed("universes", state, players, built_in_deck("en"))


def after_pixel_took_the_cow():
    past = PastAsk(1, 0, COW, obtained=True), PastAsk(1, 0, SHARK, obtained=False)
    return table(((PIG,), (COW, WHALE)), (SHEEP, GOAT, HORSE, HEN, DOLPHIN, SHARK), *past)


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("what's in the sea", "there are 3 cards: the whale, the dolphin and the shark."),
        ("how many cards are in the sea", "there are 3 cards"),
        ("what is the farm", "there are 6 cards"),
        ("what's in the jungle", "not playing with the jungle"),
        ("how many am I missing", "you need 5 more. Try the cow"),
        ("who took my cow", "Pixel asked, and now has the cow."),
        ("where is the cow", "Pixel asked, and now has the cow."),
        ("who asked for the shark", "Pixel asked for the shark, with no luck."),
        ("who took the whale", "Nobody has asked for the whale"),
        ("who asked for what", "now has the cow. Pixel asked for the shark, with no luck."),
    ],
)
def test_a_question_is_answered_from_what_all_have_heard_and_costs_nothing(said, reply):
    playing = after_pixel_took_the_cow()
    assert reply in playing.type(said)
    assert playing.records("move") == []


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("il y a quoi dans la ferme", "il y a 4 cartes : la vache, le cochon, le mouton et la"),
        ("qui a pris ma vache", "la vache"),
        ("qui a demandé quoi", "demandé|gagné|retenir"),
        ("qu'est-ce qui me manque", "manque|faut|attend|trouve"),
        (
            "quelles cartes je peux demander",
            "(manque|faut|attend|trouve).*Mais d'abord, Pixel veut",
        ),
    ],
)
def test_the_help_comes_at_a_friends_question_too(said, reply):
    playing = game(language="fr", quick=True)
    playing.finish(until=lambda p: p.question.wait)
    moves = len(playing.records("move"))
    assert re.search(reply, playing.type(said))
    assert (len(playing.records("move")), bool(playing.question.wait)) == (moves, True)


def test_keys_switches_and_the_page_have_the_help_too():
    playing = after_pixel_took_the_cow()
    keys = {command.label.written: command.intent for command in playing.question.commands}
    assert "now has the cow" in playing.press(keys["Who asked for what?"])
    assert "In the farm, there are 6 cards" in playing.press(keys["What's in the universe?"])


def test_what_one_player_asked_for_leaves_the_others_out():
    past = PastAsk(1, 0, COW, obtained=True), PastAsk(2, 0, SHARK, obtained=False)
    hands, pile = ((PIG,), (COW,), (WHALE,)), (SHEEP, GOAT, HORSE, HEN, DOLPHIN, SHARK)
    playing = table(hands, pile, *past, players=(SAM, EMMA, PIXEL))
    said = playing.say(Intent.of("asked", player="Pixel"))
    assert "the shark" in said
    assert "the cow" not in said
    assert playing.type("the cow").startswith("Emma asked, and now has the cow. Who do you ask")


def test_a_card_that_was_won_back_is_with_its_last_winner():
    past = PastAsk(1, 0, COW, obtained=True), PastAsk(0, 1, COW, obtained=True)
    playing = table(((PIG, COW), (WHALE,)), (SHEEP, GOAT, HORSE, HEN, DOLPHIN, SHARK), *past)
    assert playing.type("who asked for what").startswith("You asked, and now you have the cow. W")


def test_a_long_run_of_a_friends_requests_needs_three_replies_and_is_counted():
    hands = ((*FARM[1:14], WHALE), (COW, FARM[14]))
    playing = table(hands, (SHARK, DOLPHIN), farm=15)
    playing.type(DOLPHIN)
    replies = 0
    while playing.question.wait:
        playing.type("here you go")
        replies += 1
    assert replies == 3
    assert "Sam, I'll have 10 cards from the farm." in playing.said


@pytest.mark.parametrize(("largest_wins", "winners"), [(True, ["Emma"]), (False, ["Sam", "Emma"])])
def test_only_in_the_menus_game_does_the_large_universe_settle_a_tie(largest_wins, winners):
    universes = (Universe("the farm", FARM[:6], 1), Universe("the sea", SEA[:3]))
    state = State(universes, ((WHALE, DOLPHIN), (SHARK,)), (), 0, 1, 0, (), largest_wins)
    playing = resumed("universes", state, (SAM, EMMA), built_in_deck("en"))
    assert ("the big universe decides: the farm" in playing.type(SHARK)) == largest_wins
    assert playing.records("game_over")[0]["winners"] == winners
