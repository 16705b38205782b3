"""A test speaker far more like a person than espeak: Kokoro-82M (Apache-2.0), for benchmarks only.

It takes about as long as the speech lasts, so clips are kept in the folder that VOICEGAME_CLIPS
names. The model comes from its hub page, and the voices from its makers' npm package.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import tarfile
import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from numpy.typing import NDArray

from voicegame.audio.samples import SAMPLE_RATE, Samples, from_pcm, resample, to_pcm
from voicegame.storage.files import write_atomically

VOICES = {
    "en": ("af_heart", "af_bella", "am_puck", "bf_emma", "af_sky", "am_michael", "af_sarah"),
    "fr": (
        "ff_siwis",
        "ff_siwis+af_bella",
        "ff_siwis+im_nicola",
        "ff_siwis+ef_dora",
        "ff_siwis+if_sara",
        "ff_siwis+am_puck",
        "ff_siwis+bf_emma",
    ),
}
"""Any voice of the package will do. Only one is French, so "+" blends it with others."""

_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
_PACKAGE, _PACKAGE_VERSION = "kokoro-js", "1.2.1"
_ESPEAK = {"en": "en-us", "fr": "fr"}
_RATE = 24_000
_MOST_PHONEMES = 509
_ESPEAK_LOCK = threading.Lock()


def speak(
    text: str, language: str, voice: str = "", *, speed: float = 1.0, pitch: float = 1.0
) -> Samples:
    """Speech at SAMPLE_RATE, with some silence around it. A pitch of 1.25 is about a child's.

    Text between slashes is phonemes: "/bˈe/".
    """
    # Played faster, a voice is higher, as from a smaller throat: so it is first spoken slowly.
    key = (text, language, voice or VOICES[language][0], round(speed / pitch, 3))
    path = clips_folder() / "kokoro" / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}.pcm"
    if not path.exists():
        write_atomically(path, to_pcm(_synthesise(*key)))
    return resample(from_pcm(path.read_bytes()), _RATE * pitch, SAMPLE_RATE)


def clips_folder() -> Path:
    default = platformdirs.user_cache_path("voicegame-benchmarks", appauthor=False)
    return Path(os.environ.get("VOICEGAME_CLIPS", default))


def _synthesise(text: str, language: str, voice: str, speed: float) -> Samples:
    session, vocabulary, phonemiser = _model()
    if text.startswith("/") and text.endswith("/"):
        phonemes = text.strip("/")
    else:
        accent = "en-gb-x-rp" if language == "en" and voice.startswith("b") else _ESPEAK[language]
        with _ESPEAK_LOCK:
            phonemes = " ".join(map("".join, phonemiser.phonemize(accent, text)))
    ids = [vocabulary[phoneme] for phoneme in phonemes if phoneme in vocabulary]
    if not 0 < len(ids) <= _MOST_PHONEMES:
        raise ValueError(f"Kokoro says 1 to {_MOST_PHONEMES} phonemes at a time: {text!r}")
    inputs = {
        "input_ids": np.array([[0, *ids, 0]], dtype=np.int64),
        "style": np.mean([_styles(name)[len(ids)] for name in voice.split("+")], axis=0),
        "speed": np.array([speed], dtype=np.float32),
    }
    return np.asarray(session.run(None, inputs)[0], dtype=np.float32).ravel()


@cache
def _model() -> tuple[Any, dict[str, int], Any]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when onnxruntime is imported.
    import onnxruntime  # type: ignore[import-untyped, unused-ignore]
    from huggingface_hub import hf_hub_download
    from piper.phonemize_espeak import EspeakPhonemizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)
    tokeniser = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_bytes())
    return session, tokeniser["model"]["vocab"], EspeakPhonemizer()


@cache
def _styles(voice: str) -> NDArray[np.float32]:
    """A voice has one style for each length of sentence."""
    package = clips_folder() / f"{_PACKAGE}-{_PACKAGE_VERSION}.tgz"
    if not package.exists():
        package.parent.mkdir(parents=True, exist_ok=True)
        command = [shutil.which("npm") or "npm", "pack", f"{_PACKAGE}@{_PACKAGE_VERSION}"]
        subprocess.run(command, cwd=package.parent, check=True, capture_output=True)
    with tarfile.open(package) as archive:
        file = archive.extractfile(f"package/voices/{voice}.bin")
        assert file
        return np.frombuffer(file.read(), dtype="<f4").reshape(-1, 1, 256)
