"""Writes the parts of the corpus. No room or noise is in two of them."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import soundfile
from benchmarks.sets import ClipSet

from voicegame.audio.clips import read_clip
from voicegame.audio.samples import SAMPLE_RATE
from voicegame.language.locale import languages, load_locale

from . import clips, ear_corpus, labelled_corpus, texts, voices
from .rooms import Chance, Rooms

PARTS = ("ear", "decision", "test")
_NOISE_FOLDS = {"ear": "[123]", "decision": "4", "test": "5"}
"""ESC-10 keeps the clips of one recording in one fold."""
_ROOMS = {"ear": 150, "decision": 50, "test": 12}


def write(part: str, speech: Path, work: Path) -> None:
    """A part that is already whole is left as it is."""
    if clips.is_whole(work / part):
        return
    chance = np.random.default_rng(PARTS.index(part))
    locales = [load_locale(code) for code in languages()]
    if part == "ear":
        takes = [ear_corpus.clips(locale, speech, chance) for locale in locales]
        takes.append(ear_corpus.foreign_clips(chance))
    else:
        rooms = rooms_of(part, speech, chance)
        takes = [labelled_corpus.clips(locale, part, speech, rooms, chance) for locale in locales]
    clips.write(work / part, chain.from_iterable(takes))


def write_far_sets(sets: Sequence[Path], speech: Path, work: Path) -> None:
    """Copies of some labelled sets, heard across the test's rooms."""
    rooms = rooms_of("test", speech, np.random.default_rng(len(PARTS)))
    for folder in sets:
        name, _, language = folder.name.rpartition("-")
        target = work / f"{name}-far-{language}"
        shutil.copytree(folder, target, copy_function=shutil.copyfile, dirs_exist_ok=True)
        for clip in ClipSet.read(target).clips:
            soundfile.write(clip.path, rooms.far(read_clip(clip.path)), SAMPLE_RATE, format="FLAC")
        print(target)


def rooms_of(part: str, speech: Path, chance: Chance) -> Rooms:
    least, most = (0.8, 0.8) if part == "test" else (0.2, 1.0)
    seconds = chance.uniform(least, most, _ROOMS[part]).tolist()
    noises = sorted((speech / "noises").glob(f"*-{_NOISE_FOLDS[part]}-*"))
    sentences = {
        c: texts.some(texts.game_sentences(load_locale(c)), 30, chance) for c in languages()
    }
    talk = [s for c, own in sentences.items() for _, s in voices.say_all(own, c, "ear", chance)]
    return Rooms(seconds, noises, talk, chance)
