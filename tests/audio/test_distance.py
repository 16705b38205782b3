import numpy as np

from tests.support.speaking import across_a_room, spoken
from voicegame.audio.distance import is_far

SAID = ("The cow.", "Do you have the elephant?", "Seven.", "Yes.", "I ask for the big boat.")


def test_a_voice_across_a_room_is_told_from_a_near_one():
    near = [np.pad(spoken(text), (0, 4000)) for text in SAID]
    assert not any(map(is_far, near))
    assert sum(is_far(across_a_room(each, seed)) for seed, each in enumerate(near)) >= 4


def test_a_click_or_silence_is_measured_without_a_fault():
    assert is_far(np.ones(100, np.float32))
    assert is_far(np.zeros(16_000, np.float32))
