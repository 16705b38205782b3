"""How espeak-ng says a text, in the phones that the encoder is taught."""

from __future__ import annotations

import re
from functools import cache

from piper.phonemize_espeak import EspeakPhonemizer

from voicegame.language.locale import languages
from voicegame.recognition.whisper.pronunciation import Phones, looked_up

_VOICES = {"en": "en-us"}
_MARKS = re.compile(r"[\sˈˌːʲ\u0329\u032a\u0327\"'^.,;:!?-]")
_PHONE = re.compile(r"tʃ|dʒ|[aeɔ]ɪ|[ao]ʊ|.\u0303?")
_ALIKE = {
    "en": "ᵻ>ɪ ɐ>ə ɾ>t ʔ>t ɜ>ɚ o>ɔ r>ɹ x>k",
    "fr": "œ̃>ɛ̃ ɔ>o ɛ>e œ>ø ə>ø ɪ>i ʊ>u ɒ>o ɹ>ʁ ɑ>a",
}
"""Differences that depend on the accent, or on the words around."""
_ALIKE_ELSEWHERE = "ɔ>o ɛ>e ɑ>a ɐ>a ɪ>i ʊ>u ɫ>l ɭ>l ɾ>r β>b ð>d ɣ>ɡ ʐ>ʒ ʂ>ʃ ɕ>ʃ ʑ>ʒ ʋ>v ʝ>j ɵ>o"
_BEFORE_A_WORD = {"en": {"a": "cat"}, "fr": {"y": "va"}}
"""Alone, espeak-ng takes these for the names of letters."""
_RESPELT = {"en": {"ay": "A", "eff": "F"}, "fr": {"gue": "gueu"}}
"""Names and sounds of letters that it does not know."""


def of_text(language: str, text: str) -> Phones:
    """In the game's languages, word by word, as it will look for them. A liaison is no phone."""
    if language not in languages():
        return _said(language, text)
    return tuple(phone for word in looked_up(text) for phone in of_word(language, word))


@cache
def of_word(language: str, word: str) -> Phones:
    if len(word) > 2 and len(set(word)) == 1:
        return _said(language, f"{word[0]}a")[:1]  # A sound that is held, such as "mmm".
    if after := _BEFORE_A_WORD.get(language, {}).get(word):
        return _said(language, f"{word} {after}")[:1]
    return _said(language, _RESPELT.get(language, {}).get(word, word))


def _said(language: str, text: str) -> Phones:
    sentences = _phonemiser().phonemize(_VOICES.get(language, language), text)
    alike = dict(pair.split(">") for pair in _ALIKE.get(language, _ALIKE_ELSEWHERE).split())
    written = _MARKS.sub("", "".join(map("".join, sentences)))
    return tuple(alike.get(phone, phone) for phone in _PHONE.findall(written))


@cache
def _phonemiser() -> EspeakPhonemizer:
    return EspeakPhonemizer()
