"""The microphone and the speaker, on a real sound server."""

import time

import numpy as np
import pytest

from scripts.benchmarks.virtual_sound import VirtualSound, wait_for
from voicegame.audio.devices import list_devices, open_stream
from voicegame.audio.microphone import Microphone
from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE, silence
from voicegame.audio.speaker import Speaker
from voicegame.problem import ProblemError

pytestmark = pytest.mark.slow


@pytest.fixture
def sound(monkeypatch):
    with VirtualSound() as devices:
        for name, value in devices.environment.items():
            monkeypatch.setenv(name, value)
        yield devices


def tone(seconds, hertz=440):
    moments = np.arange(round(seconds * PLAY_RATE)) / PLAY_RATE
    return (0.5 * np.sin(2 * np.pi * hertz * moments)).astype(np.float32)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def hear_all(microphone, since=0.0):
    return np.concatenate([microphone.read(since), microphone.record(0.3)])


def test_devices_are_chosen_by_name_and_a_missing_one_gives_the_default(sound):
    assert "pulse" in list_devices("input")
    assert "pulse" in list_devices("output")
    with Microphone("pulse") as microphone, Speaker("Last year's headset") as speaker:
        assert (microphone.name, speaker.name) == ("pulse", "default")


def test_the_microphone_hears_at_16_khz(sound):
    with Microphone() as microphone:
        sound.say(tone(1))
        assert pitch(hear_all(microphone), SAMPLE_RATE) == pytest.approx(440, abs=5)


def test_a_microphone_with_a_rate_of_its_own_is_resampled(sound, monkeypatch):
    # Every virtual device takes any rate, so this one is asked for what a bare card would give.
    monkeypatch.setattr(
        "voicegame.audio.microphone.open_stream",
        lambda kind, name, _: open_stream(kind, name, 48_000),
    )
    with Microphone() as microphone:
        sound.say(tone(1))
        assert pitch(hear_all(microphone), SAMPLE_RATE) == pytest.approx(440, abs=5)


def test_sound_from_before_the_microphone_opened_is_dropped(sound):
    with Microphone() as microphone:
        sound.say(tone(0.5))
        assert not hear_all(microphone, since=time.monotonic() + 0.5).any()


def test_the_speaker_plays_and_can_be_cut_short(sound):
    with Speaker() as speaker, sound.record() as recording:
        speaker.start(tone(600))
        wait_for(lambda: len(recording.loud_times()) > 30, "the tone")
        speaker.hush()
        speaker.wait()
        assert pitch(recording.samples, PLAY_RATE) == pytest.approx(440, abs=10)
        assert wait_for(lambda: not recording.samples[-2000:].any(), "silence")


def test_a_hush_with_nothing_playing_does_not_cut_the_next_sound(sound):
    with Speaker() as speaker:
        speaker.hush()
        speaker.play(silence(0))
        began = time.monotonic()
        assert speaker.play(tone(0.5)) > began + 0.3


def test_a_stopped_sound_server_is_an_error_and_not_a_hang(sound, capfd):
    with Microphone() as microphone, Speaker() as speaker:
        sound.stop()
        with pytest.raises(ProblemError, match="sound-microphone-lost"):
            microphone.record(60)
        with pytest.raises(ProblemError, match="sound-speaker-lost"):
            speaker.play(tone(1))
    assert capfd.readouterr() == ("", "")


def test_a_device_that_refuses_the_rate_opens_at_its_own(sound):
    worker, _, rate = open_stream("input", None, 5_000_000)
    worker.close()
    assert rate in (44_100, 48_000)
