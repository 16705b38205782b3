import numpy as np
import pytest

from tests.support.lacking import needs_espeak
from voicegame.audio.samples import PLAY_RATE
from voicegame.language.locale import load_locale
from voicegame.language.pronunciation import phonemes
from voicegame.synthesis.voice import open_voice

FRAME = PLAY_RATE // 25


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(("fr", "roa/fr"), marks=needs_espeak),
        pytest.param(("en", None), marks=pytest.mark.slow),
    ],
    ids=["system", "piper"],
)
def voice(request):
    language, name = request.param
    with open_voice(load_locale(language), name) as opened:
        yield opened


def shares(sound, low, high):
    """For each frame, the share of its power that lies in a band."""
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    power = np.abs(np.fft.rfft(frames * np.hanning(FRAME))) ** 2
    return power[:, low // 25 : high // 25].sum(axis=1) / (power.sum(axis=1) + 1e-9)


def said(voice, ipa):
    return voice.render(phonemes("x", ipa).spoken + ".")


@pytest.mark.parametrize(("ipa", "band"), [("sː", (2_000, 11_025)), ("mː", (0, 600))])
def test_a_held_sound_has_no_vowel_anywhere(voice, ipa, band):
    sound = said(voice, ipa)
    assert len(sound) > 0.5 * PLAY_RATE
    assert shares(sound, *band).min() > 0.6
    assert shares(said(voice, f"{ipa[0]}ˈat"), *band).min() < 0.6


@pytest.mark.parametrize("ipa", ["p", "t", "k", "b"])
def test_a_stop_is_over_before_any_vowel_could_be_said(voice, ipa):
    assert 0.01 < (np.abs(said(voice, ipa)) > 0).sum() / PLAY_RATE < 0.4


def test_a_sound_in_a_sentence_keeps_the_words_around_it(voice):
    sound = phonemes("s", "sː").spoken
    parts = [voice.render(text) for text in ("Papa, ", sound, " lama.")]
    assert len(voice.render(f"Papa, {sound} lama.")) > sum(map(len, parts))
