import os
import subprocess

import numpy as np
import pexpect
import pytest

from scripts.benchmarks.spoken_game import use_light_voices
from scripts.benchmarks.virtual_sound import PATIENCE, VirtualSound, wait_for
from tests.support.terminal import PROGRAM, without_sound
from voicegame.admin import checkup
from voicegame.admin.checkup import _CURES, level_of
from voicegame.admin.children import add_child
from voicegame.audio.samples import PLAY_RATE
from voicegame.language.locale import languages, load_locale
from voicegame.storage.settings import SettingsChange, load_settings

TONE = np.sin(np.arange(PLAY_RATE) / 10).astype(np.float32)


def cure(locale, *problem_and_system):
    note = checkup.cure(*problem_and_system)
    return locale.text(note.message, **note.values)


@pytest.mark.parametrize(
    ("gain", "level"), [(0, "silent"), (0.01, "quiet"), (0.3, "good"), (3, "clipped")]
)
def test_levels(gain, level):
    assert level_of((gain * TONE).clip(-1, 1)) == (level, min(100, round(100 * gain)))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("problem", _CURES)
def test_each_cure_is_one_line_made_for_its_system(language, problem):
    windows, mac, linux = (
        cure(load_locale(language), problem, system) for system in ("win32", "darwin", "linux")
    )
    assert windows != linux or problem == "engine-library"
    assert "\n" not in windows + mac + linux
    assert not any(word in windows + mac for word in ("sudo", "pactl", "systemctl"))
    assert "winget" not in mac + linux


def report(environment, *arguments, language="en"):
    """The exit status and the lines of a doctor that has no terminal."""
    done = subprocess.run(
        [PROGRAM, "doctor", "--lang", language, *arguments],
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=2 * PATIENCE,
    )
    return done.returncode, done.stdout


@pytest.mark.slow
class TestOnDevices:
    @pytest.fixture
    def sound(self, tiny_vosk, home):
        use_light_voices(home)
        with VirtualSound() as sound:
            sound.environment["VOICEGAME_MODELS"] = str(tiny_vosk("en").parent)
            yield sound

    def test_a_bare_computer_gets_each_fault_with_its_cure(self, tmp_path):
        status, text = report(without_sound(tmp_path), language="fr")
        lines = text.splitlines()
        faults = [index for index, line in enumerate(lines) if line.startswith("Problème")]
        assert status == 1
        assert lines[faults[0] + 1] == cure(load_locale("fr"), "sound-no-speaker")
        assert lines[faults[1] + 1] == cure(load_locale("fr"), "sound-no-microphone")
        assert lines[faults[2]].endswith("voicegame models fetch --lang fr")
        assert "SVOX Pico" in text
        assert lines[-1] == "3 problèmes ont été trouvés."

    def test_with_no_terminal_it_reports_in_plain_lines_and_leaves(self, sound):
        SettingsChange({"speaker": "Old headset"}).store(print)
        add_child("Xqzt", "", print)
        with sound.record() as speaker:
            status, text = report(sound.environment, "--microphone", "PULSE")
        assert status == 0, text
        assert speaker.loud_times() == []
        assert load_settings(print).microphone == "pulse"
        for part in (
            "Old headset was chosen before",
            "Microphone: pulse.",
            "Voice (English): English (America).",
            "Vosk is ready",
            "will not hear them: Xqzt.",
        ):
            assert part in text
        assert "français" not in text
        assert text.endswith("No problem was found.\n")
        assert all(line.isprintable() and "ALSA" not in line for line in text.split("\n"))

    def test_a_name_that_does_not_exist_gets_the_list(self, sound):
        status, text = report(sound.environment, "--speaker", "Trumpet")
        assert status == 1
        assert text.startswith("There is nothing called Trumpet. The choices are: auto; ")
        assert load_settings(print).speaker is None

    def test_on_a_terminal_choices_are_tried_and_remembered_by_name(self, sound):
        doctor = pexpect.spawn(
            PROGRAM,
            ["doctor", "--lang", "en"],
            env=os.environ | sound.environment,
            encoding="utf-8",
            timeout=PATIENCE,
        )

        def choose(label):
            doctor.expect(rf"(\d+)\. {label}")
            number = doctor.match[1]
            doctor.expect("Type a number")
            doctor.sendline(number)

        with doctor, sound.record() as speaker:
            doctor.expect("Press Enter, then say")
            wait_for(speaker.loud_times, "the tune")
            doctor.sendline()
            doctor.expect("Problem: The microphone gave no sound at all")

            choose("Choose the microphone")
            choose("pulse")
            doctor.expect("Press Enter, then say")
            with sound.record("microphone") as microphone:
                sound.control("load-module", "module-sine", "sink=microphone")
                wait_for(microphone.loud_times, "the hum")
            doctor.sendline()
            doctor.expect("The level is good")

            doctor.expect("Type a number")
            doctor.sendline("seven")
            doctor.expect("Type a number")
            doctor.sendline("3")
            choose("français")
            choose(r"French \(Belgium\)")
            doctor.expect(r"Voice \(français\): French \(Belgium\)")

            choose("Choose the engine")
            choose("Vosk")
            choose("Download a model")
            choose("whisper-base")
            doctor.expect("config.json is missing")
            choose("Play the one-minute voice check")
            doctor.expect("Sit the child")
            doctor.sendintr()
            doctor.expect(pexpect.EOF)
        assert "Traceback" not in doctor.before
        settings = load_settings(print)
        assert (settings.microphone, settings.engines) == ("pulse", {"en": "vosk"})
        assert settings.voices["fr"] == "French (Belgium)"
