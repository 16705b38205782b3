import numpy as np
import pytest

from voicegame.audio.chimes import chime
from voicegame.audio.samples import PLAY_RATE

NAMES = ["listening", "card", "draw", "win"]


@pytest.mark.parametrize("name", NAMES)
def test_a_chime_is_short_soft_and_free_of_clicks(name):
    sound = chime(name)
    assert len(sound) / PLAY_RATE < (1.5 if name == "win" else 0.3)
    assert 0.1 < np.abs(sound).max() < 0.5
    assert max(abs(sound[0]), abs(sound[-1])) < 0.001


def test_no_two_chimes_are_alike():
    assert len({chime(name).tobytes() for name in NAMES}) == len(NAMES)
