"""The voice check on virtual devices. The child is a parrot: it plays back what it is asked."""

import shutil
import threading

import pytest

from scripts.benchmarks.spoken_game import use_light_voices
from scripts.benchmarks.virtual_sound import PATIENCE, VirtualSound
from voicegame.admin import voice_check
from voicegame.audio.echo import DEAF
from voicegame.cli.main import main
from voicegame.language.locale import load_locale
from voicegame.models import store
from voicegame.recognition.listener import Listener
from voicegame.storage.settings import load_settings
from voicegame.synthesis.voice import Voice

pytestmark = pytest.mark.slow


@pytest.fixture
def vosk_alone(tiny_vosk, tmp_path, monkeypatch, home):
    whisper = store.ensure("whisper-base")
    shutil.copytree(tiny_vosk("en"), tmp_path / "models" / tiny_vosk("en").name)
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
    use_light_voices(home)
    return whisper


@pytest.fixture
def both_engines(vosk_alone):
    (store.models_folder() / vosk_alone.name).symlink_to(vosk_alone)


@pytest.fixture
def child(monkeypatch):
    """Sets how the child answers what the game has just said. Gives all that the game says."""
    said, answering = [], []
    render, listen = Voice.render, Listener.feed
    with VirtualSound() as sound, Voice(load_locale("en")) as voice:
        for name, value in sound.environment.items():
            monkeypatch.setenv(name, value)

        def seat(answer):
            def noting(self, text, **options):
                said.append(text)
                return render(self, text, **options)

            def prompting(self, samples, cover):
                # The first sound to get through shows that the microphone has opened.
                if cover != DEAF and len(said) not in answering:
                    answering.append(len(said))
                    if words := answer(said[-1].removeprefix("Say: ")):
                        threading.Thread(target=sound.say, args=[render(voice, words)]).start()
                listen(self, samples, cover)

            patience = PATIENCE if answer("anything") else 0.2
            monkeypatch.setattr(voice_check, "PATIENCE_SECONDS", patience)
            monkeypatch.setattr(Voice, "render", noting)
            monkeypatch.setattr(Listener, "feed", prompting)
            return said

        yield seat


def test_each_engine_is_scored_and_the_better_one_is_remembered(
    both_engines, child, monkeypatch, capfd, home
):
    monkeypatch.setattr(voice_check, "CARDS", 3)
    said = child(lambda words: words)
    assert main(["voice-check", "--lang", "en"]) == 0
    _, whisper, vosk, outcome = capfd.readouterr().out.splitlines()
    assert whisper.startswith(("Whisper understood 3 of 3", "Whisper understood 2 of 3"))
    assert vosk.startswith(("Vosk understood 3 of 3", "Vosk understood 2 of 3"))
    assert outcome == f"The game will now listen with {load_settings(print).engines['en'].title()}."
    assert said[1:4] == ["Say: the cow.", "Well done!", "Say: do you have the whale?"]
    assert [path.name for path in home.rglob("[!.]*")] == ["settings.json"]


@pytest.mark.parametrize(
    ("answer", "status", "sentence"),
    [
        (lambda words: words, 0, "voicegame models fetch --engine whisper --lang en"),
        (lambda words: "Mummy, I need the toilet", 1, "No engine heard well enough"),
        (lambda words: None, 1, "Too few answers were heard (0)"),
    ],
    ids=["one engine", "chatter", "silence"],
)
def test_nothing_is_remembered_without_a_fair_contest(
    vosk_alone, child, monkeypatch, capfd, answer, status, sentence
):
    monkeypatch.setattr(voice_check, "CARDS", 1)
    child(answer)
    assert main(["voice-check", "--lang", "en"]) == status
    assert sentence in "".join(capfd.readouterr())
    assert load_settings(print).engines == {}
