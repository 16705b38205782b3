"""Labelled clips spoken by Kokoro or espeak-ng, in voices and rooms that make them harder."""

from __future__ import annotations

import csv
import io
import itertools
import random
import shutil
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from voicegame.audio.clips import decode
from voicegame.audio.samples import SAMPLE_RATE, Samples, resample, silence
from voicegame.decks import built_in_deck, built_in_path
from voicegame.language.grammar import Slot, Term
from voicegame.language.letters import alphabet, letter_name
from voicegame.language.locale import Locale
from voicegame.language.questions import request_grammar

from . import kokoro

PLAYERS = ("Noé", "Inès")
CONDITIONS = ("clean", "high", "quiet", "clipped", "noisy")
_VARIANTS = ("m1", "f2", "m3", "f4")
_REQUESTS = 30
_NUMBERS = 12
_SPEECH = tomllib.loads(Path(__file__).with_name("speech.toml").read_text("utf-8"))


class Line(NamedTuple):
    """What is said, and what the game should make of it. A stray has no choice."""

    said: str
    choice: str = ""
    player: str = ""


def make_sets(locale: Locale, parent: Path, seed: int = 0) -> list[Path]:
    """Write a set of requests, one of short answers and one of letters."""
    chance = random.Random(seed)
    requests, answers, letters = folders = [
        parent / f"synthetic_{kind}-{locale.code}" for kind in ("requests", "answers", "letters")
    ]
    strays = [Line(said) for said in filled(locale, "chatter", chance)]
    write_set(requests, locale, [*request_lines(locale, chance), *strays], chance)
    shutil.copyfile(built_in_path(locale.code), requests / "deck.csv")
    (requests / "players.txt").write_text("\n".join(PLAYERS), "utf-8")

    numbers = [term.forms[0] for term in locale.terms("number")[:_NUMBERS]]
    choices = [locale.phrase("yes"), locale.phrase("no"), *numbers]
    spoken = [Line(choice, choice) for choice in choices[:2] * 4 + choices]
    write_set(answers, locale, spoken + strays[:6], chance)
    (answers / "choices.txt").write_text("\n".join(choices), "utf-8")

    named = [Line(letter_name(locale, letter).spoken, letter) for letter in alphabet(locale)]
    write_set(letters, locale, named, chance)
    return folders


def write_set(folder: Path, locale: Locale, lines: list[Line], chance: random.Random) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    babble = speak(locale, " ".join(filled(locale, "chatter", chance)), "m2", 190)
    by_kokoro = _SPEECH[locale.code]["speaker"] == "kokoro"
    variants = kokoro.VOICES[locale.code][: len(_VARIANTS)] if by_kokoro else _VARIANTS
    rows = [("file", "choice", "player", "said", "source")]
    manners = zip(itertools.cycle(variants), itertools.cycle(CONDITIONS))
    for number, (line, (variant, condition)) in enumerate(zip(lines, manners, strict=False)):
        rate = chance.randint(125, 165)
        if by_kokoro:
            speech = kokoro.speak(line.said, locale.code, variant, speed=round(rate / 160, 1))
        else:
            speech = speak(locale, line.said, variant, rate)
        source = f"{_SPEECH[locale.code]['speaker']} {variant}, {condition}"
        name = f"{number:03}.wav"
        soundfile.write(folder / name, spoil(speech, condition, babble, chance), SAMPLE_RATE)
        rows.append((name, line.choice, line.player, line.said, source))
    with (folder / "expected.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def spoil(speech: Samples, condition: str, babble: Samples, chance: random.Random) -> Samples:
    """Raise the pitch by a quarter, drop 35 dB, clip by 15 dB, or add babble 12 dB down."""
    margin = silence(0.4, SAMPLE_RATE)
    sound = np.concatenate([margin, speech * np.float32(0.6 / np.abs(speech).max()), margin])
    if condition == "high":
        return resample(sound, SAMPLE_RATE * 1.25, SAMPLE_RATE)
    if condition == "quiet":
        return sound * np.float32(0.018)
    if condition == "clipped":
        return (sound * np.float32(9.4)).clip(-1, 1)
    if condition == "noisy":
        voices = [np.roll(babble, chance.randrange(len(babble))) for _ in range(6)]
        crowd = np.resize(np.sum(voices, axis=0), len(sound))
        sound += crowd * (0.25 * sound[len(margin) : -len(margin)].std() / crowd.std())
    return sound


def speak(locale: Locale, text: str, variant: str, speed: int) -> Samples:
    voice = f"{_SPEECH[locale.code]['voice']}+{variant}".rstrip("+")
    command = ["espeak-ng", "--stdout", "-b", "1", "-v", voice, "-s", str(speed)]
    wave = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    return decode(io.BytesIO(wave), SAMPLE_RATE)


def _cards(locale: Locale) -> list[str]:
    return [card.name for card in built_in_deck(locale.code).cards]


def filled(locale: Locale, kind: str, chance: random.Random) -> list[str]:
    return [text.format(card=chance.choice(_cards(locale))) for text in _SPEECH[locale.code][kind]]


def request_lines(locale: Locale, chance: random.Random) -> Iterator[Line]:
    """Phrases of the grammar drawn at random, then the loose ones."""
    deck = built_in_deck(locale.code)
    players = [Term(name, (name,)) for name in PLAYERS]
    templates = [
        template
        for template in request_grammar(locale, deck, players).templates
        if any(slot.name == "card" for slot in template.slots)
    ]
    for template in chance.choices(templates, k=_REQUESTS):
        universe = chance.choice(deck.universes)
        card, player = chance.choice(universe.cards).name, chance.choice(PLAYERS)
        values = {"universe": universe.name, "card": card, "player": player}
        said = (
            next(term.forms[0] for term in part.terms if term.value == values[part.name])
            if isinstance(part, Slot)
            else part
            for part in template.parts
        )
        named = any(slot.name == "player" for slot in template.slots)
        yield Line(" ".join(said), card, player if named else "")
    for text in _SPEECH[locale.code]["loose"]:
        card, other = chance.sample(_cards(locale), 2)
        yield Line(text.format(card=card, other=other), card)
