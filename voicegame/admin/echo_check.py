"""Finds out whether a child can talk over the game, with this speaker in this room."""

from __future__ import annotations

from collections.abc import Iterator

from voicegame.audio import echo_filter
from voicegame.audio.echo import Echo
from voicegame.audio.step_by_step import StepByStep
from voicegame.language.locale import Locale
from voicegame.problem import Note
from voicegame.storage.settings import Settings
from voicegame.synthesis.voice import open_voice, sentences


def echo_limits(settings: Settings) -> Iterator[Note]:
    """What can be told without making a sound."""
    if not settings.interruptions:
        yield Note("echo-off")
    elif not echo_filter.is_available():
        yield Note("echo-no-library")


def measure_echo(audio: StepByStep, locale: Locale, settings: Settings) -> Note:
    """Speak for about ten seconds, as the greeting of a game does."""
    with open_voice(locale, settings.voices.get(locale.code)) as voice:
        sounds = [voice.render(each) for each in sentences(locale.text("echo-sample"))]
    audio.open("microphone")
    for sound in sounds:
        audio.play(sound)
    canceller = audio.canceller
    if canceller.state in (Echo.ABSENT, Echo.UNKNOWN):
        return Note("echo-absent")
    milliseconds = round(100 * (canceller.delay or 0)) * 10
    decibels = max(0, round(canceller.decibels))
    return Note(f"echo-{canceller.state}", milliseconds=milliseconds, decibels=decibels)
