"""Who is spoken to, who is printed for, and when the microphone opens, on virtual devices."""

import time
from itertools import pairwise

import pytest

from scripts.benchmarks.spoken_game import FASTEST, use_light_voices
from scripts.benchmarks.virtual_sound import VirtualSound
from tests.support.terminal import CONTROL_C, CONTROL_T, DOWN, PAGE_UP, SPACE, Terminal
from voicegame.language.locale import load_locale
from voicegame.storage.settings import load_settings
from voicegame.synthesis.voice import open_voice

pytestmark = pytest.mark.slow

GAME = ["play", "universes", "--players", "Sam", "--seed", "1", "--lang", "en"]
GAME += ["--no-answer-friends"]
EN = load_locale("en")


@pytest.fixture
def sound():
    with VirtualSound() as devices:
        yield devices


def start(sound, folder, *arguments):
    return Terminal(folder, *GAME, "--engine", "whisper", *arguments, environment=sound.environment)


def test_a_players_reader_replaces_the_voice_and_space_opens_the_microphone(sound, tmp_path):
    with open_voice(EN) as voice:
        request = voice.render("Choose for me.", speed=0.9)
    with sound.record() as speaker, start(sound, tmp_path, "--screen-reader") as terminal:
        terminal.until(lambda: terminal.asked)
        sound.say(request)
        assert not terminal.logged("listening")
        assert len(speaker.loud_times()) < 100, "Only the chime of a draw, in blocks of 10 ms"
        terminal.press(SPACE)
        terminal.until(lambda: terminal.logged("listening"))
        sound.say(request)
        terminal.until(lambda: terminal.asked == 2)
        assert [entry["intent"] for entry in terminal.logged("heard")] == ["choose"]
        terminal.press(CONTROL_C)
        assert terminal.finish() == 130
        said = [entry["text"] for entry in terminal.logged("said")]
        assert terminal.lines == [EN.text("keys-welcome-talk-key"), *said]


def test_beside_an_adults_reader_the_game_talks_and_prints_only_when_asked(sound, tmp_path, home):
    use_light_voices(home, FASTEST)
    with sound.record() as speaker, start(sound, tmp_path, "--screen-reader", "adult") as terminal:
        terminal.until(lambda: speaker.loud_times() and not terminal.child.getecho())
        terminal.press(DOWN)
        terminal.until(lambda: terminal.logged("listening"))
        terminal.skip()
        assert terminal.shown == ""
        terminal.press(PAGE_UP)
        assert terminal.see("(.*)\r\n")[1] == terminal.logged("said")[-1]["text"]
        terminal.press(CONTROL_T)
        terminal.see("only after Space")
        terminal.until(lambda: load_settings(pytest.fail).push_to_talk)


def test_any_key_cuts_the_speech_short_and_its_captions_catch_up(sound, tmp_path, home):
    use_light_voices(home, pace=-3)
    with sound.record() as speaker, start(sound, tmp_path, "--push-to-talk") as terminal:
        terminal.until(lambda: speaker.loud_times() and not terminal.child.getecho())
        assert "Which card" not in terminal.shown
        terminal.press("x")
        terminal.see("Which card.*\r\n> x")
        terminal.until(lambda: terminal.asked)
        terminal.until(lambda: time.monotonic() - speaker.loud_times()[-1] > 0.5)
        said = terminal.logged("said")
        # Said in full at this pace, each of these lines would take seconds.
        assert min(b["time"] - a["time"] for a, b in pairwise(said)) < 0.5
        assert not terminal.logged("listening")
