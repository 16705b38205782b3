"""What the lines of a conversation sound like, live or in a demo."""

from __future__ import annotations

from dataclasses import dataclass

from voicegame.audio.samples import Samples
from voicegame.dialogue.effects import Line
from voicegame.language.locale import Locale, load_locale
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import Voice, open_voice, sentences

BREATH_SECONDS = 0.2
"""The silence between two sentences."""

_PACE_STEP = 1.12


@dataclass(frozen=True)
class Sentence:
    """All that decides how one sentence sounds."""

    text: str
    locale: Locale
    speed: float
    friend: int


class LineRenderer:
    """Cuts lines into sentences, and renders them with a voice for each language."""

    def __init__(self, settings: Settings) -> None:
        self.pace = settings.pace
        self._names = settings.voices
        self._voices: dict[str, Voice] = {}

    def split(self, line: Line, locale: Locale) -> list[Sentence]:
        locale = load_locale(line.language) if line.language else locale
        speed = _PACE_STEP**self.pace
        return [Sentence(text, locale, speed, line.voice) for text in sentences(line.words.spoken)]

    def render(self, sentence: Sentence) -> Samples:
        code = sentence.locale.code
        if code not in self._voices:
            self._voices[code] = open_voice(sentence.locale, self._names.get(code))
        return self._voices[code].render(
            sentence.text, speed=sentence.speed, friend=sentence.friend
        )

    def close(self) -> None:
        for voice in list(self._voices.values()):
            voice.close()
