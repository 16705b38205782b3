"""Real people's recordings. Those that the game is tested on are in no other part.

Some are in a folder that docs/measurements.md describes. The others are in the packages that
benchmarks/real_letters.py lists, and in these:

    apt install ktuberling-data asterisk-core-sounds-{es,it,ru}-wav
"""

from __future__ import annotations

import csv
import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.real_letters import SPEAKERS, recordings

from voicegame.language.locale import Locale

_CHILDREN = {
    **dict.fromkeys(("0001", "0006", "0048", "0054", "0070", "0103"), "test"),
    **dict.fromkeys(("0005", "0026", "0053", "0056", "0075", "0104", "1439"), "decision"),
}
"""The others are for the ear."""
_ASTERISK = {
    "en": "en_US_f_Allison",
    "es": "es_MX_f_Allison",
    "fr": "fr_CA_f_June",
    "it": "it_IT_m_Carlo",
    "ru": "ru_RU_f_IvrvoiceRU",
}
_FOREIGN = {
    "Asterisk": "es it ru",
    "Tux Paint": "be bg ca el es nl ro ru",
    "KLettres": "cs de es hu it nb nl pt_BR ru uk",
}
_DIGITS = {
    ("decision", "en"): {"Allison": "asterisk/sounds/en_US_f_Allison/digits/{}.wav"},
    ("decision", "fr"): {"June": "asterisk/sounds/fr_CA_f_June/digits/{}.wav"},
    ("test", "en"): {"Tux Paint": "tuxpaint/stamps/symbols/math/{}_en_GB.ogg"},
    ("test", "fr"): {
        "Armelle": "asterisk/sounds/fr/digits/{}.gsm",
        "Tux Paint": "tuxpaint/stamps/symbols/math/{}_desc_fr.ogg",
    },
}
_PLAIN = re.compile(r"[^\W\d_]+(?:[ ,.'-]+[^\W\d_]+){0,7}[.!?]?")
"""A few words, with no figures."""


class Recording(NamedTuple):
    speaker: str
    said: str
    path: Path


def listed(folder: Path) -> list[Recording]:
    with (folder / "clips.csv").open(encoding="utf-8", newline="") as file:
        return [
            Recording(r["speaker"], r["said"], folder / r["file"]) for r in csv.DictReader(file)
        ]


def children(speech: Path, part: str) -> list[Recording]:
    everyone = listed(speech / "children-en")
    return [each for each in everyone if _CHILDREN.get(each.speaker, "ear") == part]


def letters(locale: Locale, part: str) -> Iterator[Recording]:
    for speaker in SPEAKERS:
        if speaker.language == locale.code and speaker.held_out == (part == "test"):
            yield from (Recording(speaker.name, *each) for each in speaker.paths())


def numbers(locale: Locale, part: str) -> Iterator[Recording]:
    for speaker, pattern in _DIGITS[part, locale.code].items():
        for term in locale.terms("number")[:20]:
            if (path := recordings() / pattern.format(term.value)).exists():
                yield Recording(speaker, term.forms[0], path)


def prompts(code: str) -> Iterator[Recording]:
    """A telephone exchange's words and short sentences, but for its letters and numbers."""
    speaker = _ASTERISK[code]
    texts = recordings() / f"doc/asterisk-core-sounds-{code}/core-sounds-{code}.txt.gz"
    for line in gzip.decompress(texts.read_bytes()).decode().splitlines():
        name, _, said = line.partition(": ")
        path = recordings() / f"asterisk/sounds/{speaker}/{name}.wav"
        is_lone = re.match(r"letters|silence|digits/\d", name)
        if _PLAIN.fullmatch(said) and not is_lone and path.exists():
            yield Recording(speaker, said, path)


def toys(locale: Locale, spellings: dict[str, str] | None) -> Iterator[Recording]:
    """KTuberling's words. Its files are named without accents, which the spellings put back."""
    paths = sorted((recordings() / "ktuberling/sounds" / locale.code).iterdir())
    named = {path.stem.rpartition("_")[2]: path for path in paths}
    for name, path in named.items():
        if said := (spellings.get(name) if spellings else name):
            yield Recording("KTuberling", said, path)


def foreigners() -> Iterator[tuple[str, Recording]]:
    """Twenty voices in other languages than the game's, each with espeak's name for its own."""
    for code in _FOREIGN["Asterisk"].split():
        yield from ((code, each) for each in prompts(code))
    for code in _FOREIGN["Tux Paint"].split():
        yield from ((code, each) for each in stamps(code))
    for folder in _FOREIGN["KLettres"].split():
        code = folder.lower().replace("_", "-")
        yield from ((code, each) for each in syllables(folder, "alpha|syllab"))


def stamps(code: str) -> Iterator[Recording]:
    """The names of Tux Paint's animals, foods and things."""
    ending, key = ("_desc.ogg", r"\A") if code == "en" else (f"_desc_{code}.ogg", f"^{code}.utf8=")
    for path in sorted((recordings() / "tuxpaint/stamps").rglob(f"*{ending}")):
        text = path.with_name(path.name.replace(ending, ".txt"))
        name = text.exists() and re.search(rf"(?m){key}(.+)\.$", text.read_text("utf-8"))
        if name and _PLAIN.fullmatch(name[1]):
            yield Recording("Tux Paint", name[1].lower(), path)


def syllables(folder: str, kinds: str = "syllab") -> Iterator[Recording]:
    """KLettres has syllables in most languages, and short words in English."""
    listing = (recordings() / "klettres" / folder / "sounds.xml").read_text("utf-8")
    for said, file in re.findall(rf'name="(\w+)"\s+file="(\S+/(?:{kinds})/\S+)"', listing):
        if (path := recordings() / "klettres" / file).exists():
            yield Recording("KLettres", said.lower(), path)
