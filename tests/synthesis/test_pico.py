"""SVOX Pico is not in Debian's main section, so a stand-in for its program takes its place here.

The benchmark's `voices` part measures the real one, where it is installed.
"""

import re

import pytest

from tests.support.lacking import needs_espeak
from voicegame.admin.checkup import Checkup
from voicegame.language.locale import load_locale
from voicegame.language.pronunciation import pronounce
from voicegame.language.words import word_list
from voicegame.storage.settings import Settings
from voicegame.synthesis import notation
from voicegame.synthesis.voice import list_voices, open_voice

pytestmark = needs_espeak
FRENCH = load_locale("fr")


@pytest.fixture
def asked(tmp_path, monkeypatch, models_folder):
    """The file in which the stand-in notes its language and its text."""
    program, notes = tmp_path / "pico2wave", tmp_path / "asked"
    program.write_text(f'#!/bin/sh\necho "$2 $(cat)" >> "{notes}"\nespeak-ng -w "$4" hello\n')
    program.chmod(0o755)
    monkeypatch.setenv("VOICEGAME_PICO", str(program))
    return notes


def test_without_piper_french_is_spoken_by_pico_and_text_stays_text(asked):
    rain = word_list(FRENCH)["pluie"].syllables[0].words.spoken
    with open_voice(FRENCH) as voice:
        assert len(voice.render(f'Léo <play file="x"/> dit {rain}.', speed=0.8))
    assert asked.read_text(encoding="utf-8") == (
        'fr-FR <speed level="80">Léo play file="x"/ dit <phoneme ph="plHi"/>.</speed>\n'
    )


def test_espeak_can_still_be_chosen_and_english_keeps_it(asked):
    with open_voice(FRENCH, "French (France)") as voice:
        assert len(voice.render("Bonjour."))
    assert not asked.exists()
    assert not any("Pico" in voice.name for voice in list_voices(load_locale("en")))


def test_the_doctor_suggests_pico_until_it_is_installed(asked, monkeypatch, tmp_path):
    def findings():
        return {n.message: n.values for n in Checkup(FRENCH, Settings(), False).voice(FRENCH)}

    with_pico = findings()
    assert "doctor-pico" not in with_pico
    assert with_pico["doctor-voice"]["name"] == "SVOX Pico (fr-FR)"
    monkeypatch.setenv("VOICEGAME_PICO", str(tmp_path / "nothing"))
    assert "doctor-pico" in findings()


def test_every_french_word_can_be_written_in_pico_s_alphabet():
    for word in word_list(FRENCH).values():
        for syllable in word.syllables:
            markup = notation.for_pico(pronounce(syllable.words.spoken, FRENCH), FRENCH)
            assert re.fullmatch(
                '<phoneme ph="([aeo9]~|[abdefgijklmnopstuvwyzEOHJNRSZ@29])+"/>', markup
            )
