import numpy as np
import pytest
import soundfile

from voicegame.audio import backgrounds, chimes
from voicegame.audio.samples import PLAY_RATE
from voicegame.dialogue.effects import Background, Chime, Clip
from voicegame.frontends.voice.effect_sounds import LONGEST_CRY_SECONDS, sound_of
from voicegame.problem import ProblemError


@pytest.mark.parametrize("name", [name for name in chimes.NAMES if name != "alarm"])
def test_a_chime_is_short_soft_and_free_of_clicks(name):
    sound = chimes.chime(name)
    assert len(sound) / PLAY_RATE < {"win": 1.5, "build": 0.8, "shuffle": 0.6}.get(name, 0.4)
    assert 0.1 < np.abs(sound).max() < 0.5
    assert max(abs(sound[0]), abs(sound[-1])) < 0.001


def test_the_alarm_is_far_louder_than_any_other_chime_and_does_not_clip():
    levels = {name: np.sum(chimes.chime(name) ** 2) for name in chimes.NAMES}
    assert levels.pop("alarm") > 5 * max(levels.values())
    assert np.abs(chimes.chime("alarm")).max() < 0.9


def test_no_two_sounds_are_alike():
    effects = [*Chime, *map(Background, backgrounds.NAMES)]
    assert len({sound_of(effect).tobytes() for effect in effects}) == len(effects)


@pytest.mark.parametrize("name", backgrounds.NAMES)
def test_a_background_is_quiet_and_loops_with_no_seam(name):
    loop = sound_of(Background(name))
    assert loop.dtype == np.float32
    assert 0.003 < np.sqrt(np.mean(loop**2)) < 0.02
    around_the_seam = np.abs(np.diff(np.roll(loop, 200)[:400]))
    assert around_the_seam[199] < around_the_seam.max()


@pytest.mark.parametrize(("level", "seconds", "rate"), [(0.02, 1, 8000), (1, 20, 44_100)])
def test_any_recording_starts_at_once_at_one_loudness_and_is_short(tmp_path, level, seconds, rate):
    tone = level * np.sin(2 * np.pi * 440 * np.arange(seconds * rate) / rate)
    soundfile.write(tmp_path / "cry.wav", np.concatenate([np.zeros(rate), tone]), rate)
    cry = sound_of(Clip(tmp_path / "cry.wav"))
    assert len(cry) / PLAY_RATE == pytest.approx(min(seconds, LONGEST_CRY_SECONDS), abs=0.02)
    assert np.abs(cry[:400]).max() == pytest.approx(0.4, abs=0.05)
    assert cry[0] == cry[-1] == 0


@pytest.mark.parametrize("length", [0, 800])
def test_a_silent_recording_plays_nothing(tmp_path, length):
    soundfile.write(tmp_path / "cry.wav", np.zeros(length), 8000)
    assert len(sound_of(Clip(tmp_path / "cry.wav"))) == 0


def test_a_file_that_is_no_sound_is_a_problem_for_the_adult(tmp_path):
    (tmp_path / "cry.wav").write_text("moo")
    with pytest.raises(ProblemError, match="clip-not-sound"):
        sound_of(Clip(tmp_path / "cry.wav"))
