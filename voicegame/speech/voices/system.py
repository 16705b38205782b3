"""The worker that speaks with the operating system's voices, through pyttsx3."""

from __future__ import annotations

import queue
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicegame.speech.workers import Channel

_WORDS_PER_MINUTE = 165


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
    engine = pyttsx3.init()
    endings: queue.SimpleQueue[bool] = queue.SimpleQueue()
    engine.connect("finished-utterance", lambda name, completed: endings.put(completed))
    channel.send([_describe(voice) for voice in engine.getProperty("voices")])
    current = None
    while True:
        voice, text, speed = channel.receive()
        if voice != current:
            engine.setProperty("voice", current := voice)
        engine.setProperty("rate", round(_WORDS_PER_MINUTE * speed))
        with tempfile.TemporaryDirectory(prefix="voicegame-") as folder:
            path = Path(folder, "sentence.wav")
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            # espeak alone returns before it has written the file.
            if sys.platform not in ("win32", "darwin") and not endings.get():
                raise RuntimeError("cut short")
            sound = path.read_bytes()
        channel.send(sound)


def _describe(voice: Any) -> SystemVoice:
    tags = (str(tag).lower().replace("_", "-") for tag in voice.languages or () if tag)
    return SystemVoice(str(voice.id), str(voice.name), tuple(tags))
