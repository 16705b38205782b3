"""The whole voice front end in a simulated room, with each real recogniser."""

from functools import cache

import numpy as np
import pytest

from scripts.benchmarks.room import TEXTS
from scripts.benchmarks.room_model import Acoustics, Room
from scripts.benchmarks.room_trials import RoomTrials
from scripts.benchmarks.spoken_game import system_voices
from scripts.benchmarks.synthetic import speak
from tests.support.speaking import spoken, whisper
from voicegame.audio.samples import SAMPLE_RATE
from voicegame.decks import built_in_deck
from voicegame.dialogue.inputs import Heard
from voicegame.frontends.signals import Listening
from voicegame.language.grammar import Decision
from voicegame.language.locale import load_locale
from voicegame.language.questions import command_grammar, request_grammar
from voicegame.recognition.listener import hear_clip
from voicegame.recognition.vosk.engine import VoskRecogniser
from voicegame.storage.settings import Settings

pytestmark = pytest.mark.slow

ENGLISH = load_locale("en")
TURNS = TEXTS["en"]["turns"]


@cache
def grammar():
    return request_grammar(ENGLISH, built_in_deck("en"), ()) | command_grammar(ENGLISH)


def request():
    return spoken("In universe farm, I ask for the horse.")


@pytest.fixture(params=["whisper", "vosk"])
def recogniser(request, tiny_vosk):
    return whisper() if request.param == "whisper" else VoskRecogniser(tiny_vosk("en"), ENGLISH)


def trials_in(recogniser, interruptions=True, **acoustics):
    talk = speak(ENGLISH, " ".join(TEXTS["en"]["television"]), "f2", 170)
    settings = Settings(voices=system_voices(), interruptions=interruptions)
    return RoomTrials(Room(Acoustics(**acoustics), talk=talk), recogniser, grammar(), settings)


def test_a_request_over_the_games_voice_is_understood_and_lowers_it_at_once(recogniser):
    with trials_in(recogniser, delay=0.25, drift_ppm=100) as trials:
        outcome = trials.answer(TURNS[0], request(), early=3)
    assert outcome.guess.best.get("card") == "the horse"
    assert outcome.drop < 0.3


def test_a_need_a_pause_and_an_errand_are_heard_over_the_games_voice(recogniser):
    said = {"Call an ambulance!": "danger", "Wait for me.": "pause", "I need to pee.": "toilet"}
    with trials_in(recogniser) as trials:
        heard = [trials.answer(TURNS[0], spoken(text), early=4).guess for text in said]
    assert [guess.best.name for guess in heard] == list(said.values())


@pytest.mark.parametrize(
    ("acoustics", "moves"),
    [({"delay": 0.6}, False), ({"delay": 0.25, "drive": 10}, False), ({}, True)],
    ids=["late", "distorted", "moved"],
)
def test_it_never_answers_itself(recogniser, acoustics, moves):
    with trials_in(recogniser, **acoustics) as trials:
        for lines in TURNS[1:]:
            assert trials.say_alone(lines, moves=moves) < 20
            heard = [each.guess for _, each in trials.posted if isinstance(each, Heard)]
            assert {guess.decision for guess in heard} <= {Decision.REJECT}


def test_a_turn_ends_when_the_child_stops_though_the_television_goes_on(recogniser):
    # The tiny Vosk model has never heard noise, so it gets less, and a shorter sentence.
    talk, speech, card = {
        "whisper": (-15, request(), "the horse"),
        "vosk": (-25, spoken("Do you have the elephant?"), "the elephant"),
    }[recogniser.name]
    with trials_in(recogniser, talk=talk, offset=0.05, hum_hertz=50) as trials:
        trials.say_alone(TURNS[0])
        outcome = trials.answer(TURNS[0][-1:], speech, early=None)
    assert outcome.guess.best.get("card") == card
    assert outcome.wait < 1.2


def test_with_interruptions_off_an_early_request_is_at_most_confirmed():
    with trials_in(whisper(), interruptions=False) as trials:
        early = trials.answer(TURNS[0], request(), early=1.2)
        late = trials.answer(TURNS[0][-1:], request(), early=None)
    assert (early.guess.decision, late.guess.decision) == (Decision.CONFIRM, Decision.ACCEPT)


def test_a_recording_that_lacks_its_start_is_never_accepted():
    whole = request()
    loudest = int(np.abs(whole[: SAMPLE_RATE // 2]).argmax())
    decisions = [hear_clip(whisper(), grammar(), whole[at:]).decision for at in (0, loudest)]
    assert decisions == [Decision.ACCEPT, Decision.CONFIRM]


def test_chatter_only_delays_the_game_and_one_word_stops_it():
    with trials_in(whisper()) as trials:
        undisturbed = trials.say_alone(TURNS[0])
        began = trials.simulation.seconds
        trials.ask(TURNS[0])
        trials.run(2)
        trials.room.say(spoken("Mum, can we have pasta for dinner tonight?"))
        assert trials.run(30, Listening(True)) > began + undisturbed + 2
        assert trials.when(Heard) is None
        assert trials.answer(TURNS[0], spoken("Repeat."), early=4).guess.best.name == "repeat"


def cough():
    """Two bursts of rough breath."""
    breath = np.convolve(np.random.default_rng(0).normal(size=4800), np.hanning(8), "same")
    return np.tile(0.1 * breath * np.exp(-np.arange(4800) / 1200), 2).astype(np.float32)


@pytest.mark.parametrize("noise", [cough, lambda: spoken("Yay! Woo hoo!")], ids=["cough", "cheer"])
def test_after_a_cough_or_a_cheer_the_game_says_all_that_it_had_to(noise):
    with trials_in(whisper()) as trials:
        undisturbed = trials.say_alone(TURNS[0])
        began = trials.simulation.seconds
        trials.ask(TURNS[0])
        trials.run(2)
        trials.room.say(noise())
        assert undisturbed - 0.5 < trials.run(30, Listening(True)) - began < undisturbed + 7
        assert trials.when(Heard) is None
