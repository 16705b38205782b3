"""The worker that speaks with a Piper voice."""

from __future__ import annotations

import functools
import io
import os
import wave

from voicegame.speech.workers import Channel


def serve(channel: Channel) -> None:
    """Send an empty list of voices, then answer each (model, text, speed) with a sound file."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when onnxruntime is imported.
    import piper

    load = functools.cache(piper.PiperVoice.load)
    channel.send([])
    while True:
        model, text, speed = channel.receive()
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            load(model).synthesize_wav(text, file, piper.SynthesisConfig(length_scale=1 / speed))
        channel.send(sound.getvalue())
