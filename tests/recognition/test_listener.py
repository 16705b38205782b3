"""The timing of a turn, with scripted guesses. Any sample above zero counts as speech."""

import numpy as np
import pytest

from voicegame.audio.echo import DEAF
from voicegame.audio.samples import FRAME, FRAME_SECONDS, SAMPLE_RATE
from voicegame.language.grammar import Decision, Grammar, Guess, Intent
from voicegame.recognition.listener import Listener

COW = (Intent.of("ask", card="cow"),)
SURE = Guess(Decision.ACCEPT, COW)
UNSURE = Guess(Decision.CONFIRM, COW)
HALF = Guess(Decision.ACCEPT, (Intent.of("ask", universe="farm"),), finished=False)
STRAY = Guess(Decision.REJECT)


class Levels:
    def chance_of_speech(self, frame):
        return float(frame.max() > 0)

    def reset(self):
        pass


class Lingering:
    """Like Silero, it needs a few frames to see that a word is over."""

    left = 0

    def chance_of_speech(self, frame):
        self.left = 4 if frame.max() > 0 else self.left - 1
        return float(self.left > 0)

    def reset(self):
        self.left = 0


class Scripted:
    def __init__(self, guesses):
        self.guesses = list(guesses)
        self.judged = []

    def start(self, grammar, likely=()):
        self.fed = np.zeros(0)

    def feed(self, samples):
        self.fed = np.concatenate([self.fed, samples])

    def guess(self):
        self.judged.append(self.fed)
        return self.guesses.pop(0)


def sound(*seconds):
    """Speech and silence in turn, for these lengths."""
    lengths = [round(length * SAMPLE_RATE) for length in seconds]
    return np.concatenate([np.full(n, 1 - i % 2, np.float32) for i, n in enumerate(lengths)])


def start(*guesses):
    recogniser = Scripted(guesses)
    listener = Listener(recogniser, Levels())
    listener.start(Grammar("en", ()))
    return listener, recogniser


def turn(listener, samples, piece=FRAME):
    """The guess that ends the turn, and how many seconds in it came."""
    for at in range(0, len(samples), piece):
        listener.feed(samples[at : at + piece])
        if guess := listener.poll():
            return guess, (at + piece) / SAMPLE_RATE
    return None, None


@pytest.mark.parametrize("piece", [100, FRAME, 700])
@pytest.mark.parametrize(
    ("guess", "wait"), [(SURE, 0.26), (UNSURE, 0.7), (HALF, 2.5), (STRAY, 2.5)]
)
def test_the_wait_after_speech_depends_on_the_guess(guess, wait, piece):
    listener, recogniser = start(guess)
    heard, at = turn(listener, sound(1, 5), piece)
    assert heard == guess
    assert at == pytest.approx(1 + wait, abs=3 * FRAME_SECONDS)
    assert len(recogniser.judged) == 1


def test_a_pause_of_two_seconds_is_waited_through_and_shortened():
    listener, recogniser = start(HALF, SURE)
    assert turn(listener, sound(0, 3, 1, 2.1, 1, 1))[0] == SURE
    whole = recogniser.judged[-1]
    assert whole.sum() == 2 * SAMPLE_RATE
    assert len(whole) < 3.2 * SAMPLE_RATE
    assert not whole[: SAMPLE_RATE // 4].any()


def test_speech_that_goes_on_while_the_recogniser_works_is_not_cut_off():
    listener, _ = start(SURE, UNSURE)
    listener.feed(sound(1, 0.5))
    assert listener.poll() is None
    assert turn(listener, sound(0.5, 1))[0] == UNSURE


def test_a_pause_that_is_already_over_costs_no_guess():
    listener, recogniser = start(SURE)
    listener.feed(sound(1, 0.3, 1, 0.3, 1))
    assert turn(listener, sound(0, 1))[0] == SURE
    assert len(recogniser.judged) == 1


@pytest.mark.parametrize("samples", [sound(0, 30), sound(0.01, 5)], ids=["silence", "click"])
def test_without_speech_the_recogniser_gets_nothing(samples):
    listener, recogniser = start()
    assert turn(listener, samples) == (None, None)
    assert listener.finish() == STRAY
    assert not len(recogniser.fed)


def test_endless_talk_is_cut_off():
    listener, _ = start(HALF, STRAY)
    assert turn(listener, sound(1, 0.3, 60)) == (STRAY, pytest.approx(15, abs=0.1))


def test_a_request_after_chatter_is_judged_alone_and_confirmed():
    listener, recogniser = start(STRAY, STRAY, SURE)
    assert turn(listener, sound(3, 1.5, 1, 1))[0] == UNSURE
    assert [fed.sum() / SAMPLE_RATE for fed in recogniser.judged] == [3, 4, 1]


def test_starting_again_forgets_what_was_said():
    listener, _ = start()
    listener.feed(sound(1))
    assert listener.in_utterance
    listener.start(Grammar("en", ()))
    assert turn(listener, sound(0, 4)) == (None, None)


def test_talk_that_never_stops_is_the_rooms_and_a_louder_voice_is_still_heard():
    listener, recogniser = start(SURE)
    assert turn(listener, 0.2 * sound(10)) == (None, None)
    assert not listener.in_utterance
    heard, at = turn(listener, np.maximum(0.2, sound(1, 5)))
    assert (heard, at < 1.5) == (SURE, True)
    assert len(recogniser.judged[0]) < 1.7 * SAMPLE_RATE


def test_a_much_louder_voice_takes_over_from_talk_that_has_just_begun():
    listener, recogniser = start(SURE)
    heard, at = turn(listener, np.maximum(0.2, sound(0, 2, 1, 5)))
    assert (heard, at < 3.5) == (SURE, True)
    assert len(recogniser.judged[0]) < 1.7 * SAMPLE_RATE


def test_a_child_who_is_understood_is_never_taken_for_the_room():
    listener, _ = start(*[SURE] * 6)
    for _ in range(6):
        assert turn(listener, sound(0, 0.1, 4, 0.6))[0] == SURE
        listener.start(Grammar("en", ()))


@pytest.mark.parametrize(("gap", "expected"), [(0, UNSURE), (0.3, SURE)])
def test_speech_that_began_while_the_game_was_deaf_is_only_confirmed(gap, expected):
    listener, _ = start(SURE)
    listener.feed(sound(1), DEAF)
    listener.feed(sound(0, 0.024), DEAF)
    assert turn(listener, sound(0, gap, 1, 1))[0] == expected


def test_a_word_that_deafness_cut_off_does_not_go_on_in_the_silence_after_it():
    listener = Listener(Scripted([]), Lingering())
    listener.start(Grammar("en", ()))
    listener.feed(sound(0.32))
    assert listener.in_utterance
    listener.feed(sound(0, 0.32), DEAF)
    listener.feed(sound(0, 1))
    assert not listener.in_utterance


def test_sound_below_its_cover_is_nobodys_voice():
    listener, _ = start()
    listener.feed(0.1 * sound(1), cover=0.2)
    assert not listener.in_utterance


def test_listening_goes_on_while_the_recogniser_is_busy_and_a_stale_guess_is_spared():
    work, recogniser = [], Scripted([SURE])
    listener = Listener(recogniser, Levels(), work.append)
    listener.start(Grammar("en", ()))
    assert turn(listener, sound(1, 0.3, 1, 1)) == (None, None)
    for each in work:
        each()
    assert listener.poll() == SURE
    assert [fed.sum() / SAMPLE_RATE for fed in recogniser.judged] == [2]
