"""The game's phonemes, written as each voice reads them. The tables are in voice.toml."""

from __future__ import annotations

import re
from html import escape

from voicegame.language.locale import Locale
from voicegame.language.pronunciation import Phonemes, Utterance


def for_piper(utterance: Utterance, locale: Locale) -> list[tuple[str, bool]]:
    """Each part, and whether it is IPA. A voice says well only the symbols that it learnt from."""
    return [
        ("".join(_translated(part.ipa, locale, "piper")), True)
        if isinstance(part, Phonemes)
        else (part, False)
        for part in utterance
    ]


def for_espeak(utterance: Utterance, locale: Locale) -> str:
    return "".join(
        part
        if isinstance(part, str)
        else f"[[{'|'.join(_translated(part.ipa, locale, 'espeak'))}]]"
        for part in utterance
    )


def for_pico(utterance: Utterance, locale: Locale) -> str:
    def tag(ipa: str) -> str:
        return f'<phoneme ph="{"".join(_translated(ipa, locale, "pico"))}"/>'

    return "".join(part if isinstance(part, str) else tag(part.ipa) for part in utterance)


def for_sapi(utterance: Utterance, language: str) -> str:
    body = "".join(
        escape(part)
        if isinstance(part, str)
        else f'<phoneme alphabet="ipa" ph="{escape(part.ipa)}">{escape(part.respelling)}</phoneme>'
        for part in utterance
    )
    namespace = "http://www.w3.org/2001/10/synthesis"
    return f'<speak version="1.0" xmlns="{namespace}" xml:lang="{language}">{body}</speak>'


def as_plain_text(utterance: Utterance) -> str:
    """For a voice that reads no phonemes."""
    return "".join(part if isinstance(part, str) else part.respelling for part in utterance)


def _translated(ipa: str, locale: Locale, table: str) -> list[str]:
    """The longest entry of the table wins, and a symbol with no entry stays as it is."""
    names = locale.table("voice")[table]
    sound = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), "."])
    return [names.get(found, found) for found in re.findall(sound, ipa)]
