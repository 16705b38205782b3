"""How far a phrase's name is believed, since a word that only rhymes with it fits nearly as well.

A letter or a lone number is too short ever to be clear, and has other limits.
"""

from __future__ import annotations

from voicegame.recognition.whisper.search import Reading

# In nats. They were set on the fitting voices of other_speech.py and on the measured sets.
_LEAST, _CLEAR, _CERTAIN = -4.0, 3.25, 6.5
"""The clarity of a name that is asked about, that is acted on, and that is heard only once."""
_ODD, _OTHER_LETTER = 0.4, 2.0
"""The regrets at which a name is odd, and at which a letter may be another word."""
_WHOLE_REQUEST = 12.0
"""The merit of a request so long that its transcript is plain even with the name misspelt."""


def needs_checking(reading: Reading) -> bool:
    return reading.name.regret > _ODD if _is_too_short(reading) else reading.name.clarity < _CERTAIN


def may_rhyme(reading: Reading) -> bool:
    name = reading.name
    return name.regret > _OTHER_LETTER if _is_too_short(reading) else name.clarity < _CLEAR


def is_odd(reading: Reading) -> bool:
    """Whether a plain transcript with another word counts against it."""
    return reading.name.regret > _ODD and reading.fit.merit < _WHOLE_REQUEST


def is_far_off(reading: Reading) -> bool:
    return reading.name.clarity < _LEAST and not _is_too_short(reading)


def _is_too_short(reading: Reading) -> bool:
    return reading.is_lone or bool(reading.intent.get("letter"))
