"""How well real people's lone numbers are heard in memory. real_letters.py lists the packages."""

from __future__ import annotations

import numpy as np

from voicegame.audio.samples import SAMPLE_RATE
from voicegame.dialogue.effects import Question
from voicegame.language.grammar import Decision
from voicegame.language.locale import Locale, load_locale
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.recognition.listener import hear_clip

from .playmate import newcomer
from .real_letters import Speaker, read_recording, recordings
from .sets import percent
from .speakers import in_a_room

COLUMNS = ("Speaker", "Left out", "Clips", "Understood", "At once", "Wrongly acted on")

_STAMPS = "tuxpaint/stamps/symbols/math"
_SPEAKERS = {
    Speaker("Allison", "en", "asterisk/sounds/en_US_f_Allison/digits/{}.wav", False): 16,
    Speaker("Tux Paint", "en", _STAMPS + "/{}_en_GB.ogg", True): 9,
    Speaker("June", "fr", "asterisk/sounds/fr_CA_f_June/digits/{}.wav", False): 16,
    Speaker("Armelle", "fr", "asterisk/sounds/fr/digits/{}.gsm", True): 16,
    Speaker("Tux Paint", "fr", _STAMPS + "/{}_desc_fr.ogg", True): 9,
}
"""Each with the last number that they say."""


def first_question(locale: Locale) -> Question:
    """Of a whole game of memory, with its 24 places."""
    question = newcomer(locale, "memory", 1, by_menu=False).conversation.question
    assert question
    return question


def rows() -> list[list[object]]:
    return [_row(speaker, last) for speaker, last in _SPEAKERS.items()]


def _row(speaker: Speaker, last: int) -> list[object]:
    """Each number as recorded, in a room, and in a room at a child's pitch."""
    locale, chance = load_locale(speaker.language), np.random.default_rng(0)
    recogniser, question = open_recogniser(locale, WHISPER), first_question(locale)
    likely, heard = [option.intent for option in question.options], []
    for number in range(1, last + 1):
        speech = read_recording(recordings() / speaker.files.format(number))
        rooms = [in_a_room(speech, pitch, chance) for pitch in (1, 1.2)]
        for sound in (np.pad(speech, SAMPLE_RATE // 2), *rooms):
            guess = hear_clip(recogniser, question.grammar, sound, likely)
            is_right = bool(guess.ranked) and guess.best.get("number") == str(number)
            heard.append((is_right, guess.decision is Decision.ACCEPT))
    return [
        f"{speaker.name} ({speaker.language})",
        "yes" if speaker.held_out else "no",
        len(heard),
        percent([is_right for is_right, _ in heard]),
        percent([is_right and is_sure for is_right, is_sure in heard]),
        percent([not is_right and is_sure for is_right, is_sure in heard]),
    ]
