import numpy as np
import pytest
import soundfile

from voicegame.audio.clips import read_clip
from voicegame.audio.samples import from_pcm, to_pcm
from voicegame.problem import ProblemError


@pytest.mark.parametrize(
    ("name", "rate"),
    [("a.wav", 8_000), ("é à.flac", 44_100), ("a.ogg", 48_000), ("a.aiff", 16_000)],
)
def test_any_file_comes_back_in_mono_at_16_khz(tmp_path, name, rate):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(tmp_path / name, np.stack([tone, tone], axis=1), rate)
    samples = read_clip(tmp_path / name)
    assert samples.shape == (16_000,)
    assert samples.dtype == np.float32
    assert np.abs(np.fft.rfft(samples)).argmax() == 440


def test_a_file_with_no_samples_is_an_empty_clip(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 44_100)
    assert len(read_clip(tmp_path / "a.wav")) == 0


def test_samples_that_are_not_numbers_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array([np.nan, np.inf, -9]), 16_000, subtype="FLOAT")
    assert read_clip(tmp_path / "a.wav").tolist() == [0, 1, -1]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "clip-unreadable"),
        (lambda path: path.mkdir(), "clip-unreadable"),
        (lambda path: path.touch(), "clip-not-sound"),
        (lambda path: path.write_text("la vache"), "clip-not-sound"),
        (lambda path: soundfile.write(path, np.zeros(60_100), 100), "clip-too-long"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, make, message):
    make(path := tmp_path / "a.wav")
    with pytest.raises(ProblemError) as caught:
        read_clip(path)
    assert (caught.value.message, caught.value.values["path"]) == (message, str(path))


def test_too_loud_a_sample_is_clipped_and_does_not_wrap_round():
    loud = np.array([1.5, -1.5, 0.5], dtype=np.float32)
    assert from_pcm(to_pcm(loud)) == pytest.approx([1, -1, 0.5], abs=1e-3)
