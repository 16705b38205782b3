import pytest

from tests.support.playing import EMMA, SAM, resumed
from voicegame.games.alphabet import State
from voicegame.language.grammar import Intent

ZAMOTZA = Intent.of("zamotza", call="zamotza")


def table(hand, top="hans", **variants):
    hands = (tuple(hand.split()), ("wallaby", "ketchup", "mimi"))
    state = State(hands, ("neptune", "badaboum", "ettorac"), (top,), turn=0, seed=0)
    return resumed("alphabet", state, (SAM, EMMA), **variants)


def hand(playing):
    return list(playing.saved.state["hands"][0])


def in_the_pause():
    playing = table("rhai yoyo")
    assert "One card left!" in playing.type("Rhai")
    assert playing.question.wait
    return playing


def test_a_turn_names_the_top_card_and_its_three_letters():
    assert "Hans is on top. Sam, you need G, H or I." in table("rhai yoyo zin").said


def test_a_hint_offers_a_card_and_spells_it_as_far_as_its_letter():
    said = table("rhai fripatatie yoyo").type("hint")
    assert "On Hans, you need G, H or I. Rhai: R, H. There's H!" in said


def test_a_card_that_does_not_fit_is_spelt_out_and_costs_nothing():
    playing = table("rhai yoyo zin")
    assert "Yoyo: Y, O, Y, O. There's no G, H or I." in playing.type("Yoyo")
    assert hand(playing) == ["rhai", "yoyo", "zin"]


@pytest.mark.parametrize("words", ["Gustave", "I play Gustave", "G", "the letter G", "gustav"])
def test_a_card_is_called_by_its_name_or_its_letter(words):
    playing = table("gustave yoyo zin")
    playing.type(words)
    assert hand(playing) == ["yoyo", "zin"]


def test_with_nothing_that_fits_the_child_is_told_to_draw():
    playing = table("yoyo wallaby")
    assert playing.said.endswith('Say "draw".')
    assert "You draw Neptune." in playing.type("I pass")


def test_zamotza_may_come_with_the_card():
    playing = table("rhai yoyo")
    assert "Zamotza! Well done." in playing.type("Rhai, Zamotza")
    assert (hand(playing), playing.question.player) == (["yoyo"], 1)


def test_zamotza_may_come_in_the_pause():
    playing = in_the_pause()
    playing.say(ZAMOTZA)
    assert (hand(playing), playing.question.player) == (["yoyo"], 1)


def test_silence_in_the_pause_draws_two():
    playing = in_the_pause()
    assert "the word was" in playing.wait()
    assert len(hand(playing)) == 3


@pytest.mark.parametrize("reply", ["yes", "no"])
def test_unclear_speech_in_the_pause_is_asked_about_and_never_punished(reply):
    playing = in_the_pause()
    assert playing.chatter() == 'Did you say "Zamotza"?'
    playing.say(Intent(reply))
    assert hand(playing) == ["yoyo"]
    assert playing.question.player == (1 if reply == "yes" else 0)


def test_a_secret_hand_is_not_named_unasked():
    playing = table("rhai yoyo zin", secret=True, hints=True)
    assert "Rhai" not in playing.said
    assert "Rhai" in playing.type("my cards")


@pytest.mark.parametrize("words", ["yes", "okay", "play it", "H", "choose for me"])
def test_a_hinted_card_is_played_by_agreeing_or_by_the_letter_that_was_pointed_out(words):
    playing = table("rhai yoyo zin")
    assert "There's H!" in playing.said
    playing.type(words)
    assert "rhai" not in hand(playing)
