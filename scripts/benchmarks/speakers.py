"""Synthetic speakers of three makes, and the rooms that they are heard in."""

from __future__ import annotations

import hashlib
import os
from functools import cache
from typing import Any

import numpy as np

from voicegame.audio.samples import SAMPLE_RATE, Samples, from_pcm, resample, to_pcm
from voicegame.language.locale import load_locale
from voicegame.storage.files import write_atomically

from . import kokoro, synthetic

_PIPER = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
_ESPEAK = "espeak-"
_MARGIN = SAMPLE_RATE // 2


def say(text: str, language: str, voice: str) -> Samples:
    """A voice is one of Piper's English ones, "espeak-" and a variant, or else one of Kokoro's."""
    if voice.startswith(_ESPEAK):
        return synthetic.speak(load_locale(language), text, voice.removeprefix(_ESPEAK), 140)
    if voice not in _PIPER:
        return kokoro.speak(text, language, voice)
    name = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()[:24]
    path = kokoro.clips_folder() / "piper" / f"{name}.pcm"
    if not path.exists():
        from piper import SynthesisConfig

        chunks = list(_piper(voice).synthesize(text, SynthesisConfig(length_scale=1.2)))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        write_atomically(path, to_pcm(resample(sound, chunks[0].sample_rate, SAMPLE_RATE)))
    return from_pcm(path.read_bytes())


def in_a_room(speech: Samples, pitch: float, chance: np.random.Generator) -> Samples:
    """Raised in pitch, with some reverberation, and with a rumbling hiss 15 to 40 dB down."""
    raised = resample(speech, SAMPLE_RATE * pitch, SAMPLE_RATE)
    sound = np.pad(raised, _MARGIN)
    times = np.arange(SAMPLE_RATE // 3) / SAMPLE_RATE
    echo = chance.normal(size=len(times)) * 1000 ** (-times / chance.uniform(0.15, 0.4))
    echo *= chance.uniform(0, 0.5) / np.linalg.norm(echo)
    echo[0] = 1
    spectrum = np.fft.rfft(sound) * np.fft.rfft(echo, len(sound))
    slope = np.arange(50, 50 + len(spectrum)) ** -chance.uniform(0, 0.7)
    noise = np.fft.irfft(np.fft.rfft(chance.normal(size=len(sound))) * slope, len(sound))
    noise *= raised.std() / noise.std() * 10 ** (-chance.uniform(15, 40) / 20)
    heard = np.fft.irfft(spectrum, len(sound)) + noise
    return np.asarray(heard * (0.5 / np.abs(heard).max()), np.float32)


@cache
def _piper(voice: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when onnxruntime is imported.
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model, config = (
        hf_hub_download("rhasspy/piper-voices", _PIPER[voice] + end) for end in ("", ".json")
    )
    return PiperVoice.load(model, config)
