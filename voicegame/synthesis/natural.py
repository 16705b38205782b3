"""The worker that speaks with a Piper voice. Only this process ever loads Piper."""

from __future__ import annotations

import ctypes
import io
import json
import os
import re
import sys
import unicodedata
import wave
from pathlib import Path
from typing import Any

from voicegame.workers import Channel

_OPENING_PUNCTUATION = re.compile(r"[\s,.;:!?…]*")
_LONE_WORD = 5
"""In signs of the IPA, stress and length included."""


def serve(channel: Channel) -> None:
    """Load the model that is named first, then answer each (parts, speed) with a sound file."""
    voice = _load(Path(channel.receive()))
    channel.send(None)
    while True:
        channel.send(_speak(voice, *channel.receive()))
        _give_back_memory()


def _give_back_memory() -> None:
    """The GNU C library would keep some 50 MB of what a sentence has freed."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _load(model: Path) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when onnxruntime is imported.
    import onnxruntime  # type: ignore[import-untyped, unused-ignore]
    import piper

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(os.cpu_count() or 1, 4)
    # Left to itself, onnxruntime keeps every core spinning while the recogniser needs them.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Optimising the graph doubles the time to load, and the speech comes no sooner.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # An arena would keep for good the 100 MB that the longest sentence needed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    config = json.loads(Path(f"{model}.json").read_text(encoding="utf-8"))
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    # espeak cannot open a long path, nor one with an accent on Windows.
    os.chdir(Path(piper.__file__).parent)
    return piper.PiperVoice(session, piper.PiperConfig.from_dict(config), Path("espeak-ng-data"))


def _speak(voice: Any, parts: list[tuple[str, bool]], speed: float) -> bytes:
    """Each part is text, or else IPA."""
    import piper

    said = "".join(part if is_ipa else _phonemes(voice, part) for part, is_ipa in parts)
    said = unicodedata.normalize("NFD", said.strip())
    manner = piper.SynthesisConfig(length_scale=1 / speed)
    if len(word := said.rstrip(".,;:!")) <= _LONE_WORD:
        # Piper learnt from sentences. Its random variation, or any other ending, garbles a letter.
        said = word if word.endswith("?") else f"{word}."
        manner.noise_scale = manner.noise_w_scale = 0
    sound = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(said)), manner)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
        writer.writeframes((sound.clip(-1, 1) * 32_767).astype("<i2").tobytes())
    return file.getvalue()


def _phonemes(voice: Any, text: str) -> str:
    # Alone after some IPA, a mark of punctuation would be dropped, or read out by its name.
    opening = _OPENING_PUNCTUATION.match(text)
    assert opening
    words = text[opening.end() :]
    marks = re.sub(r"\s+(?=\S)", "", opening[0]).replace("…", ".")
    said = " ".join("".join(sentence) for sentence in voice.phonemize(words)).strip()
    return marks + said + (" " if words.endswith(" ") else "")
