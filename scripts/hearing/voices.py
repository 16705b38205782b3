"""Synthetic voices of six makes. Each belongs to one part of the corpus.

apt install espeak-ng flite libttspico-utils mbrola mbrola-{fr{1..7},ca{1,2},us{1..3},en1}
"""

from __future__ import annotations

import io
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, repeat
from pathlib import Path

from benchmarks import speakers

from voicegame.audio.clips import decode, read_clip
from voicegame.audio.samples import SAMPLE_RATE, Samples

from .rooms import Chance


def _blends(names: str) -> str:
    """Each pair of Kokoro's voices makes a new one, with the accent of the first."""
    return " ".join(map("+".join, combinations(names.split(), 2)))


VOICES = {
    ("lifelike", "fr"): _blends(
        "ef_dora if_sara pf_dora em_alex im_nicola pm_alex hf_alpha hf_beta jf_alpha jf_nezumi "
        "af_aoede af_kore af_nova zf_xiaoyi hm_omega"
    ),
    ("lifelike", "en"): _blends(
        "bf_alice bf_isabella bf_lily bm_george bm_daniel bm_fable bm_lewis af_aoede af_kore "
        "af_nova af_jessica af_river af_alloy am_fenrir am_liam am_eric hf_alpha jf_nezumi"
    ),
    ("ear", "fr"): "mb-fr1 mb-fr2 mb-fr2 mb-fr3 mb-fr5 mb-fr6 mb-fr7 mb-ca1 mb-ca2 espeak-fr",
    ("ear", "en"): "mb-us1 mb-us2 mb-us3 mb-en1 flite-rms flite-awb pico-en-GB john espeak-en-us",
    ("decision", "fr"): "mb-fr4 pico-fr-FR",
    ("decision", "en"): "flite-slt flite-slt pico-en-US pico-en-US flite-kal16 ljspeech",
    ("reading-decision", "fr"): "pico-fr-FR",
    ("reading-decision", "en"): "flite-slt flite-kal16 pico-en-US",
    ("reading-test", "fr"): "mb-fr4",
    ("reading-test", "en"): "af_heart af_sky bf_emma",
}
"""The lifelike ones are for the ear too, and take forty times as long as the others.

The test has the decision's voices for remarks, and people's for all the rest. Piper's voices
garble a word that stands alone, so they do not read.
"""

_ESPEAK_VARIANTS = ("f1", "f2", "f3", "f4", "m1", "m3", "m7", "klatt")


def say_all(
    texts: Sequence[str], language: str, part: str, chance: Chance
) -> Iterator[tuple[str, Samples]]:
    """Each in one of a part's voices. Most of them are programs that spend their time waiting."""
    voices = chance.choice(VOICES[part, language].split(), len(texts)).tolist()
    with ThreadPoolExecutor(4) as pool:
        sounds = pool.map(_say, texts, repeat(language), voices, chance.spawn(len(texts)))
        yield from zip(voices, sounds, strict=True)


def _say(text: str, language: str, voice: str, chance: Chance) -> Samples:
    """At some pace and in some tune, for the makes that have a choice of them."""
    make, _, name = voice.partition("-")
    if make in ("mb", "espeak"):
        name = voice if make == "mb" else f"{name}+{chance.choice(_ESPEAK_VARIANTS)}"
        pace, pitch = chance.integers(105, 175), chance.integers(40, 99)
        command = ["espeak-ng", "--stdout", "-b1", f"-v{name}", f"-s{pace}", f"-p{pitch}"]
        wave = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
        return decode(io.BytesIO(wave), SAMPLE_RATE)
    if make not in ("flite", "pico"):
        return speakers.say(text, language, voice)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "said.wav")
        if make == "flite":
            command = ["flite", "-voice", name, "-t", text, "-o", str(path)]
        else:
            pitch = chance.integers(85, 135)
            command = ["pico2wave", "-l", name, "-w", str(path), f"<pitch level='{pitch}'>{text}"]
        subprocess.run(command, capture_output=True, check=True)
        return read_clip(path)
