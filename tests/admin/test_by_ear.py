from types import SimpleNamespace

import pytest

from scripts.benchmarks.stand_in_voice import make_stand_in
from tests.support.speaking import spoken
from voicegame.admin.by_ear import CLEAR, check_by_ear, sample_sentences, words_by_ear
from voicegame.audio.samples import PLAY_RATE, SAMPLE_RATE, resample
from voicegame.language.locale import languages, load_locale
from voicegame.models import store
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.synthesis.voice import Voice, open_voice


@pytest.mark.parametrize("language", languages())
def test_every_language_has_sentences_to_check(language):
    assert len(set(sample_sentences(load_locale(language), 24))) == 24


@pytest.mark.slow
def test_the_ear_tells_a_clear_voice_from_one_of_another_language():
    english = load_locale("en")
    recogniser = open_recogniser(english, WHISPER)
    with open_voice(english) as natural, Voice(load_locale("fr")) as foreign:
        score = check_by_ear(english, natural, recogniser, count=5)
        assert words_by_ear(english, foreign, recogniser, count=3) < CLEAR
    assert len(score.misheard_letters) <= 5
    assert "is clear" in english.text(score.note.message, **score.note.values)


@pytest.mark.slow
def test_a_voice_that_people_find_hard_is_not_clear_though_the_game_has_learnt_it():
    french = load_locale("fr")
    espeak = SimpleNamespace(
        render=lambda text, friend: resample(spoken(text, "fr"), SAMPLE_RATE, PLAY_RATE)
    )
    assert words_by_ear(french, espeak, open_recogniser(french, WHISPER), count=6) < CLEAR / 2


@pytest.mark.slow
def test_piper_speaks_french(tmp_path):
    french = load_locale("fr")
    model = make_stand_in(french, store.models_folder(), tmp_path)
    with Voice(french, piper_model=model) as voice:
        assert len(voice.render("31 cartes de plus ! Un œuf, un bain, un pont.")) > 40_000
        assert voice.is_natural
