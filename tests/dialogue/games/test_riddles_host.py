import pytest

from tests.support.playing import PIXEL, SAM, Playing, game, resumed
from voicegame.decks import built_in_deck
from voicegame.dialogue.effects import Line
from voicegame.dialogue.games.match import resumed_game
from voicegame.games.riddles import Riddle, State
from voicegame.language.deck import Card, Deck, Universe
from voicegame.language.grammar import Intent
from voicegame.language.locale import languages

COW = Riddle("the cow", ("the hen", "the cow", "the moon", "the cake"))
PIG = Riddle("the pig", ("the pig", "the sun", "the bee", "the crab"))


def riddling(*riddles, players=(SAM,), deck=None):
    state = State(riddles or (COW, PIG), len(players), 0)
    return resumed("riddles", state, players, deck or built_in_deck("en"))


def guess(card):
    return Intent.of("guess", card=card)


@pytest.mark.parametrize(
    "said", ["cow", "a cow", "it's the cow", "is it a cow?", "I think it's a cow"]
)
def test_a_found_card_answers_with_its_cry_and_the_next_riddle_follows(said):
    playing = riddling()
    assert playing.said.endswith("I live on the farm, and I say moo. Who am I?")
    assert playing.type(said).startswith("Yes, the cow! Moo! I roll in the mud")
    assert [line.words.written for line in playing.all(Line) if line.vital] == ["Yes, the cow!"]


@pytest.mark.parametrize("said", ["c'est une vache", "t'es la vache", "je sais, c'est la vache"])
def test_french_guesses_are_understood(said):
    playing = game("riddles", "fr")
    playing.type(said)
    assert playing.records("move")[-1]["move"] == {"card": "la vache"}


@pytest.mark.parametrize(
    ("language", "said", "card"),
    [
        ("en", "a pig goes oink", "the pig"),
        ("en", "cows say moo", "the cow"),
        ("fr", "le cochon il fait groin", "le cochon"),
        ("fr", "la vache fait meuh", "la vache"),
    ],
)
def test_an_animal_with_its_cry_is_a_guess_once_confirmed(language, said, card):
    playing = game("riddles", language)
    assert card in playing.type(said)
    assert not playing.records("move")
    playing.type(playing.talk.locale.phrase("yes"))
    assert playing.records("move")[-1]["move"] == {"card": card}


def test_each_miss_brings_a_plainer_clue_and_the_answer_comes_last():
    playing = riddling()
    assert "gives us milk. What is it?" in playing.type("the whale")
    assert "already" in playing.type("the whale")
    assert "the cow" in playing.type("another clue")
    assert len(playing.question.options) == 2
    assert "It was the cow!" in playing.type("the tiger")
    assert "You have no stars." in playing.type("score")


def test_a_hint_names_the_choices_and_costs_no_clue():
    playing = riddling()
    said = playing.type("I don't know")
    assert said.startswith("It's one of these: the hen, the cow, the moon or the cake.")
    assert not playing.records("move")


def test_a_child_who_only_says_i_dont_know_gets_each_clue_and_then_the_answer():
    playing = riddling()
    said = [playing.type("I don't know") for _ in range(5)]
    assert "gives us milk" in said[1]
    assert "It was the cow!" in said[3]
    assert "the pig, the sun, the bee or the crab" in said[4]


@pytest.mark.parametrize("before", [[], ["another clue"], ["another clue"] * 2])
@pytest.mark.parametrize("said", ["I give up", "what's the answer"])
def test_giving_up_tells_the_answer_at_once_and_spares_the_next_riddle(before, said):
    playing = riddling()
    for each in before:
        playing.type(each)
    assert playing.type(said).startswith("It was the cow! Moo! I roll in the mud")
    assert playing.type("the pig").startswith("Yes, the pig!")


@pytest.mark.parametrize("said", ["a rock", "a bucket", "fox", "a unicorn"])
def test_a_thing_that_is_no_card_is_a_wrong_guess_and_is_not_bent_into_one(said):
    assert riddling().type(said).startswith("No, not this time. A huge, gentle animal")


def test_a_card_among_other_words_is_asked_about_unless_it_is_denied():
    assert "Did you say the cow?" in riddling().type("a spotty brown cow")
    assert "the cow" not in riddling().type("it's not a cow")


def test_making_the_cry_is_not_told_whose_it_is():
    assert "cow" not in riddling().type("moo")


def test_the_games_doubt_is_never_called_a_wrong_guess():
    playing = riddling()
    assert "hen" not in playing.mumble(guess("the hen"))
    assert playing.mumble(guess("the cow")).startswith("Yes, the cow!")
    playing.chatter()
    assert "the pig" not in playing.chatter()


def test_an_own_decks_clues_never_name_the_card_and_fall_back_on_letters():
    cards = (Card("the bed", about="Beds are soft, and you sleep in a bed"), Card("the door"))
    names = tuple(card.name for card in cards)
    deck = Deck("own", (Universe("the house", cards),))
    playing = riddling(Riddle("the bed", names), Riddle("the door", names), deck=deck)
    assert "Thingies are soft, and you sleep in a thingy." in playing.said
    assert "bed" not in playing.said.lower()
    assert "starts with D" in playing.type("the bed")
    assert "ends with R" in playing.type("another clue")


def test_a_friend_hears_its_riddle_aloud_and_guesses():
    said = riddling(COW, PIG, players=(SAM, PIXEL)).type("the cow")
    assert said.index("I roll in the mud") < said.index("Pixel: ")


@pytest.mark.parametrize("language", languages())
def test_a_saved_game_goes_on_at_the_same_clue(language):
    playing = game("riddles", language)
    clue = playing.type(playing.talk.locale.phrase("next-clue"))
    again = Playing(lambda talk: resumed_game(talk, playing.saved))
    assert again.said.endswith(clue)
    assert again.question.options == playing.question.options


def test_the_alphabet_is_sung_on_request_but_no_answer_is_spelled():
    playing = riddling()
    assert playing.type("sing the alphabet").startswith("Here goes!")
    assert playing.type("how do you spell it").startswith("Nice try!")
