import numpy as np
import pytest

from voicegame.audio.mixer import Cut, Duck, Loop, Mixer, Play, SetVolume

RATE, BLOCK = 1000, 50


def steady(level, seconds):
    return np.full(round(seconds * RATE), level, np.float32)


def mixed(mixer, *orders, blocks=1):
    for order in orders:
        mixer.obey(order)
    mixes = [mixer.mix(BLOCK) for _ in range(blocks)]
    sound = np.concatenate([np.zeros(BLOCK) if m.sound is None else m.sound for m in mixes])
    return sound, mixes


def test_a_sound_follows_its_pause_and_its_number_comes_back_once():
    sound, mixes = mixed(Mixer(RATE), Play(7, steady(0.5, 0.1), pause=0.06), blocks=5)
    assert np.flatnonzero(sound).tolist() == list(range(60, 160))
    assert [mix.finished for mix in mixes] == [None, None, None, 7, None]
    assert mixes[-1].sound is None


def test_speech_goes_on_over_a_short_sound_and_a_background():
    mixer = Mixer(RATE)
    _, (chime,) = mixed(mixer, Loop(steady(0.01, 0.03)), Play(1, steady(0.1, 0.1), rings=0.05))
    assert (chime.finished, chime.has_speech) == (1, False)
    sound, mixes = mixed(mixer, Play(2, steady(0.3, 0.1)), blocks=3)
    assert sound[::BLOCK] == pytest.approx([0.41, 0.31, 0.01])
    assert [mix.has_speech for mix in mixes] == [True, True, False]


@pytest.mark.parametrize(
    ("order", "level"),
    [(Cut(), 0.01), (Loop(steady(0, 0)), 0.3), (Duck(True), 0.047), (SetVolume(-3), 0.078)],
)
def test_every_change_is_made_within_a_block_and_without_a_click(order, level):
    mixer = Mixer(RATE)
    before, _ = mixed(mixer, Play(1, steady(0.3, 1)), Loop(steady(0.01, 1)))
    after, _ = mixed(mixer, order, blocks=2)
    assert after[BLOCK:] == pytest.approx(level, abs=0.002)
    assert np.abs(np.diff([before[-1], *after])).max() < 0.01


def test_a_chime_that_is_cut_before_it_begins_is_never_heard():
    mixer = Mixer(RATE)
    mixed(mixer, Play(1, steady(0.3, 0.1), pause=0.06, rings=0.1))
    assert not mixed(mixer, Cut(), blocks=4)[0].any()


def test_the_loudest_volume_is_louder_and_never_clips():
    wave = (0.7 * np.sin(np.arange(RATE) / 3) ** 5).astype(np.float32)
    usual, loud = (mixed(Mixer(RATE), SetVolume(n), Play(1, wave), blocks=20)[0] for n in (0, 3))
    assert loud.std() > 1.6 * usual.std()
    assert np.abs(loud).max() <= 1
