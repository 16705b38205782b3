"""Piper must get only the phonemes that it learnt from, which are those that its espeak writes."""

import re
from pathlib import Path

import numpy as np
import piper
import pytest
from piper.phonemize_espeak import EspeakPhonemizer

from voicegame.audio.samples import PLAY_RATE
from voicegame.language.locale import languages, load_locale
from voicegame.language.pronunciation import pronounce
from voicegame.language.words import STRESS, said_alone, sounds, word_list
from voicegame.synthesis import lone_sounds, notation

VOWEL = "[aeiouyæøœɐɑɒɔəɚɛɜɝɪʊʌ]"
# A stressed vowel is taken whole, with its glide, its tilde and its length.
UNIT = re.compile(rf"{STRESS}.(?:[ɪʊə\N{{COMBINING TILDE}}ː]*)|.[\N{{COMBINING TILDE}}ː]*")


def everything_said_by_phonemes(locale):
    for sound in sounds(locale).values():
        yield sound.words
    for word in word_list(locale).values():
        yield from (syllable.words for syllable in word.syllables)
        yield said_alone(word.text, word.phones[1:])


@pytest.mark.parametrize("locale", [*map(load_locale, languages())], ids=languages())
def test_every_word_and_sound_is_made_of_what_piper_learnt(locale, monkeypatch):
    # On Windows, espeak ends the process if the path of its data has an accent.
    monkeypatch.chdir(Path(piper.__file__).parent)
    espeak = EspeakPhonemizer(Path("espeak-ng-data"))
    # Each of our Piper voices names the bare language as its espeak voice.
    sentences = espeak.phonemize(locale.code, ". ".join(word_list(locale)))
    written = " ".join(map("".join, sentences))
    learnt = set(UNIT.findall(written))
    # A syllable that is said alone is stressed, even if it never is inside a word.
    learnt |= {STRESS + unit for unit in learnt if re.match(VOWEL, unit)}

    sent = set()

    def speak(utterance, speed):
        sent.update(part for part, is_ipa in notation.for_piper(utterance, locale) if is_ipa)
        return np.random.default_rng(0).normal(size=PLAY_RATE // 2).astype(np.float32)

    for spoken in {words.spoken for words in everything_said_by_phonemes(locale)}:
        lone_sounds.say(speak, pronounce(spoken, locale), 1, locale)
    assert len(sent) > 300
    assert {unit: ipa for ipa in sent for unit in UNIT.findall(ipa) if unit not in learnt} == {}


def test_french_glides_are_written_as_piper_learnt_them():
    french = load_locale("fr")

    def sent(words):
        return notation.for_piper(pronounce(words.spoken, french), french)[0][0]

    assert sent(word_list(french)["pluie"].syllables[0].words) == "plyˈi"
    assert sent(sounds(french)["oi"].words) == "wˈa"
