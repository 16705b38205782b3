"""What the lines of a conversation sound like, live or in a demo."""

from __future__ import annotations

from voicegame.dialogue.effects import Line
from voicegame.language.locale import Locale, load_locale
from voicegame.synthesis.render_queue import Sentence
from voicegame.synthesis.voice import sentences

BREATH_SECONDS = 0.2
"""The silence between two sentences."""

_PACE_STEP = 1.12


def split_line(line: Line, locale: Locale, pace: int) -> list[Sentence]:
    """The sentences of a line in a conversation's language, at a pace counted in steps."""
    locale = load_locale(line.language) if line.language else locale
    speed = _PACE_STEP**pace
    return [Sentence(text, locale, speed, line.voice) for text in sentences(line.words.spoken)]
