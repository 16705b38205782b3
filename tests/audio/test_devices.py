"""The microphone and the speaker, on a real sound server."""

import numpy as np
import pytest

from scripts.benchmarks.spoken_game import system_voices
from scripts.benchmarks.virtual_sound import VirtualSound, wait_for
from voicegame.admin.echo_check import echo_limits, measure_echo
from voicegame.audio import device_transport, echo_filter
from voicegame.audio.device_transport import DeviceTransport
from voicegame.audio.devices import list_devices, open_stream
from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE
from voicegame.audio.step_by_step import StepByStep
from voicegame.language.locale import load_locale
from voicegame.problem import ProblemError
from voicegame.storage.settings import Settings

pytestmark = pytest.mark.slow


@pytest.fixture
def sound(monkeypatch):
    with VirtualSound() as devices:
        for name, value in devices.environment.items():
            monkeypatch.setenv(name, value)
        yield devices


@pytest.fixture(params=[{}, {"input": 48_000, "output": 44_100}], ids=["our rates", "their own"])
def audio(request, sound, monkeypatch):
    # Every virtual device takes any rate, so they are asked for what bare cards would give.
    monkeypatch.setattr(
        device_transport,
        "open_stream",
        lambda kind, name, rate: open_stream(kind, name, request.param.get(kind, rate)),
    )
    with StepByStep(DeviceTransport()) as opened:
        yield opened


def tone(seconds, hertz=440):
    moments = np.arange(round(seconds * PLAY_RATE)) / PLAY_RATE
    return (0.5 * np.sin(2 * np.pi * hertz * moments)).astype(np.float32)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def test_devices_are_chosen_by_name_and_a_missing_one_gives_the_default(sound):
    assert "pulse" in list_devices("input")
    assert "pulse" in list_devices("output")
    with StepByStep(DeviceTransport("pulse", "Last year's headset")) as audio:
        assert (audio.open("microphone"), audio.open("speaker")) == ("pulse", "default")


def test_sound_keeps_its_pitch_in_and_out(sound, audio):
    sound.control("load-module", "module-sine", "sink=microphone", "frequency=600")
    assert pitch(audio.record(2), SAMPLE_RATE) == pytest.approx(600, abs=5)
    with sound.record() as recording:
        audio.play(tone(1))
        wait_for(lambda: len(recording.loud_times()) > 30, "the tone")
        assert pitch(recording.samples, PLAY_RATE) == pytest.approx(440, abs=10)


def test_the_doctor_finds_an_echo_that_is_looped_back(sound, audio):
    sound.loop_back(milliseconds=250)
    found = measure_echo(audio, load_locale("en"), Settings(voices=system_voices()))
    # On a busy computer the streams may stutter, and the cancelling start again.
    assert found.message in ("echo-cancelled", "echo-loud")
    assert 200 < found.values["milliseconds"] < 700


def test_the_doctor_says_when_a_child_cannot_talk_over_the_game(monkeypatch):
    assert list(echo_limits(Settings())) == []
    monkeypatch.setattr(echo_filter, "is_available", lambda: False)
    reasons = [next(echo_limits(Settings(interruptions=on))).message for on in (True, False)]
    assert reasons == ["echo-no-library", "echo-off"]


@pytest.mark.parametrize("device", ["microphone", "speaker"])
def test_a_stopped_sound_server_is_an_error_and_not_a_hang(sound, capfd, device):
    with StepByStep(DeviceTransport()) as audio:
        audio.open(device)
        sound.stop()
        with pytest.raises(ProblemError, match=f"sound-{device}-lost"):
            audio.record(60) if device == "microphone" else audio.play(tone(60))
    assert capfd.readouterr() == ("", "")


def test_a_device_that_refuses_the_rate_opens_at_its_own(sound):
    worker, _, rate = open_stream("input", None, 5_000_000)
    worker.close()
    assert rate in (44_100, 48_000)
