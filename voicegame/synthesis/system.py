"""The worker that speaks with the operating system's voices, through pyttsx3."""

from __future__ import annotations

import math
import re
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicegame.workers import Channel

SAPI, APPKIT, ESPEAK = "sapi5", "nsss", "espeak"
DRIVER = {"win32": SAPI, "darwin": APPKIT}.get(sys.platform, ESPEAK)

_WORDS_PER_MINUTE = 165
_SAPI_USUAL, _SAPI_STEP = 156.63, 1.11
"""How pyttsx3 turns words a minute into SAPI's whole steps. It rounds towards zero."""
_TAG_IN_ID = re.compile(r"_([a-z]{2})-?([a-z]{2})_")


@dataclass(frozen=True)
class SystemVoice:
    """One of the voices that the operating system has."""

    id: str
    name: str
    languages: tuple[str, ...]
    """Tags in the form "fr-fr". Some drivers give none."""


def serve(channel: Channel) -> None:
    """Send the list of voices, then answer each (voice, text, speed) with a sound file."""
    import pyttsx3

    # One engine for good: a second one crashes espeak.
    engine = pyttsx3.init(DRIVER)
    if DRIVER == ESPEAK:
        from pyttsx3.drivers import _espeak

        # Left busy, it would run the first sentence's settings, and end its loop, all at once.
        engine.proxy.setBusy(False)
        # pyttsx3 has no setting that lets espeak read phonemes, but always passes it this flag.
        _espeak.ENDPAUSE |= _espeak.PHONEMES
    channel.send([_describe(voice) for voice in engine.getProperty("voices")])
    current = None
    while True:
        voice, text, speed = channel.receive()
        _let_espeak_finish()
        if voice != current:
            engine.setProperty("voice", current := voice)
        engine.setProperty("rate", _rate(speed))
        _let_espeak_finish()
        with tempfile.TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "sentence.wav")
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            if DRIVER != ESPEAK:
                # Left idle, the next runAndWait would end its loop in mid-sentence, or never.
                engine.proxy.setBusy(True)
            sound = path.read_bytes()
        channel.send(sound)


def _rate(speed: float) -> int:
    if DRIVER != SAPI:
        return round(_WORDS_PER_MINUTE * speed)
    steps = round(math.log(speed, _SAPI_STEP))
    return round(_SAPI_USUAL * math.pow(_SAPI_STEP, steps + math.copysign(0.5, steps)))


def _let_espeak_finish() -> None:
    """Wait for espeak's own thread, which takes even a new rate from a queue.

    runAndWait cancels what that thread is doing. On a busy machine the sentence would then come
    out at the old speed, empty, or after runAndWait has returned.
    """
    if DRIVER == ESPEAK:
        from pyttsx3.drivers import _espeak

        while _espeak.IsPlaying():
            time.sleep(0.001)


def _describe(voice: Any) -> SystemVoice:
    tags = [str(tag).lower().replace("_", "-") for tag in voice.languages or () if tag]
    # On Windows, pyttsx3 2.98 gives the language only inside the id.
    in_id = ["-".join(parts) for parts in _TAG_IN_ID.findall(str(voice.id).lower())]
    return SystemVoice(str(voice.id), str(voice.name), tuple(tags or in_id))
