"""What the lines of a conversation sound like, live or in a demo."""

from __future__ import annotations

from voicegame.audio.samples import Samples
from voicegame.dialogue.effects import Line
from voicegame.language.locale import Locale, load_locale
from voicegame.storage.settings import Settings
from voicegame.synthesis.render_queue import Sentence as Sentence
from voicegame.synthesis.voice import Voice, open_voice, sentences

BREATH_SECONDS = 0.2
"""The silence between two sentences."""

_PACE_STEP = 1.12


def split_line(line: Line, locale: Locale, pace: int) -> list[Sentence]:
    """The sentences of a line in a conversation's language, at a pace counted in steps."""
    locale = load_locale(line.language) if line.language else locale
    speed = _PACE_STEP**pace
    return [Sentence(text, locale, speed, line.voice) for text in sentences(line.words.spoken)]


class LineRenderer:
    """Cuts lines into sentences, and renders them with a voice for each language."""

    def __init__(self, settings: Settings) -> None:
        self.pace = settings.pace
        self._names = settings.voices
        self._voices: dict[str, Voice] = {}

    def split(self, line: Line, locale: Locale) -> list[Sentence]:
        return split_line(line, locale, self.pace)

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
