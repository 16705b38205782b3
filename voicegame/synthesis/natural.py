"""The worker that speaks with a Piper voice."""

from __future__ import annotations

import functools
import io
import json
import os
import wave
from pathlib import Path
from typing import Any

from voicegame.workers import Channel


def serve(channel: Channel) -> None:
    """Send an empty list of voices, then answer each (model, text, speed) with a sound file."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when onnxruntime is imported.
    import piper

    channel.send([])
    while True:
        model, text, speed = channel.receive()
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            _load(model).synthesize_wav(text, file, piper.SynthesisConfig(length_scale=1 / speed))
        channel.send(sound.getvalue())


@functools.cache
def _load(model: str) -> Any:
    import onnxruntime  # type: ignore[import-untyped, unused-ignore]
    import piper

    # Left to itself, onnxruntime keeps every core spinning while the recogniser needs them.
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    config = json.loads(Path(f"{model}.json").read_text(encoding="utf-8"))
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return piper.PiperVoice(session, piper.PiperConfig.from_dict(config))
