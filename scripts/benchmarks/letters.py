"""How well real people's letters are heard: among all 26, and as answers in practice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from voicegame.audio.samples import Samples
from voicegame.cli.hear import letters_question
from voicegame.language.grammar import Decision, Guess, Intent
from voicegame.language.locale import load_locale
from voicegame.learning.hearing import to_confirm
from voicegame.recognition.engines import WHISPER, open_recogniser
from voicegame.recognition.listener import hear_clip

from .real_letters import SPEAKERS, Speaker
from .sets import percent

COLUMNS = (
    "Speaker",
    "Left out",
    "Understood",
    "At once",
    "Wrong moves",
    "Right answer credited",
    "Sound-alike credited",
    "Sound-alike asked about as the right letter",
)


def rows() -> list[list[object]]:
    return [_row(speaker) for speaker in SPEAKERS]


def _row(speaker: Speaker) -> list[object]:
    among, right, wrong = zip(*_trials(speaker), strict=True)
    return [
        f"{speaker.name} ({speaker.language})",
        "yes" if speaker.held_out else "no",
        percent([_letters(guess)[:1] == [said] for said, guess in among]),
        percent([_letters(guess)[:1] == [said] and _is_sure(guess) for said, guess in among]),
        percent([_letters(guess)[:1] != [said] and _is_sure(guess) for said, guess in among]),
        percent([checks is not None and checks[:1] in ((), (wanted,)) for wanted, checks in right]),
        percent([checks == () for _, checks in wrong]),
        percent([bool(checks) and checks[0] == wanted for wanted, checks in wrong]),
    ]


Asked = tuple[str, Sequence[str] | None]
"""The letter that practice expects, and those that it asks about. None if it heard no letter."""


def _trials(speaker: Speaker) -> Iterator[tuple[tuple[str, Guess], Asked, Asked]]:
    """Each letter with nothing expected, as the right answer, and in place of its nearest rival."""
    locale = load_locale(speaker.language)
    recogniser, grammar = open_recogniser(locale, WHISPER), letters_question(locale)
    for said, sound in speaker.letters():

        def in_practice(wanted: str, sound: Samples = sound) -> Asked:
            guess = hear_clip(recogniser, grammar, sound, [Intent.of("letter", letter=wanted)])
            ranked = _letters(guess)
            return wanted, to_confirm(ranked, _is_sure(guess), wanted, {}) if ranked else None

        guess = hear_clip(recogniser, grammar, sound)
        rival = next(each for each in (*_letters(guess), *ascii_uppercase) if each and each != said)
        yield (said, guess), in_practice(said), in_practice(rival)


def _letters(guess: Guess) -> list[str]:
    if guess.decision is Decision.REJECT or guess.best.name != "letter":
        return []
    return [intent.get("letter") or "" for intent in guess.ranked]


def _is_sure(guess: Guess) -> bool:
    return guess.decision is Decision.ACCEPT
