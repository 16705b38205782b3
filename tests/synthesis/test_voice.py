import itertools
import os

import numpy as np
import psutil
import pytest

from scripts.benchmarks.virtual_sound import workers
from tests.support.lacking import needs_espeak
from voicegame.audio.samples import PLAY_RATE
from voicegame.language.locale import languages, load_locale
from voicegame.models import store
from voicegame.models.manifest import model_for
from voicegame.problem import ProblemError
from voicegame.synthesis.voice import Voice, list_voices, open_voice, sentences

SENTENCE = "Do you have the cow from the farm?"


@pytest.fixture
def voice():
    with Voice(load_locale("en")) as english:
        yield english


def seconds(sound):
    return len(sound) / PLAY_RATE


def pitch(sound):
    frames = sound[: len(sound) // 1024 * 1024].reshape(-1, 1024)
    loud = frames[frames.std(axis=1) > 0.05]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2048)) ** 2)
    return PLAY_RATE / np.median(likeness[:, 100:400].argmax(axis=1) + 100)


@pytest.mark.parametrize(
    ("line", "pieces"),
    [
        ("The cow? Yes! Well done.", ["The cow?", "Yes!", "Well done."]),
        ("Dis « Zamotza ! » et joue. À toi.", ["Dis « Zamotza ! » et joue.", "À toi."]),
        (" ", []),
    ],
)
def test_a_line_is_cut_into_sentences(line, pieces):
    assert sentences(line) == pieces


@pytest.mark.parametrize("language", languages())
@needs_espeak
def test_each_language_has_the_voice_that_it_prefers(language):
    locale = load_locale(language)
    assert list_voices(locale)[0].id in locale.table("voice")["voices"]


@pytest.mark.slow
def test_no_sentence_is_lost_or_cut_short_and_nothing_is_printed(voice, capfd):
    one = seconds(voice.render(SENTENCE))
    for count in range(2, 30):
        assert seconds(voice.render(" ".join([SENTENCE] * count))) > 0.9 * count * one
    assert capfd.readouterr() == ("", "")


def test_a_sentence_is_rendered_once(voice):
    assert voice.render(SENTENCE) is voice.render(SENTENCE)


def test_text_with_no_word_is_no_sound(voice):
    assert len(voice.render("[[ … ]] 🐄")) == 0


def test_speed_changes_the_length(voice):
    slow, fast = (seconds(voice.render(SENTENCE, speed=speed)) for speed in (0.7, 1.4))
    assert slow > 1.6 * fast


@needs_espeak
def test_each_friend_has_a_pitch_of_its_own_at_the_same_speed(voice):
    sounds = [voice.render(SENTENCE, friend=friend) for friend in range(4)]
    assert all(b > 1.08 * a for a, b in itertools.pairwise(sorted(map(pitch, sounds))))
    assert max(map(len, sounds)) < 1.3 * min(map(len, sounds))


@needs_espeak
def test_a_chosen_voice_is_used_and_one_that_has_gone_is_replaced(voice):
    locale = load_locale("en")
    with Voice(locale, "gmw/en-gb-scotland") as chosen, Voice(locale, "Gone") as replaced:
        assert len(chosen.render(SENTENCE)) != len(voice.render(SENTENCE))
        assert len(replaced.render(SENTENCE)) == len(voice.render(SENTENCE))


@pytest.mark.slow
@pytest.mark.parametrize("fault", [psutil.Process.suspend, psutil.Process.kill])
def test_a_voice_that_hangs_or_crashes_is_started_again(voice, fault):
    voice.render("Hello.")
    (broken,) = workers(os.getpid(), "synthesis.system")
    fault(broken)
    assert seconds(voice.render(SENTENCE)) > 1
    assert not broken.is_running()


def test_a_voice_that_cannot_start_is_a_clear_problem(voice, tmp_path, monkeypatch):
    (tmp_path / "wave.py").write_text("raise OSError('no espeak here')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ProblemError) as caught:
        voice.render(SENTENCE)
    assert caught.value.args == ("voice-failed", {"reason": "no espeak here"})


@pytest.mark.slow
def test_piper_speaks_once_its_voice_is_installed():
    name = model_for("piper", "en").name
    store.ensure(name)
    with open_voice(load_locale("en")) as natural:
        assert 1 < seconds(natural.render(SENTENCE)) < 5
        assert workers(os.getpid(), "synthesis.natural")
        assert not workers(os.getpid(), "synthesis.system")


@pytest.mark.slow
def test_without_a_working_piper_voice_the_system_speaks(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))
    (broken := tmp_path / "broken.onnx").write_text("not a model")
    locale = load_locale("fr")
    with open_voice(locale) as missing, Voice(locale, piper_model=broken) as damaged:
        assert len(missing.render("La vache.")) == len(damaged.render("La vache.")) > 0
