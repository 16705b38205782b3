"""The word lists and the sounds, against espeak's phonemes."""

import re

import pytest

from tests.language.test_letters import phonemes
from voicegame.language.letters import can_spell, letters_of, spelling
from voicegame.language.locale import languages, load_locale
from voicegame.language.spoken_text import Words
from voicegame.language.words import is_vowel, sounds, word_list

LOCALES = [
    *map(load_locale, languages()),
    load_locale("en").in_country("GB"),
    load_locale("fr").in_country("CA"),
]
every_language = pytest.mark.parametrize("locale", LOCALES, ids=lambda x: x.code + x.country)
# Where espeak writes how a sound is modified by its neighbours, or another symbol for it.
NOTATION = {"ɾ": "t", "ʔn̩": "tən", "ɐ": "ə", "ᵻ": "ɪ", "oɹ": "ɔɹ", "ŋk": "nk", "yi": "ɥi", " ": ""}
NOTATION["ɲ"] = "nj"


def plain(ipa):
    return re.sub("|".join(NOTATION), lambda found: NOTATION[found[0]], ipa)


@every_language
def test_each_word_has_the_sounds_that_espeak_gives_it(locale):
    words = word_list(locale)
    assert len(words) >= 250
    ours = {text: plain("".join(word.phones)) for text, word in words.items()}
    assert ours == dict(zip(words, map(plain, phonemes(locale.code, list(words))), strict=True))


@every_language
def test_each_syllable_has_one_vowel_and_together_they_spell_the_word(locale):
    for text, word in word_list(locale).items():
        assert "".join(syllable.written for syllable in word.syllables) == text
        assert {sum(map(is_vowel, syllable.phones)) for syllable in word.syllables} == {1}, text


@every_language
def test_no_two_words_share_a_picture(locale):
    pictures = [word.picture for word in word_list(locale).values() if word.picture]
    assert len(pictures) == len(set(pictures)) > 270


@every_language
def test_each_sound_is_in_its_own_word_and_in_others(locale):
    words = word_list(locale)
    for unit, sound in sounds(locale).items():
        heard = [word.text for word in words.values() if sound.is_heard_in(word)]
        assert sound.word in heard, unit
        assert len(heard) >= 2, unit


@pytest.mark.parametrize(
    ("language", "name", "letters", "spoken"),
    [
        ("fr", "Léo", "LEO", "L, E accent aigu, O"),
        ("fr", "Łucy", "LUCY", "L barré, U, C, i grec"),
        ("fr", "Lou-Zoë", "LOUZOE", "L, O, U, trait d'union, Z, O, E tréma"),
        ("fr", "Chlœ", "CHLOE", "C, H, L, O, E"),
        ("en", "Søren", "SOREN", "S, O with a stroke, R, E, N"),
        ("en", "Đức", "DUC", "D with a stroke, U with an accent, C"),
        ("en", "Zoe\N{COMBINING ACUTE ACCENT}", "ZOE", "Z, O, E with an accent"),
    ],
)
def test_a_name_is_spelt_truly(language, name, letters, spoken):
    locale = load_locale(language)
    assert (can_spell(name), letters_of(locale, name)) == (True, letters)
    assert spelling(locale, name).spoken == spoken


def test_a_letter_is_written_with_its_mark_and_one_that_we_lack_is_not_skipped():
    assert spelling(load_locale("fr"), "Émile", most=1) == Words("É", "E accent aigu")
    assert not any(map(can_spell, ("Þór", "Weiß", "李明", "Aнна", "R2")))
