"""The worker that speaks with the operating system's voices."""

from __future__ import annotations

import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicegame.synthesis.espeak import Espeak
from voicegame.workers import Channel

SAPI, APPKIT, ESPEAK = "sapi5", "nsss", "espeak"
DRIVER = {"win32": SAPI, "darwin": APPKIT}.get(sys.platform, ESPEAK)
PICO = "pico/"
"""The id of an SVOX Pico voice is this, followed by its language."""

_PICO_LANGUAGES = ("de-DE", "en-GB", "en-US", "es-ES", "fr-FR", "it-IT")
_PICO_SECONDS = 30
_WORDS_PER_MINUTE = 165
_SAPI_USUAL, _SAPI_STEP = 156.63, 1.11
"""How pyttsx3 turns words a minute into SAPI's whole steps. It rounds towards zero."""
_TAG_IN_ID = re.compile(r"_([a-z]{2})-?([a-z]{2})_")

_Save = Callable[[str, str, float, Path], None]
"""Given a voice's id, a text and a speed, writes the speech to a file."""


@dataclass(frozen=True)
class SystemVoice:
    """One of the voices that the operating system has."""

    id: str
    name: str
    languages: tuple[str, ...]
    """Tags in the form "fr-fr". Some drivers give none."""


def serve(channel: Channel) -> None:
    """Send the list of voices, then answer each (voice, text, speed) with a sound file."""
    voices, save = _open_linux() if DRIVER == ESPEAK else _open_pyttsx3()
    channel.send(voices)
    while True:
        voice, text, speed = channel.receive()
        with tempfile.TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "sentence.wav")
            save(voice, text, speed, path)
            sound = path.read_bytes()
        channel.send(sound)


def lacks_pico() -> bool:
    """Whether this is a system for which SVOX Pico exists, and it is not installed."""
    return DRIVER == ESPEAK and not shutil.which(_pico_program())


def _pico_program() -> str:
    return os.environ.get("VOICEGAME_PICO", "pico2wave")


def _open_linux() -> tuple[list[SystemVoice], _Save]:
    espeak = Espeak()
    voices = [SystemVoice(key, name, (language,)) for key, name, language in espeak.voices()]
    if not lacks_pico():
        voices += [SystemVoice(PICO + t, f"SVOX Pico ({t})", (t.lower(),)) for t in _PICO_LANGUAGES]

    def save(voice: str, text: str, speed: float, path: Path) -> None:
        if not voice.startswith(PICO):
            espeak.save(voice, text, round(_WORDS_PER_MINUTE * speed), path)
            return
        # The text may name a child, so it stays off the command line, which any user can read.
        subprocess.run(
            [_pico_program(), "--lang", voice.removeprefix(PICO), "--wave", path],
            input=f'<speed level="{round(100 * speed)}">{text}</speed>'.encode(),
            timeout=_PICO_SECONDS,
            check=True,
        )

    return voices, save


def _open_pyttsx3() -> tuple[list[SystemVoice], _Save]:
    import pyttsx3

    engine = pyttsx3.init(DRIVER)
    current = None

    def save(voice: str, text: str, speed: float, path: Path) -> None:
        nonlocal current
        if voice != current:
            engine.setProperty("voice", current := voice)
        engine.setProperty("rate", _rate(speed))
        engine.save_to_file(text, str(path))
        engine.runAndWait()
        # Left idle, the next runAndWait would end its loop in mid-sentence, or never.
        engine.proxy.setBusy(True)

    return [_describe(voice) for voice in engine.getProperty("voices")], save


def _rate(speed: float) -> int:
    if DRIVER != SAPI:
        return round(_WORDS_PER_MINUTE * speed)
    steps = round(math.log(speed, _SAPI_STEP))
    return round(_SAPI_USUAL * math.pow(_SAPI_STEP, steps + math.copysign(0.5, steps)))


def _describe(voice: Any) -> SystemVoice:
    tags = [str(tag).lower().replace("_", "-") for tag in voice.languages or () if tag]
    # On Windows, pyttsx3 2.98 gives the language only inside the id.
    in_id = ["-".join(parts) for parts in _TAG_IN_ID.findall(str(voice.id).lower())]
    return SystemVoice(str(voice.id), str(voice.name), tuple(tags or in_id))
