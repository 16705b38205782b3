"""The alphabet as eight adults have recorded it, from Debian's packages.

    apt install klettres-data tuxpaint-stamps-default asterisk-core-sounds-en-wav \\
        asterisk-core-sounds-fr-wav asterisk-prompt-fr-armelle

VOICEGAME_RECORDINGS names another folder than /usr/share, if they were only unpacked.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
import soundfile

from voicegame.audio.clips import read_clip
from voicegame.audio.samples import SAMPLE_RATE, Samples, resample

_STAMPS = "tuxpaint/stamps/symbols/alphabets/english/filled/uppercase"
_TELEPHONE_RATE = 8000


def recordings() -> Path:
    return Path(os.environ.get("VOICEGAME_RECORDINGS", "/usr/share"))


class Speaker(NamedTuple):
    name: str
    language: str
    files: str
    held_out: bool
    """True if no weight of the letters was chosen with this voice in view."""

    def paths(self) -> Iterator[tuple[str, Path]]:
        for number, letter in enumerate(ascii_uppercase):
            name = self.files.format(big=letter, small=letter.lower(), number=number)
            yield letter, recordings() / name

    def letters(self) -> Iterator[tuple[str, Samples]]:
        for letter, path in self.paths():
            yield letter, np.pad(read_recording(path), SAMPLE_RATE // 2)


SPEAKERS = (
    Speaker("KLettres", "en", "klettres/en/alpha/{big}.ogg", False),
    Speaker("Allison", "en", "asterisk/sounds/en_US_f_Allison/letters/{small}.wav", False),
    Speaker("KLettres, British", "en", "klettres/en_GB/alpha/{small}.ogg", True),
    Speaker("Tux Paint", "en", _STAMPS + "/{big}_filled_en_GB.ogg", True),
    Speaker("KLettres", "fr", "klettres/fr/alpha/a-{number}.ogg", False),
    Speaker("June", "fr", "asterisk/sounds/fr_CA_f_June/letters/{small}.wav", False),
    Speaker("Armelle", "fr", "asterisk/sounds/fr/letters/{small}.gsm", True),
    Speaker("Tux Paint", "fr", _STAMPS + "/{big}_filled_desc_fr.ogg", True),
)


def read_recording(path: Path) -> Samples:
    if path.suffix != ".gsm":
        return read_clip(path)
    with soundfile.SoundFile(path, "r", _TELEPHONE_RATE, 1, "GSM610", format="RAW") as file:
        return resample(file.read(file.frames, dtype="float32"), _TELEPHONE_RATE, SAMPLE_RATE)
