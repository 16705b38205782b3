"""Noticing a screen reader, and asking who needs it."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import TextIO

from voicegame.frontends.terminal.access import ReaderUser
from voicegame.frontends.terminal.shortcuts import AZERTY_DIGITS
from voicegame.language.locale import Locale

_PROGRAMS = {
    "nvda.exe": "NVDA",
    "jfw.exe": "JAWS",
    "narrator.exe": "Narrator",
    "voiceover": "VoiceOver",
    "orca": "Orca",
    "fenrir": "Fenrir",
    "espeakup": "Speakup",
}


def running_reader() -> str | None:
    """The name of a screen reader that is at work on this desktop."""
    import psutil

    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            reader = _PROGRAMS.get(process.name().lower())
            if reader and (reader != "Orca" or _is_ours(process.environ())):
                return reader
    return None


def _is_ours(environment: dict[str, str]) -> bool:
    return environment.get("DISPLAY") == os.environ.get("DISPLAY")


def ask_who(locale: Locale, source: TextIO, output: TextIO) -> ReaderUser | None:
    """Ask in whole lines, which every reader can follow. None if the input ends first."""
    numbered = {str(number): user for number, user in enumerate(ReaderUser, start=1)}
    for message in ("who", *ReaderUser):
        print(locale.text(f"reader-{message}"), file=output, flush=True)
    while typed := source.readline():
        if user := numbered.get(typed.strip().translate(AZERTY_DIGITS)):
            print(locale.text("reader-remembered"), file=output, flush=True)
            return user
        print(locale.text("reader-again"), file=output, flush=True)
    return None
